import { QueensideError } from "../base/errors.js";
import { type FlatBoard, isEmptyBoard } from "../board/flat-board.js";
import { rulesOf } from "../rules/rules-of.js";
import { SYMMETRIES } from "../rules/symmetry.js";

/** Which symmetries `fundamental` counts by, for help and for labels. */
export const FUNDAMENTAL_SYMMETRIES =
  "the square's 8 rotations and reflections (not shifts round a torus)";

/** Whether every rotation and reflection of a solution is a solution of the same board. */
export function isSymmetricBoard(board: FlatBoard): boolean {
  return isEmptyBoard(board) && rulesOf(board).symmetries.length === SYMMETRIES.length;
}

/** Refuses a board that has no fundamental solutions. */
export function requireSymmetry(board: FlatBoard): void {
  if (isSymmetricBoard(board)) return;
  const cause = isEmptyBoard(board) ? `the rules ${board.rules}` : "queens and blocked squares";
  throw new QueensideError(
    "unsupported",
    `Fundamental solutions are defined only for an empty board: ${cause} break its symmetry, so a turned solution may no longer be one. Ask for all solutions instead.`,
  );
}
