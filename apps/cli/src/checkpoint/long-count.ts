import type { BoardLike, CountOptions, CountProgress } from "@queenside/core";
import {
  resolveThreads,
  type CountPlan,
  type Shard,
  WHOLE,
  countUnits,
  countableBoard,
  fundamentalFromTotal,
  planCount,
  requireSymmetry,
  shardSize,
  unitOrder,
  Tally,
  totalOf,
} from "@queenside/core/counting";
import { type Checkpoint, withCheckpoint } from "./checkpoint.js";

export interface LongCountOptions extends CountOptions {
  /** Called with a sentence on what the file held, such as how much was done. */
  onNote?: ((message: string) => void) | undefined;
}

/** Core's `count`, saved in a file as it goes and resumed from it. It prints nothing. */
export async function countWithCheckpoint(
  board: BoardLike,
  file: string,
  options: LongCountOptions = {},
): Promise<bigint> {
  if (options.fundamental) requireSymmetry(countableBoard(board));
  const { plan, sum } = await sumShard(board, WHOLE, file, options);
  const total = totalOf(plan, sum);
  return options.fundamental ? fundamentalFromTotal(plan.board.n, total, options) : total;
}

/** The sum of one shard's units, saved in the file if there is one. */
export async function sumShard(
  board: BoardLike,
  shard: Shard,
  file: string | undefined,
  options: LongCountOptions,
): Promise<{ plan: CountPlan; sum: bigint }> {
  const { onProgress } = options;
  const threads = resolveThreads(options.threads);
  const finish = async ({ plan, tally, signal }: Checkpoint): ReturnType<typeof sumShard> => {
    const units = shardSize(plan, shard);
    const expected = units - tally.size;
    const ofAll = (progress: CountProgress): void =>
      onProgress?.({ ...progress, fraction: 1 - ((1 - progress.fraction) * expected) / units });
    await countUnits(plan, {
      units: tally.missing(unitOrder(plan, shard)),
      expected,
      threads,
      signal,
      onUnit: (unit, sum) => tally.add(unit, sum),
      onProgress: onProgress && ofAll,
    });
    return { plan, sum: tally.sum };
  };
  if (file !== undefined) return withCheckpoint(file, board, { ...options, shard }, finish);
  const plan = await planCount(board, undefined, options.signal);
  return finish({ plan, tally: new Tally(plan), signal: options.signal });
}
