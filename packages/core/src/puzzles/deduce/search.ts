import type { Candidates } from "./candidates.js";
import { DEAD_END, settle } from "./settle.js";

/** How many more positions searches may visit. It is counted work, so the same on any machine. */
export interface Budget {
  nodes: number;
}

/**
 * Up to `most` solutions, each as its queens' places, or `undefined` if the budget runs out first.
 * It serves to find mistakes and to make puzzles, and never yields a hint.
 */
export function findSolutions(
  start: Candidates,
  most: number,
  budget: Budget,
): number[][] | undefined {
  const found: number[][] = [];
  const visit = (candidates: Candidates): void => {
    if (--budget.nodes < 0 || settle(candidates) === DEAD_END) return;
    if (candidates.isSolved) return void found.push(candidates.queens);
    for (const place of candidates.leftOf(candidates.tightestGroup())) {
      visit(candidates.withQueen(place));
      if (found.length >= most || budget.nodes < 0) return;
    }
  };
  visit(start.copy());
  return budget.nodes < 0 ? undefined : found;
}
