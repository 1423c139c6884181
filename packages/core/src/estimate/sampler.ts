import type { FlatBoard } from "../board/flat-board.js";
import type { Moments } from "./statistics/moments.js";

/** Consecutive trials. A trial's value depends only on the board, the seed and its number. */
export interface Batch {
  first: number;
  trials: number;
}

export interface BatchResult {
  moments: Moments;
  /** For each depth, the logarithm of the sum of the trials' estimates of its nodes. */
  lnLevelSums?: Float64Array;
  /** Whether a trial searched the whole tree, so that its value is exact. */
  isWhole?: boolean;
}

/** Runs a batch. A slow one reports how many of its trials are done, fractions included. */
type Sampler = (batch: Batch, report: (done: number) => void) => BatchResult;

/** One way to estimate. */
export interface Method {
  /** The fewest effective trials that make its interval reliable. */
  leastEffective(board: FlatBoard): number;
  /** About as many trials as take 20 ms. It must not depend on the clock or the threads. */
  largestBatch(board: FlatBoard): number;
  prepare(board: FlatBoard, seed: number): Sampler;
}
