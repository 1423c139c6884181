import { requireOptions } from "../base/options.js";
import type { BoardInput } from "../board/board.js";
import { planCount } from "./planning.js";
import { COUNT_OPTIONS, type CountOptions, runCount } from "./run-count.js";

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
