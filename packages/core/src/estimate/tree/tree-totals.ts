import type { Cursor } from "../../search/cursor.js";
import { type Chooser, randomPath } from "../../search/random-path.js";
import type { Pausable } from "../../solve/pausable.js";
import { LEAST_EFFECTIVE_PATHS } from "../knuth/method.js";
import { type Moments, addTrial, emptyMoments, lnAdd } from "../statistics/moments.js";
import { precisionOf, summarise, trialsAgree } from "../statistics/summary.js";
import type { Estimated } from "../types.js";
import type { EstimateTreeResult } from "./types.js";

export type TreeFigures = Pick<EstimateTreeResult, "solutions" | "nodes" | "levels">;

/** What Knuth's paths through a tree add up to. */
export class TreeTotals {
  readonly solutions = emptyMoments();
  readonly nodes = emptyMoments();
  /** Each leaves out the paths that ended above it. */
  readonly levels: Moments[] = [];
  mostChildren = 0;

  /** Follows a path, yielding at each node. Returns the logarithm of its estimate of all nodes. */
  *addPath(cursor: Cursor, chooser: Chooser): Pausable<number> {
    const path: number[] = [];
    let [lnLevel, lnNodes, lnSolutions] = [0, -Infinity, -Infinity];
    for (const choices of randomPath(cursor, chooser)) {
      path.push((lnLevel += Math.log(choices)));
      lnNodes = lnAdd(lnNodes, lnLevel);
      if (cursor.isSolution()) lnSolutions = lnAdd(lnSolutions, lnLevel);
      this.mostChildren = Math.max(this.mostChildren, choices);
      yield 1;
    }
    // Only now, so that figures taken in mid-path hold whole paths alone.
    path.forEach((ln, depth) => addTrial((this.levels[depth] ??= emptyMoments()), ln));
    addTrial(this.nodes, lnNodes);
    addTrial(this.solutions, lnSolutions);
    return lnNodes;
  }

  get precision(): number {
    const { solutions, nodes } = this;
    return Math.max(...[solutions, nodes].map((each) => precisionOf(each, LEAST_EFFECTIVE_PATHS)));
  }

  /** Whether the paths showed no spread, in the nodes or in the solutions. */
  get pathsAgree(): boolean {
    return trialsAgree(this.nodes) || trialsAgree(this.solutions);
  }

  figures(): TreeFigures {
    const { solutions, nodes, levels } = this;
    // A path that ended above a level is a trial of 0 there.
    const estimated = (moments: Moments): Estimated =>
      summarise({ ...moments, trials: nodes.trials }, LEAST_EFFECTIVE_PATHS);
    return {
      solutions: estimated(solutions),
      nodes: estimated(nodes),
      levels: levels.map(estimated),
    };
  }
}
