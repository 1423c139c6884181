import type { BoardInput } from "@queenside/core";
import { estimateNodes } from "@queenside/core/search";
import { strategyCursor } from "./search.js";

/** Where a race ends. */
export type FinishLine = "end" | "first-solution";

/** A tree of this size takes seconds at full speed. */
export const MOST_RACED_NODES = 2_000_000;
const PATHS = 100;

/** The end of the search, if the largest of the strategies' trees can be walked in seconds. */
export function finishLineOf(board: BoardInput): FinishLine {
  const nodes = estimateNodes(strategyCursor(board, "scan"), PATHS);
  return nodes <= MOST_RACED_NODES ? "end" : "first-solution";
}
