import { requireOptions, requireWholeNumber } from "../base/options.js";
import { Random, resolveSeed } from "../base/random.js";
import type { CountOptions } from "../count/count.js";
import { type CountPlan, UnitSet } from "../count/plan.js";
import { sumUnits } from "../count/sum-units.js";
import { countSymmetric } from "../count/symmetric.js";
import { isSymmetricBoard } from "../solve/fundamental.js";
import {
  type FilesOptions,
  type Gathered,
  type Missing,
  findMissing,
  gatherFiles,
} from "./gather.js";
import { type UnitRecord, scanCheckpoint } from "./scan.js";

const DEFAULT_SAMPLE = 30;
const LISTED_WRONG = 20;
/** Enough records at a time to keep many threads busy. */
const BATCH = 50_000;

/** Options of {@link auditCheckpoints}. */
export interface AuditOptions extends FilesOptions, Pick<CountOptions, "threads"> {
  /** How many units to recompute, or `Infinity` for all. The default is 30. */
  sample?: number | undefined;
  /** Fixes which units are drawn. */
  seed?: number | undefined;
  /** `false` leaves out the check of the total modulo 8, which takes a search of its own. */
  identity?: boolean | undefined;
  /** Called as the slow checks go on, with the share that is done where that is known. */
  onStage?: ((stage: "identity" | "sample", fraction?: number) => void) | undefined;
}

/** What an audit found. */
export interface Audit {
  /** `incomplete` means that units are missing, and that nothing was found wrong. */
  verdict: "passed" | "failed" | "incomplete";
  /** The count that the files belong to. */
  plan: CountPlan;
  /** How many lines are sound or not, and how many units have several records, or unlike ones. */
  records: { intact: number; damaged: number; repeatedUnits: number; disputedUnits: number };
  /** The units that have no record. */
  missing: Missing;
  /** Whether the divisor goes into the sum. Unknown while units are missing or disputed. */
  divisible: boolean | undefined;
  /** What the records make the count. Only the verdict says whether to believe it. */
  total: bigint | undefined;
  /** The check modulo 8, for the total of a board with every symmetry. */
  identity: { halfTurn: bigint; holds: boolean } | undefined;
  /** The units that were summed again. */
  sample: Recomputed;
}

/** The units that were summed again, and the records that they showed to be wrong. */
export interface Recomputed {
  seed: number;
  /** How many units were drawn. Disputed units are recomputed besides. */
  units: number;
  wrong: number;
  /** The first few. */
  wrongRecords: (UnitRecord & { recomputed: bigint })[];
}

/** Checks one count's checkpoints, and sums some of their units again by other code. */
export async function auditCheckpoints(
  files: readonly string[],
  options: AuditOptions = {},
): Promise<Audit> {
  const given = requireOptions(options, {
    sample: "value",
    seed: "value",
    identity: "boolean",
    rules: "value",
    threads: "value",
    signal: "signal",
    onStage: "function",
    onNote: "function",
  });
  const { sample: size = DEFAULT_SAMPLE, threads, signal, onStage } = given;
  if (size !== Infinity) requireWholeNumber("sample", size, 0);
  const gathered = await gatherFiles(files, given);
  const { format, scans, store, repeated, disputed } = gathered;
  const { plan } = format;
  const { board, divisor } = plan;
  const missing = findMissing(gathered);
  const settled = missing.units === 0 && disputed.size === 0;
  const divisible = settled ? store.sum % divisor === 0n : undefined;
  const total = divisible ? store.sum / divisor : undefined;
  const sample = await recomputeSample(gathered, size, given);

  let identity: Audit["identity"];
  if (given.identity !== false && total !== undefined && isSymmetricBoard(board)) {
    onStage?.("identity");
    const halfTurn = await countSymmetric(board, "half-turn", { threads, signal });
    identity = { halfTurn, holds: (total - halfTurn) % 8n === 0n };
  }

  const records = {
    intact: scans.reduce((sum, scan) => sum + scan.records, 0),
    damaged: scans.reduce((sum, scan) => sum + scan.damaged, 0),
    repeatedUnits: repeated,
    disputedUnits: disputed.size,
  };
  const failed =
    disputed.size > 0 || divisible === false || identity?.holds === false || sample.wrong > 0;
  const verdict = failed ? "failed" : missing.units > 0 ? "incomplete" : "passed";
  return { verdict, plan, records, missing, divisible, total, identity, sample };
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
async function recomputeSample(
  { sources, format, store, disputed }: Gathered,
  sample: number,
  { seed: givenSeed, threads, signal, onStage }: AuditOptions,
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
    const onPartial = (done: number): void => onStage?.("sample", (before + done) / chosen.size);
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
