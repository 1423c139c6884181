import type { RunOptions } from "../base/options.js";
import type { SizeLimit } from "../board/size.js";
import type { RulesName } from "../rules/rules.js";

/** `guided` steers toward solutions and suits any size. `knuth` is the textbook's random paths. */
export type EstimateMethod = "guided" | "knuth";

export const ESTIMATE_METHODS: readonly EstimateMethod[] = ["guided", "knuth"];

export const ESTIMATE_LIMIT: SizeLimit = {
  most: 10_000,
  operation: "Estimating",
  instead: "For a larger board, solve finds one solution.",
};

/**
 * Why an estimate is not reliable.
 *
 * - `nothing-found`: every trial came to 0. That does not show that the true value is 0.
 * - `few-trials`: too few trials for their spread to be known.
 * - `uneven-trials`: a few trials carry most of the sum, so rarer and larger ones may be missing.
 */
export type EstimateWarning = "nothing-found" | "few-trials" | "uneven-trials";

/** An estimated number. Values are text such as `"2.3491e+17"`, since they outgrow a double. */
export interface Estimated {
  /** The mean of the trials. */
  estimate: string;
  /** The lower end of a 95% interval. */
  low: string;
  /** The upper end. It is `"Infinity"` when nothing was found, or after a single trial. */
  high: string;
  /** The natural logarithm of the estimate, or `null` where that is 0. */
  ln: number | null;
  /** The standard error over the estimate, or `null` where `high` is `"Infinity"`. */
  relativeError: number | null;
  /** Whether the trials give reason to trust the interval. */
  reliable: boolean;
  /** Why not, when `reliable` is false. */
  warning?: EstimateWarning;
}

/** The estimated number of a board's solutions. */
export interface EstimateResult extends Estimated {
  /** The board's size. */
  n: number;
  /** The board's rules, unless they are classic. */
  rules?: RulesName;
  /** The method used. */
  method: EstimateMethod;
  /** With `trials`, it repeats this result on any number of threads. */
  seed: number;
  /** How many paths (`knuth`) or replicates (`guided`) were averaged. */
  trials: number;
  /** The share of trials that found no solution, from 0 to 1. */
  deadShare: number;
  /** For `knuth`: the estimated nodes of the backtracking tree at depths 0 to n. */
  levels?: string[];
  /** Set where the trials showed no spread, yet the tree was not searched whole. */
  caveat?: "trials-agreed";
}

/** The state of a running estimate. */
export interface EstimateProgress<Result = EstimateResult> {
  /** The estimate so far. It is missing until the first trial ends. */
  result: Result | undefined;
  /** The time since the start. */
  elapsedMs: number;
  /** The predicted time to the end, once there is something to predict it from. */
  remainingMs: number | undefined;
}

/**
 * When to stop: at whichever limit comes first. With none, that is after about a second, or after
 * 30 trials where those take longer.
 */
export interface EstimateLimits {
  /** Stop after this many trials. */
  trials?: number | undefined;
  /** Start no trial after this long. Those under way are finished, and one always runs. */
  timeMs?: number | undefined;
  /**
   * Stop once the estimate is reliable and its interval lies within this share of it: 0.001 for
   * ±0.1%. With no other limit, a run that has found nothing gives up after ten seconds. Trials
   * that all agree end a run only if the tree was searched whole, or after 50,000 paths or 10,000
   * replicates.
   */
  precision?: number | undefined;
}

/** Options of `estimate`. */
export interface EstimateOptions extends EstimateLimits, RunOptions<EstimateProgress> {
  /** The default is `guided`. */
  method?: EstimateMethod | undefined;
  /** A whole number from 0 up. Without it, one is drawn and reported. */
  seed?: number | undefined;
  /** How many threads to use. The default is one for each core. */
  threads?: number | undefined;
}
