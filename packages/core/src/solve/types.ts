import type { RunOptions } from "../base/options.js";
import type { RulesName } from "../rules/rules.js";
import type { Reason } from "./reasons.js";

/** Options for `solve`. */
export interface SolveOptions extends RunOptions<SolveProgress> {
  /** Finds the lexicographically first solution. On an empty board that gets slow above n = 35. */
  first?: boolean | undefined;
  /** Finds a solution that the seed picks. They are not all equally likely. */
  random?: boolean | undefined;
  /** Fixes the choice, and implies `random`. Without it a seed is drawn, and the result has it. */
  seed?: number | undefined;
  /** Gives up after this long, with the status `stopped`. The default is no limit. */
  timeMs?: number | undefined;
  /**
   * How many threads may share a hard board. The default is 1, and the answer is the same for any
   * number. Only the classic rules use more than one, and not with `first`.
   */
  threads?: number | undefined;
}

/** How far a `solve` has come. */
export interface SolveProgress {
  /** The time since the call. */
  elapsedMs: number;
  /** Squares tried so far. */
  steps: number;
  /** With `first`: how many rows have their final queen. */
  rowsSettled?: number;
}

/** What `solve` found: a solution, a proof that there is none, or neither in the time given. */
export type SolveResult = {
  /** The board's size. */
  n: number;
  /** The board's rules, unless they are classic. */
  rules?: RulesName;
} & (
  | {
      status: "solved";
      /** `columns[row]` is the column of that row's queen. It has been checked against the board. */
      columns: number[];
      /** With `random`: the seed that gives this solution. */
      seed?: number;
    }
  | {
      status: "impossible";
      /** The proof. */
      reason: Reason;
    }
  | { status: "stopped" }
);
