import { withCommas } from "../base/errors.js";
import { type Shard, shardName } from "../count/plan.js";
import { type TextSource, linesOf } from "./file.js";
import { type CheckpointFormat, MAGIC } from "./format.js";
import { anotherCount, notACheckpoint } from "./identify.js";

const LISTED_DAMAGE = 8;
/** Among millions of another count's records, one may pass its checksum by chance. */
const LEAST_INTACT_SHARE = 0.001;
/** Part of one record, and perhaps the zeros that a power cut leaves. */
const TORN_RECORD = /^[ -~]{0,200}\0*$/;

export interface UnitRecord {
  unit: number;
  sum: bigint;
  /** The source's name. */
  file: string;
  /** Counted from 1. */
  line: number;
}

/** What one checkpoint holds, besides its records. */
export interface Scan {
  file: string;
  hasHeader: boolean;
  records: number;
  /** The shards that it says it holds. Only files that were joined have several. */
  shards: Shard[];
  damaged: number;
  /** The first few. */
  damagedLines: number[];
  /** How many bytes at the end are a line that was never finished. */
  tornBytes: number;
  /** Whether a line break is missing at the end, once the torn bytes are gone. */
  lacksLineBreak: boolean;
}

/**
 * Reads one checkpoint, passing on its intact records a batch at a time. It refuses a source that is
 * not this count's. One with a damaged header is known by its records, and an empty one is anyone's.
 */
export async function scanCheckpoint(
  source: TextSource,
  format: CheckpointFormat,
  onRecords: (records: UnitRecord[]) => void | Promise<void>,
): Promise<Scan> {
  const file = source.name;
  const scan: Scan = {
    file,
    hasHeader: false,
    records: 0,
    shards: [],
    damaged: 0,
    damagedLines: [],
    tornBytes: 0,
    lacksLineBreak: false,
  };
  const shards = new Map<string, Shard>();
  let line = 0;
  let blank = true;
  for await (const { lines, ended } of linesOf(source)) {
    const records: UnitRecord[] = [];
    for (const raw of lines) {
      line++;
      const text = raw.trim();
      const entry = format.parse(text);
      const tornHeader = !ended && raw.startsWith(MAGIC) && format.header.startsWith(raw);
      if (entry.kind === "record") records.push({ unit: entry.unit, sum: entry.sum, file, line });
      else if (entry.kind === "header") scan.hasHeader = true;
      else if (entry.kind === "shard") shards.set(shardName(entry.shard), entry.shard);
      else if (entry.kind === "foreign-header") throw anotherCount(file, text, format.header);
      else if (entry.kind === "damaged") {
        if (tornHeader || (!ended && TORN_RECORD.test(raw))) scan.tornBytes = raw.length;
        else if (++scan.damaged <= LISTED_DAMAGE) scan.damagedLines.push(line);
      }
      blank &&= text === "" || tornHeader;
    }
    scan.lacksLineBreak = !ended && scan.tornBytes === 0;
    scan.records += records.length;
    await onRecords(records);
  }
  const recognised = scan.hasHeader || scan.records > scan.damaged * LEAST_INTACT_SHARE;
  if (!recognised && !blank) throw await notACheckpoint(source);
  return { ...scan, shards: [...shards.values()] };
}

/** What was wrong with a file that could still be used, as sentences. */
export function describeDamage({ file, damaged, damagedLines, tornBytes }: Scan): string[] {
  const notes: string[] = [];
  if (damaged > 0) {
    const unlisted = damaged - damagedLines.length;
    const more = unlisted > 0 ? ` and ${withCommas(unlisted)} more` : "";
    const lines = `${damaged === 1 ? "line" : "lines"} ${damagedLines.join(", ")}${more}`;
    notes.push(`${file} is damaged at ${lines}. Work recorded only there counts as not done.`);
  }
  if (tornBytes > 0) notes.push(`${file} ends in a torn line, which is dropped.`);
  return notes;
}
