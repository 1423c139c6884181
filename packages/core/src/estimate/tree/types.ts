import type { RunOptions } from "../../base/options.js";
import type { EstimateLimits, EstimateProgress, Estimated } from "../types.js";

/** How long a search would take, from the estimated nodes and their measured cost. */
export interface PredictedTime {
  /** For a depth-first search of every node, on one thread of this machine. */
  ms: number;
  /** The same for the lower end of the nodes' interval. It leaves out the error of the timing. */
  lowMs: number;
  /** The same for the upper end. */
  highMs: number;
}

/** The estimated size of a search tree. All but `time` is fixed by `seed` and `trials`. */
export interface EstimateTreeResult {
  /** The seed that was given or drawn. */
  seed: number;
  /** How many random paths were averaged. */
  trials: number;
  /** The nodes at any depth that are solutions. */
  solutions: Estimated;
  /** All nodes, the root included. */
  nodes: Estimated;
  /** The nodes at each depth, from 0 to the deepest that a path reached. */
  levels: Estimated[];
  /** How long the full search would take. */
  time: PredictedTime;
  /** The depth limit that applied. */
  maxDepth: number;
  /** Whether a path met the limit and could have gone on. If so, all figures leave out what is below. */
  truncated: boolean;
  /**
   * - `trials-agreed`: the paths showed no spread, and a branch that none took could change the figures.
   * - `tree-changed`: a node's children differed from one visit to the next, so nothing is reliable.
   */
  caveat?: "trials-agreed" | "tree-changed";
}

/** Options of `estimateTree`. A `precision` applies to both the solutions and the nodes. */
export interface EstimateTreeOptions
  extends EstimateLimits, RunOptions<EstimateProgress<EstimateTreeResult>> {
  /** No path goes below this depth, so the tree may have no end. The default is 1,000. */
  maxDepth?: number | undefined;
  /** A whole number from 0 up. Without it, one is drawn and reported. */
  seed?: number | undefined;
}
