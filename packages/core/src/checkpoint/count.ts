import { RUN_OPTIONS, requireOptions, requireWholeNumber } from "../base/options.js";
import type { BoardInput } from "../board/board.js";
import type { CountPlan } from "../count/plan.js";
import { planCount } from "../count/planning.js";
import { COUNT_OPTIONS, type CountOptions, runCount, runShard } from "../count/run-count.js";
import { type Shard, shardSize } from "../count/unit-order.js";
import { resolveThreads } from "../parallel/pool.js";
import { type Checkpoint, withCheckpoint } from "./resume.js";

/** Options of {@link countWithCheckpoint}. */
export interface CheckpointCountOptions extends CountOptions {
  /** Called with a sentence for people, such as how much of the work the file held. */
  onNote?: ((message: string) => void) | undefined;
}

/** Options of {@link countShard}. */
export interface ShardOptions extends Omit<CheckpointCountOptions, "fundamental"> {
  /** The shard's checkpoint. Without one, it leaves nothing to merge. */
  file?: string | undefined;
}

/** A finished shard. The count is the sum over all shards, divided by the plan's divisor. */
export interface ShardSum {
  /** The whole count. */
  plan: CountPlan;
  /** How many of its units are the shard's. */
  units: number;
  /** What they add up to. */
  sum: bigint;
}

/**
 * Counts a board's solutions, saving the work in a file as it goes. The same call resumes it.
 *
 * @example
 * ```ts
 * await countWithCheckpoint(24, "q24.txt"); // 227514171973736n
 * ```
 */
export async function countWithCheckpoint(
  board: BoardInput,
  file: string,
  options: CheckpointCountOptions = {},
): Promise<bigint> {
  const given = requireOptions(options, { ...COUNT_OPTIONS, onNote: "function" });
  const { fundamental, signal, onProgress, onNote } = given;
  const threads = resolveThreads(given.threads);
  return withCheckpoint(board, file, { fundamental, signal, onNote }, ({ plan, store, signal }) =>
    runCount(plan, { fundamental, threads, store, signal, onProgress }),
  );
}

/** Does one part of a count, or resumes it. {@link mergeCheckpoints} adds the parts' files up. */
export async function countShard(
  board: BoardInput,
  shard: Shard,
  options: ShardOptions = {},
): Promise<ShardSum> {
  const given = requireOptions(options, {
    ...RUN_OPTIONS,
    file: "value",
    threads: "value",
    onNote: "function",
  });
  const { file, signal, onProgress, onNote } = given;
  const threads = resolveThreads(given.threads);
  requireWholeNumber("shard.index", shard?.index, 1, requireWholeNumber("shard.of", shard?.of, 1));
  const run = async (plan: CountPlan, checkpoint?: Checkpoint): Promise<ShardSum> => ({
    plan,
    units: shardSize(plan, shard),
    sum: await runShard(plan, shard, { threads, signal, onProgress, ...checkpoint }),
  });
  if (file === undefined) return run(await planCount(board, undefined, signal));
  return withCheckpoint(board, file, { shard, signal, onNote }, (open) => run(open.plan, open));
}
