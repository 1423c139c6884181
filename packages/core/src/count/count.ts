import { QueensideError } from "../base/errors.js";
import { RUN_OPTIONS, type RunOptions, requireOptions } from "../base/options.js";
import type { BoardInput } from "../board/board.js";
import { type FlatBoard, isEmptyBoard } from "../board/flat-board.js";
import { countableBoard, planBoard } from "./planning.js";
import { type CountProgress, countUnits } from "./sum-units.js";
import { fundamentalFromTotal } from "./symmetric.js";
import { unitOrder } from "./unit-order.js";

/** Options of {@link count}. */
export interface CountOptions extends RunOptions<CountProgress> {
  /** Count a solution's rotations and reflections once. Only for an empty board. */
  fundamental?: boolean | undefined;
  /** The most worker threads to use. The default is one for each core. */
  threads?: number | undefined;
}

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
  const {
    fundamental = false,
    threads,
    signal,
    onProgress,
  } = requireOptions(options, { ...RUN_OPTIONS, fundamental: "boolean", threads: "value" });
  const flat = countableBoard(board);
  if (fundamental) requireSymmetry(flat);
  const plan = await planBoard(flat, undefined, signal);
  let sum = 0n;
  await countUnits(plan, {
    units: unitOrder(plan),
    expected: plan.units,
    threads,
    signal,
    onProgress,
    onUnit: (_unit, unitSum) => (sum += unitSum),
  });
  const total = sum / plan.divisor;
  return fundamental ? fundamentalFromTotal(flat.n, total, { threads, signal }) : total;
}

export function requireSymmetry(board: FlatBoard): void {
  if (isEmptyBoard(board)) return;
  throw new QueensideError(
    "unsupported",
    "Fundamental solutions are defined only for an empty board: queens and blocked squares break its symmetry, so a turned solution may no longer be one. Ask for all solutions instead.",
  );
}
