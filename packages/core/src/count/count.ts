import { QueensideError } from "../base/errors.js";
import { RUN_OPTIONS, type RunOptions, requireOptions } from "../base/options.js";
import type { BoardInput } from "../board/board.js";
import { requireSymmetry } from "../solve/fundamental.js";
import {
  type CountPlan,
  MemoryStore,
  type Shard,
  type UnitStore,
  WHOLE,
  shardSize,
  unitOrder,
} from "./plan.js";
import { planCount } from "./planning.js";
import { type CountProgress, followProgress } from "./progress.js";
import { sumUnits } from "./sum-units.js";
import { fundamentalFromTotal } from "./symmetric.js";

/** Options of {@link count}. */
export interface CountOptions extends RunOptions<CountProgress> {
  /** Count a solution's rotations and reflections once. Only for an empty board. */
  fundamental?: boolean | undefined;
  /** The most worker threads to use. The default is one for each core. */
  threads?: number | undefined;
}

export const COUNT_OPTIONS = { ...RUN_OPTIONS, fundamental: "boolean", threads: "value" } as const;

/**
 * Counts a board's solutions exactly, on worker threads. An empty board may have n up to 32.
 *
 * @example
 * ```ts
 * await count(8); // 92n
 * await count(8, { fundamental: true }); // 12n
 * ```
 */
export async function count(board: BoardInput, options: CountOptions = {}): Promise<bigint> {
  const { fundamental, threads, signal, onProgress } = requireOptions(options, COUNT_OPTIONS);
  const plan = await planCount(board, undefined, signal);
  return runCount(plan, { fundamental, threads, signal, onProgress });
}

/** Options of {@link runCount}. */
export interface RunCountOptions extends CountOptions {
  /** Units that it holds are not done again. The default is a new one, in memory. */
  store?: UnitStore | undefined;
  /** Has the units summed elsewhere than on this machine's threads, and adds them to the store. */
  delegate?: ((units: Iterable<number>, store: UnitStore) => Promise<void>) | undefined;
}

/** Every count runs through here: it sums the units that the store lacks, and adds them all up. */
export async function runCount(plan: CountPlan, options: RunCountOptions): Promise<bigint> {
  if (options.fundamental) requireSymmetry(plan.board);
  return countOfSum(plan, await runShard(plan, WHOLE, options), options);
}

/** The sum of one shard's units. The store must hold no others. */
export async function runShard(
  plan: CountPlan,
  shard: Shard,
  options: RunCountOptions,
): Promise<bigint> {
  const { store = new MemoryStore(plan), delegate, threads, signal } = options;
  const units = lacking(store, unitOrder(plan, shard));
  if (delegate) {
    await delegate(units, store);
    return store.sum;
  }
  const progress = await followProgress(plan, shardSize(plan, shard), store.size, options);
  try {
    await sumUnits(plan, units, {
      threads,
      signal,
      onUnit: (unit, sum) => store.add(unit, sum, plan.scheme),
      onPartial: progress?.update,
    });
  } finally {
    progress?.stop();
  }
  return store.sum;
}

/** The count, or the fundamental count, from the sum of all units. */
export async function countOfSum(
  plan: CountPlan,
  sum: bigint,
  { fundamental, threads, signal }: CountOptions = {},
): Promise<bigint> {
  if (sum % plan.divisor !== 0n) {
    throw new QueensideError(
      "unreadable",
      `The units add up to ${sum}, which is no multiple of ${plan.divisor}, so one of them is wrong. ` +
        "`queenside audit --sample all` finds it.",
    );
  }
  const total = sum / plan.divisor;
  return fundamental ? fundamentalFromTotal(plan.board, total, { threads, signal }) : total;
}

function* lacking(store: UnitStore, units: Iterable<number>): Generator<number> {
  for (const unit of units) if (!store.has(unit)) yield unit;
}
