import { Random, resolveSeed } from "../base/random.js";
import type { WorkOptions } from "../count/planning.js";
import { sumUnits } from "../count/sum-units.js";
import { UnitSet } from "../count/unit-store.js";
import type { Gathered } from "./gather.js";
import type { TextSource } from "./lines.js";
import { type UnitRecord, scanCheckpoint } from "./scan.js";

const LISTED_WRONG = 20;
/** Enough records at a time to keep many threads busy. */
const BATCH = 50_000;

export interface SampleOptions extends WorkOptions {
  sample: number;
  seed: number | undefined;
  onFraction: (fraction: number) => void;
}

export interface Recomputed {
  seed: number;
  /** How many units were drawn. Disputed units are recomputed besides. */
  units: number;
  wrong: number;
  /** The first few. */
  wrongRecords: (UnitRecord & { recomputed: bigint })[];
}

/** `size` of the units, or all of them, with every choice equally likely (Knuth's Algorithm S). */
export function* drawSample(units: UnitSet, size: number, random: Random): Generator<number> {
  let unseen = units.size;
  let wanted = Math.min(size, unseen);
  for (const unit of units) {
    if (wanted === 0) return;
    if (random.below(unseen--) >= wanted) continue;
    wanted--;
    yield unit;
  }
}

/** Sums some units again by plain code, and compares them with their records. */
export async function recomputeSample(
  sources: readonly TextSource[],
  { format, store, disputed }: Gathered,
  { sample, seed: givenSeed, threads, signal, onFraction }: SampleOptions,
): Promise<Recomputed> {
  const seed = resolveSeed(givenSeed);
  const chosen = new UnitSet(format.plan.units);
  for (const unit of drawSample(store.done, sample, new Random(seed))) chosen.add(unit);
  const result: Recomputed = { seed, units: chosen.size, wrong: 0, wrongRecords: [] };
  for (const unit of disputed) chosen.add(unit);

  const checked = new UnitSet(format.plan.units);
  const batch = new Map<number, UnitRecord[]>();
  const onUnit = (unit: number, recomputed: bigint): void => {
    for (const record of batch.get(unit) ?? []) {
      if (record.sum !== recomputed && ++result.wrong <= LISTED_WRONG) {
        result.wrongRecords.push({ ...record, recomputed });
      }
    }
    checked.add(unit);
  };
  const checkBatch = async (): Promise<void> => {
    const before = checked.size;
    const onPartial = (done: number): void => onFraction((before + done) / chosen.size);
    await sumUnits(format.plan, batch.keys(), { threads, signal, plain: true, onUnit, onPartial });
    batch.clear();
  };
  for (const source of sources) {
    await scanCheckpoint(source, format, async (records) => {
      for (const record of records) {
        const { unit } = record;
        // Where a unit's records agree, checking one checks them all.
        const needed = disputed.has(unit) || (!checked.has(unit) && !batch.has(unit));
        if (chosen.has(unit) && needed) batch.set(unit, [...(batch.get(unit) ?? []), record]);
      }
      if (batch.size >= BATCH) await checkBatch();
    });
  }
  await checkBatch();
  result.wrongRecords.sort((a, b) => a.unit - b.unit);
  return result;
}
