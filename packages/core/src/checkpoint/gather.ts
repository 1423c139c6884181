import { QueensideError, withCommas } from "../base/errors.js";
import { MemoryStore, type Shard, UnitSet, shardOf } from "../count/plan.js";
import type { RulesName } from "../rules/rules.js";
import { type FileOptions, type TextSource, checkpointSource } from "./file.js";
import type { CheckpointFormat } from "./format.js";
import { identifyCount } from "./identify.js";
import { type Scan, type UnitRecord, describeDamage, scanCheckpoint } from "./scan.js";

/** Sums are kept for this many repeated units at a time. More of them take more readings. */
const COMPARED_AT_ONCE = 1_000_000;
const LISTED_RANGES = 10;

/** All that some checkpoints of one count hold. */
export interface Gathered {
  sources: readonly TextSource[];
  format: CheckpointFormat;
  scans: Scan[];
  /** Each unit is in it once, with its first record's sum. */
  store: MemoryStore;
  /** How many units have several records. */
  repeated: number;
  /** The units whose records disagree. */
  disputed: UnitSet;
  firstDispute: [UnitRecord, UnitRecord] | undefined;
}

/** Options of the calls that read a count's files, and need not be told its board. */
export interface FilesOptions extends FileOptions {
  /** Refuse files of a count under other rules. By default the files say what the rules are. */
  rules?: RulesName | undefined;
}

/** Reads the files of whichever count they name, and notes their damage. */
export async function gatherFiles(
  files: readonly string[],
  { rules, signal, onNote }: FilesOptions = {},
): Promise<Gathered> {
  const sources = files.map((file) => checkpointSource(file, signal));
  const found = await gather(sources, await identifyCount(sources, rules));
  for (const message of found.scans.flatMap(describeDamage)) onNote?.(message);
  return found;
}

/** Reads checkpoints in memory that does not grow with their length. */
export async function gather(
  sources: readonly TextSource[],
  format: CheckpointFormat,
  comparedAtOnce: number = COMPARED_AT_ONCE,
): Promise<Gathered> {
  const { units } = format.plan;
  const readAll = async (onRecord: (record: UnitRecord) => void): Promise<Scan[]> => {
    const scans: Scan[] = [];
    for (const source of sources) {
      scans.push(await scanCheckpoint(source, format, (records) => records.forEach(onRecord)));
    }
    return scans;
  };

  const store = new MemoryStore(format.plan);
  const repeated = new UnitSet(units);
  const scans = await readAll(({ unit, sum }) => store.add(unit, sum) || repeated.add(unit));

  const disputed = new UnitSet(units);
  let firstDispute: Gathered["firstDispute"];
  for (const [low, high] of spans(repeated, comparedAtOnce)) {
    const firsts = new Map<number, UnitRecord>();
    await readAll((record) => {
      const { unit } = record;
      if (unit < low || unit > high || !repeated.has(unit)) return;
      const first = firsts.get(unit);
      if (!first) firsts.set(unit, record);
      else if (first.sum !== record.sum) {
        disputed.add(unit);
        firstDispute ??= [first, record];
      }
    });
  }
  return { sources, format, scans, store, repeated: repeated.size, disputed, firstDispute };
}

/** Refuses records that disagree, since no total can be trusted while they do. */
export function requireAgreement({ firstDispute, disputed }: Gathered): void {
  if (!firstDispute) return;
  const [first, second] = firstDispute.map(
    ({ file, line, sum }) => `${sum} on line ${line} of ${file}`,
  );
  const others = disputed.size > 1 ? ` In all, ${withCommas(disputed.size)} units differ.` : "";
  throw new QueensideError(
    "ambiguous",
    `The records disagree: unit ${firstDispute[0].unit} is ${first}, but ${second}.${others} ` +
      "`queenside audit` finds the wrong lines. Delete those, and try again.",
  );
}

/** The first and last unit of each run of `length` members. */
function* spans(units: UnitSet, length: number): Generator<[low: number, high: number]> {
  let low = 0;
  let seen = 0;
  for (const unit of units) {
    if (seen++ % length === 0) low = unit;
    if (seen % length === 0 || seen === units.size) yield [low, unit];
  }
}

/** What some checkpoints lack. */
export interface Missing {
  /** How many units. */
  units: number;
  /** The first few runs of missing units, each as its first and last. */
  ranges: [first: number, last: number][];
  /** The unfinished shards, when the files all split the count in the same way. */
  shards: Shard[];
}

export function findMissing({ format: { plan }, store: { done }, scans }: Gathered): Missing {
  const splits = new Set(scans.flatMap(({ shards }) => shards.map(({ of }) => of)));
  const [of] = splits.size === 1 ? splits : [];
  const ranges: Missing["ranges"] = [];
  const unfinished = new Set<number>();
  for (let unit = 0; unit < plan.units; unit++) {
    if (done.has(unit)) continue;
    const last = ranges.at(-1);
    if (last?.[1] === unit - 1) last[1] = unit;
    else if (ranges.length < LISTED_RANGES) ranges.push([unit, unit]);
    if (of !== undefined) unfinished.add(shardOf(unit, of));
  }
  const shards = [...unfinished].sort((a, b) => a - b).map((index) => ({ index, of }));
  return { units: plan.units - done.size, ranges, shards };
}
