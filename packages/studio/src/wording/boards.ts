import type { CheckResult } from "@queenside/core";
import { MOST_LETTERED } from "@queenside/core/board";
import { plural, withCommas } from "./quantities.js";

export { ReadingSummary, describeConflict, describeReading } from "@queenside/core/messages";

/** One sentence for the verdict of `check`, on a board that has `queens` queens. */
export function describeCheck({ n, status, conflictCount }: CheckResult, queens: number): string {
  if (status === "conflict") return `Not a solution: ${plural(conflictCount, "conflict")}.`;
  if (status === "solution") return `A solution: ${plural(n, "queen")}, and no conflict.`;
  return `Partial: ${withCommas(queens)} of ${plural(n, "queen")}, and no conflict so far.`;
}

/** How squares are named on a board of this size, for those who number them another way. */
export function describeNaming(n: number): string {
  return n <= MOST_LETTERED
    ? "a1 is the bottom left square"
    : "rows and columns count from 1 at the top left";
}
