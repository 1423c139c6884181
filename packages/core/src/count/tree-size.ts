// The nodes of a strategy's tree at each depth: counted on threads, or estimated by Knuth's method.
import type { RunOptions } from "../base/options.js";
import { Random } from "../base/random.js";
import type { Board, Square } from "../board/board.js";
import { flattenBoard } from "../board/flat-board.js";
import { estimate } from "../estimate/estimate.js";
import { LEAST_TRIALS, lnFromScientific } from "../estimate/statistics/summary.js";
import { type TreeFigures, TreeTotals } from "../estimate/tree/tree-totals.js";
import type { Job } from "../parallel/job.js";
import { resolveThreads } from "../parallel/pool.js";
import { runAll } from "../parallel/run.js";
import { rulesOf } from "../rules/rules-of.js";
import type { Cursor } from "../search/cursor.js";
import { depthFirst } from "../search/depth-first.js";
import { type Goal, MaskSearch, maskBoard, mostMasked } from "../search/mask-search.js";
import { Placement } from "../search/placement.js";
import { STRATEGIES, type StrategyName } from "../search/strategies/all.js";
import { StrategyCursor } from "../search/strategy-cursor.js";
import { isSymmetricBoard } from "../solve/fundamental.js";
import { finish } from "../solve/pausable.js";

/** The figures of a tree that is too large to count. */
export interface TreeEstimate extends TreeFigures {
  /** Tells it from a count. */
  estimated: true;
}

/** Options of {@link measureTree}. Progress is the share of the expected nodes that is counted. */
export interface MeasureOptions extends RunOptions<number> {
  /** Count the tree however long that takes. */
  exact?: boolean | undefined;
  /** The most worker threads to use. The default is one for each core. */
  threads?: number | undefined;
}

/** The strategies that the kernel knows, with a node's cost in steps. Any other walks its cursor. */
const IN_KERNEL: Partial<Record<StrategyName, { goal: Goal; steps: number }>> = {
  scan: { goal: "top-row", steps: 1 },
  arrays: { goal: "top-row", steps: 1 },
  ahead: { goal: "ahead", steps: 1 },
  fewest: { goal: "fewest", steps: 20 },
};
const CURSOR_STEPS = 1000;
/** A step takes about a nanosecond. No clock is read, so every machine counts the same trees. */
const MOST_COUNTED_STEPS = 2e10;
const STEPS_PER_UNIT = 2e7;
const FORECAST_PATHS = 200;
/** A path takes time in step with n². */
const SQUARES_FOR_ESTIMATE = 1e7;
const PATHS_PER_REPLICATE = 10;

interface Unit {
  queens: Square[];
  weight: number;
}

/** Counts a strategy's tree on a board of size up to 256 where that takes seconds, or else estimates it. */
export async function measureTree(
  board: Board,
  strategy: StrategyName,
  { exact, threads, signal, onProgress }: MeasureOptions = {},
): Promise<{ levels: number[]; solutions: number } | TreeEstimate> {
  const cursor = new StrategyCursor(new Placement(board), STRATEGIES[strategy]);
  const { placement } = cursor;
  const forecast = followPaths(cursor, FORECAST_PATHS);
  const nodes = Math.exp(lnFromScientific(forecast.nodes.estimate));
  const steps = nodes * (kernelFor(placement, strategy)?.steps ?? CURSOR_STEPS);
  if (steps > MOST_COUNTED_STEPS && !exact) {
    const paths = SQUARES_FOR_ESTIMATE / placement.board.n ** 2;
    const figures = paths > FORECAST_PATHS ? followPaths(cursor, paths) : forecast;
    // Few of Knuth's paths reach a solution, so those are left to the guided sampler.
    const trials = Math.ceil(paths / PATHS_PER_REPLICATE) + LEAST_TRIALS;
    const solutions = await estimate(board, { seed: 0, trials, threads, signal });
    return { estimated: true, ...figures, solutions };
  }

  const levels: number[] = [];
  let counted = 0;
  const add = (depth: number, more: number): void => {
    if (more > 0) levels[depth] = (levels[depth] ?? 0) + more;
    counted += more;
  };
  const isMirrored = strategy in IN_KERNEL && isSymmetricBoard(flattenBoard(board));
  const wanted = Math.min(steps / STEPS_PER_UNIT, Number.MAX_SAFE_INTEGER);
  const unitDepth = forecast.levels.findIndex((level) => Number(level.estimate) >= wanted);

  function* unitsBelow(depth: number, weight: number): Generator<Unit, void, void> {
    add(depth, weight);
    const children = cursor.childCount();
    if (children > 0 && depth > 0 && depth >= unitDepth)
      return yield { queens: [...placement.path], weight };
    for (let child = 0; child < children; child++) {
      // On an empty board, the root's left half stands for its right.
      const images = isMirrored && depth === 0 ? 1 + Math.sign(children - 1 - 2 * child) : 1;
      if (images === 0) break;
      cursor.enter(child);
      yield* unitsBelow(depth + 1, weight * images);
      cursor.leave();
    }
  }

  await runAll(subtreeJob, { board: placement.board, strategy }, unitsBelow(0, 1), {
    threads: wanted < 4 ? 0 : resolveThreads(threads),
    depth: 2,
    signal,
    onOutput(below, { queens, weight }) {
      below.forEach((more, depth) => depth > 0 && add(queens.length + depth, weight * more));
      onProgress?.(Math.min(1, counted / nodes));
    },
  });
  return { levels, solutions: placement.hasConflict ? 0 : (levels[placement.openRowCount] ?? 0) };
}

/** Gives the nodes at each depth from a unit's own. */
export const subtreeJob: Job<{ board: Board; strategy: StrategyName }, Unit, number[]> = {
  name: "count a subtree",
  prepare({ board, strategy }) {
    const placement = new Placement(board);
    const goal = kernelFor(placement, strategy)?.goal;
    if (!goal) return ({ queens }) => walkBelow(placement, strategy, queens);
    const lines = Int32Array.from({ length: board.n }, (_, line) => line);
    const rows = lines.filter((row) => placement.isOpen(row));
    const columns = lines.filter((line) =>
      placement.board.queens.every((queen) => queen[1] !== line),
    );
    const masks = maskBoard({ rows, columns, isFree: (...square) => placement.isFree(square) });
    const search = new MaskSearch(rulesOf(flattenBoard(board)), masks);
    return ({ queens }) => search.run(goal, queens) as number[];
  },
};

function kernelFor(placement: Placement, strategy: StrategyName): (typeof IN_KERNEL)[StrategyName] {
  return !placement.hasConflict && placement.openRowCount <= mostMasked()
    ? IN_KERNEL[strategy]
    : undefined;
}

function walkBelow(placement: Placement, strategy: StrategyName, queens: Square[]): number[] {
  const levels: number[] = [];
  for (const queen of queens) placement.place(queen);
  for (const depth of depthFirst(new StrategyCursor(placement, STRATEGIES[strategy]))) {
    levels[depth] = (levels[depth] ?? 0) + 1;
  }
  queens.forEach(() => placement.lift());
  return levels;
}

function followPaths(cursor: Cursor, paths: number): TreeFigures {
  const totals = new TreeTotals();
  const random = new Random(0);
  for (let path = 0; path < paths; path++) finish(totals.addPath(cursor, random));
  return totals.figures();
}
