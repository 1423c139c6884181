import { QueensideError, withCommas } from "../base/errors.js";
import type { CheckpointFormat } from "./format.js";
import type { TextSource } from "./lines.js";
import { type Scan, type UnitRecord, scanCheckpoint } from "./scan.js";
import { MemoryStore, UnitSet } from "../count/unit-store.js";

/** Sums are kept for this many repeated units at a time. More of them take more readings. */
const COMPARED_AT_ONCE = 1_000_000;

/** All that some checkpoints of one count hold. */
export interface Gathered {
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
  return { format, scans, store, repeated: repeated.size, disputed, firstDispute };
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
