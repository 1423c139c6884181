import { LEAST_EFFECTIVE_PATHS } from "../knuth/method.js";
import { type Moments, addTrial, emptyMoments, lnAdd } from "../statistics/moments.js";
import { lnFromScientific } from "../statistics/scientific.js";
import { precisionOf, summarise, trialsAgree } from "../statistics/summary.js";
import type { Estimated } from "../types.js";
import type { EstimateTreeResult, PredictedTime } from "./types.js";

/** What a path makes of one depth: the logarithms of its nodes and of its solutions. */
export interface LevelEstimate {
  lnNodes: number;
  lnSolutions: number;
}

/** What the paths through a tree add up to. It is plain data, and crosses threads. */
export interface TreeTotals {
  solutions: Moments;
  nodes: Moments;
  /** Each leaves out the paths that ended above it. */
  levels: Moments[];
}

export type TreeFigures = Pick<EstimateTreeResult, "solutions" | "nodes" | "levels">;

export function emptyTreeTotals(): TreeTotals {
  return { solutions: emptyMoments(), nodes: emptyMoments(), levels: [] };
}

/** Adds a path, and returns the logarithm of its estimate of all nodes. */
export function addPath(totals: TreeTotals, path: readonly LevelEstimate[]): number {
  let lnNodes = -Infinity;
  let lnSolutions = -Infinity;
  path.forEach((level, depth) => {
    addTrial((totals.levels[depth] ??= emptyMoments()), level.lnNodes);
    lnNodes = lnAdd(lnNodes, level.lnNodes);
    if (level.lnSolutions > -Infinity) lnSolutions = lnAdd(lnSolutions, level.lnSolutions);
  });
  addTrial(totals.nodes, lnNodes);
  addTrial(totals.solutions, lnSolutions);
  return lnNodes;
}

export function treePrecision({ solutions, nodes }: TreeTotals): number {
  return Math.max(...[solutions, nodes].map((each) => precisionOf(each, LEAST_EFFECTIVE_PATHS)));
}

/** Whether the paths showed no spread, in the nodes or in the solutions. */
export function pathsAgree({ solutions, nodes }: TreeTotals): boolean {
  return trialsAgree(nodes) || trialsAgree(solutions);
}

export function treeFigures({ solutions, nodes, levels }: TreeTotals): TreeFigures {
  // A path that ended above a level is a trial of 0 there.
  const estimated = (moments: Moments): Estimated =>
    summarise({ ...moments, trials: nodes.trials }, LEAST_EFFECTIVE_PATHS);
  return {
    solutions: estimated(solutions),
    nodes: estimated(nodes),
    levels: levels.map(estimated),
  };
}

/** The time for an estimated number of nodes, given the time for any number. */
export function predictTime(
  { estimate, low, high }: Pick<Estimated, "estimate" | "low" | "high">,
  msFor: (nodes: number) => number,
): PredictedTime {
  const [ms, lowMs, highMs] = [estimate, low, high].map((count) =>
    msFor(Math.exp(lnFromScientific(count))),
  );
  return { ms, lowMs, highMs };
}
