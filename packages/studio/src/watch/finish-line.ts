import type { BoardInput } from "@queenside/core";
import { roughCost } from "./rough-cost.js";
import { strategyCursor } from "./search.js";

/** Where a race ends. */
export type FinishLine = "end" | "first-solution";

/** A tree of this size takes seconds at full speed. */
export const MOST_RACED_NODES = 2_000_000;

/** The end of the search, if the largest of the strategies' trees can be walked in seconds. */
export function finishLineOf(board: BoardInput): FinishLine {
  const { nodes } = roughCost(strategyCursor(board, "arrays"));
  return nodes <= MOST_RACED_NODES ? "end" : "first-solution";
}
