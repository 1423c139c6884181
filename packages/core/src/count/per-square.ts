import { RUN_OPTIONS, requireOptions } from "../base/options.js";
import type { BoardInput } from "../board/board.js";
import type { FlatBoard } from "../board/flat-board.js";
import { type SizeLimit, requireSize } from "../board/size.js";
import type { Job } from "../parallel/job.js";
import { resolveThreads } from "../parallel/pool.js";
import { runAll } from "../parallel/run.js";
import { SYMMETRIES } from "../rules/symmetry.js";
import type { CountOptions } from "./count.js";
import { type Start, centreScheme, startsOf } from "./general/centre-scheme.js";
import { generalCounter } from "./general/counter.js";
import { type CountPlan, unitOrder } from "./plan.js";
import { countableBoard, planBoard } from "./planning.js";
import { followProgress } from "./progress.js";
import { isRefuted, queensOfUnits, rootOf, searchScheme } from "./search-scheme.js";

/** A count, and where its solutions have their queens. */
export interface PerSquareCount {
  /** How many solutions the board has. */
  count: bigint;
  /** `perSquare[row][column]` of them have a queen on that square. Each row adds up to `count`. */
  perSquare: bigint[][];
}

const PER_SQUARE_LIMIT: SizeLimit = {
  most: 2000,
  operation: "A count for every square",
  instead: "For one square, put a queen there and count that board.",
};
const MOST_TALLIED_IN_PLACE = 10;

/** One unit's solutions: how many, and how many use each square, by its place in reading order. */
interface UnitTally {
  count: number;
  bySquare: Map<number, number>;
}

export const perSquareJob: Job<CountPlan, number, UnitTally> = {
  name: "tally a unit's squares",
  prepare({ board, scheme }) {
    const root = rootOf(board);
    if (!root || isRefuted(root)) return () => ({ count: 0, bySquare: new Map() });
    const queensOf = queensOfUnits(root);
    const starts = scheme === centreScheme.name ? startsOf(board) : undefined;
    let bySquare = new Map<number, number>();
    let start: Start;
    const add = (row: number, column: number, solutions: number): void => {
      const place = row * board.n + column;
      bySquare.set(place, (bySquare.get(place) ?? 0) + start.weight * solutions);
    };
    const countWith = generalCounter(root, add);
    return (unit) => {
      bySquare = new Map();
      start = starts?.[unit] ?? { queens: queensOf(unit), weight: 1 };
      const found = countWith(start.queens);
      for (const queen of start.queens) add(...queen, found);
      return { count: start.weight * found, bySquare };
    };
  },
};

/**
 * Counts a board's solutions, and for each square those with a queen on it: a heat map's numbers.
 * It meets the solutions one by one, so on an empty classic board it is slower than `count`.
 *
 * @example
 * ```ts
 * const { perSquare } = await countPerSquare(8);
 * perSquare[0][0]; // 4n
 * ```
 */
export async function countPerSquare(
  board: BoardInput,
  options: Omit<CountOptions, "fundamental"> = {},
): Promise<PerSquareCount> {
  const { threads, signal } = requireOptions(options, { ...RUN_OPTIONS, threads: "value" });
  const workers = resolveThreads(threads);
  const flat = countableBoard(board);
  const n = requireSize(flat.n, PER_SQUARE_LIMIT);
  const isByCentre = centreScheme.covers(flat);
  const plan = await planBoard(flat, (isByCentre ? centreScheme : searchScheme).name, signal);

  // Met one at a time, the solutions cannot outgrow a double.
  const tallies = new Float64Array(n * n);
  let count = 0;
  let finished = 0;
  const progress = await followProgress(plan, plan.units, 0, options);
  await runAll(perSquareJob, plan, unitOrder(plan), {
    threads: n <= MOST_TALLIED_IN_PLACE ? 0 : workers,
    depth: 2,
    signal,
    onOutput(unit) {
      count += unit.count;
      for (const [place, solutions] of unit.bySquare) tallies[place] += solutions;
      progress?.update(++finished, finished);
    },
  }).finally(() => progress?.stop());

  flat.queens.rows.forEach((row, index) => (tallies[row * n + flat.queens.columns[index]] = count));
  const at = (row: number, column: number): number =>
    isByCentre ? overImages(flat, tallies, count, row, column) : tallies[row * n + column];
  return {
    count: BigInt(count),
    perSquare: Array.from({ length: n }, (_, row) =>
      Array.from({ length: n }, (_, column) => BigInt(at(row, column))),
    ),
  };
}

/** A solution that stood for its images was tallied on its own squares, so those are shared out. */
function overImages(
  { n, rules }: FlatBoard,
  tallies: Float64Array,
  count: number,
  row: number,
  column: number,
): number {
  // A shift round the torus takes any square to any other.
  if (rules === "toroidal") return count / n;
  let sum = 0;
  for (const { transposes, flipsRows, flipsColumns } of SYMMETRIES) {
    const [down, across] = transposes ? [column, row] : [row, column];
    sum +=
      tallies[(flipsRows ? n - 1 - down : down) * n + (flipsColumns ? n - 1 - across : across)];
  }
  return sum / SYMMETRIES.length;
}
