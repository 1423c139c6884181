import { LEAST_EFFECTIVE_PATHS } from "../knuth/method.js";
import { lnFromScientific } from "../statistics/scientific.js";
import { precisionOf, summarise } from "../statistics/summary.js";
import { type Moments, addTrial, emptyMoments, lnAdd } from "../statistics/moments.js";
import type { Estimated } from "../types.js";
import type { EstimateTreeResult } from "./types.js";

/** A node on a path: the logarithm of how many nodes it stands for, and whether it is a solution. */
export interface Visit {
  lnWeight: number;
  isSolution: boolean;
}

/** What the paths through a tree add up to. */
export class TreeTotals {
  readonly solutions = emptyMoments();
  readonly nodes = emptyMoments();
  private readonly levels: Moments[] = [];

  /** Adds a path, and returns the logarithm of its estimate of all nodes. */
  addPath(visits: readonly Visit[]): number {
    let lnNodes = -Infinity;
    let lnSolutions = -Infinity;
    visits.forEach(({ lnWeight, isSolution }, depth) => {
      addTrial((this.levels[depth] ??= emptyMoments()), lnWeight);
      lnNodes = lnAdd(lnNodes, lnWeight);
      if (isSolution) lnSolutions = lnAdd(lnSolutions, lnWeight);
    });
    addTrial(this.nodes, lnNodes);
    addTrial(this.solutions, lnSolutions);
    return lnNodes;
  }

  get precision(): number {
    return Math.max(
      precisionOf(this.solutions, LEAST_EFFECTIVE_PATHS),
      precisionOf(this.nodes, LEAST_EFFECTIVE_PATHS),
    );
  }

  figures(msPerNode: number): Omit<EstimateTreeResult, "seed" | "maxDepth" | "truncated"> {
    const { trials } = this.nodes;
    // A path that ended above a level is a trial of 0 there.
    const estimated = (moments: Moments): Estimated =>
      summarise({ ...moments, trials }, LEAST_EFFECTIVE_PATHS);
    const nodes = estimated(this.nodes);
    const msFor = (count: string): number => Math.exp(lnFromScientific(count)) * msPerNode;
    return {
      trials,
      solutions: estimated(this.solutions),
      nodes,
      levels: this.levels.map(estimated),
      time: { ms: msFor(nodes.estimate), lowMs: msFor(nodes.low), highMs: msFor(nodes.high) },
    };
  }
}
