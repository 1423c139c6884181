import type { FlatBoard } from "../../board/flat-board.js";
import type { Chooser } from "../../search/random-path.js";
import { MaskPath } from "./mask-path.js";
import { RulesPath } from "./rules-path.js";

/** Walks random paths down a board's backtracking tree. */
export interface PathWalker {
  /** After a walk: for each row reached, how many squares were safe, and the one chosen. */
  readonly choices: Int32Array;
  readonly chosen: Int32Array;
  /** Walks one path, and returns its depth: n for a solution. */
  walk(chooser: Chooser, onRow?: (safeColumns: number[]) => void): number;
}

/** The masks serve the classic rules, and take the very paths that the general walker does. */
export function pathWalker(board: FlatBoard): PathWalker {
  return board.rules === "classic" ? new MaskPath(board) : new RulesPath(board);
}
