import { Random, resolveSeed } from "../../base/random.js";
import { isEmptyBoard } from "../../board/flat-board.js";
import { countSymmetric } from "../symmetric.js";
import { sumUnits } from "../sum-units.js";
import { type Missing, findMissing } from "./coverage.js";
import { type Gathered, gather } from "./gather.js";
import { identifyCount } from "./identify.js";
import type { TextSource } from "./lines.js";
import { type UnitRecord, scanCheckpoint } from "./scan.js";
import { UnitSet } from "./tally.js";

const LISTED_WRONG = 20;
/** Enough records at a time to keep many threads busy. */
const BATCH = 50_000;

export interface AuditOptions {
  /** How many units to recompute. */
  sample: number;
  seed?: number | undefined;
  /** Whether to check the total modulo 8, which takes a search of its own. */
  identity: boolean;
  threads?: number | undefined;
  signal?: AbortSignal | undefined;
  onStage?: ((stage: "identity" | "sample", fraction?: number) => void) | undefined;
}

export interface Recomputed {
  seed: number;
  /** How many units were drawn. Disputed units are recomputed besides. */
  units: number;
  wrong: number;
  /** The first few. */
  wrongRecords: (UnitRecord & { recomputed: bigint })[];
}

export interface Audit {
  gathered: Gathered;
  missing: Missing;
  /** Whether the divisor goes into the sum. Unknown while units are missing or disputed. */
  divisible: boolean | undefined;
  total: bigint | undefined;
  /** Only for the total of an empty board. */
  identity: { halfTurn: bigint; holds: boolean } | undefined;
  sample: Recomputed;
  /** `incomplete` means that units are missing, and that nothing was found wrong. */
  verdict: "passed" | "failed" | "incomplete";
}

export async function auditCheckpoints(
  sources: readonly TextSource[],
  options: AuditOptions,
): Promise<Audit> {
  const gathered = await gather(sources, await identifyCount(sources));
  const { format, tally, disputed } = gathered;
  const { board, divisor } = format.plan;
  const missing = findMissing(gathered);
  const settled = missing.units === 0 && disputed.size === 0;
  const divisible = settled ? tally.sum % divisor === 0n : undefined;
  const total = divisible ? tally.sum / divisor : undefined;
  const sample = await recomputeSample(sources, gathered, options);

  let identity: Audit["identity"];
  if (options.identity && total !== undefined && isEmptyBoard(board)) {
    options.onStage?.("identity");
    const { threads, signal } = options;
    const halfTurn = await countSymmetric(board.n, "half-turn", { threads, signal });
    identity = { halfTurn, holds: (total - halfTurn) % 8n === 0n };
  }

  const failed =
    disputed.size > 0 || divisible === false || identity?.holds === false || sample.wrong > 0;
  const verdict = failed ? "failed" : missing.units > 0 ? "incomplete" : "passed";
  return { gathered, missing, divisible, total, identity, sample, verdict };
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

async function recomputeSample(
  sources: readonly TextSource[],
  { format, tally, disputed }: Gathered,
  { sample, seed: givenSeed, threads, signal, onStage }: AuditOptions,
): Promise<Recomputed> {
  const seed = resolveSeed(givenSeed);
  const chosen = new UnitSet(format.plan.units);
  for (const unit of drawSample(tally.done, sample, new Random(seed))) chosen.add(unit);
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
