import type { Board } from "@queenside/core";
import { replayTrace, surveyTrace } from "@queenside/core/replay";
import { MOST_WATCHED, requireWatchable } from "../watch/search.js";
import { plural } from "../wording/quantities.js";

export const SIZE_QUESTION =
  'Which board did your program search? The verdict depends on it: a program that stops a column short prints the same moves as a right one for the size below. Print "n = 8" first, with your own n, to skip this question.';

/**
 * The boards that a trace may be for, to be asked about if there are several. `open` is the board
 * in use, whose rules the others take. Throws a QueensideError if the text is no trace to watch.
 */
export function boardsForTrace(text: string, open: Board): Board[] {
  const { size, statedSize = 0 } = surveyTrace(text);
  const rules = open.regions ? undefined : open.rules;
  const empty = (n: number): Board => ({ n, ...(rules && { rules }) });
  const fitted = empty(Math.max(1, size, statedSize));
  requireWatchable(fitted);
  // A program that goes a column too far fits a board that is one too large.
  const isStated = statedSize > 0 && statedSize >= size - 1;
  const sizes = isStated ? [statedSize] : [fitted.n - 1, fitted.n, fitted.n + 1];
  const boards = sizes.filter((n) => n > 0 && n <= MOST_WATCHED).map(empty);
  const isEmpty = contentsOf(open).length === 0;
  const mayBeOpen = isStated ? open.n === statedSize : open.n >= size - 1 && open.n <= MOST_WATCHED;

  const [mistake, onLarger] = [fitted, empty(fitted.n + 1)].map(
    (board) => replayTrace(board, text).mistake,
  );
  if (mayBeOpen && !isEmpty) return [...boards, open];
  if (isStated) return boards;
  // An attack or a wrong lift is one on a board of any size.
  if (mistake && !mistake.solution && mistake.line === onLarger?.line) return [fitted];
  return mayBeOpen && !sizes.includes(open.n) ? [...boards, open] : boards;
}

/** `n = 8`, or `n = 8, toroidal, 2 queens`. */
export function describeBoard(board: Board): string {
  const rules = board.rules && !board.regions ? [board.rules] : [];
  return [`n = ${board.n}`, ...rules, ...contentsOf(board)].join(", ");
}

function contentsOf({ queens = [], blocked = [], regions }: Board): string[] {
  return [
    regions && "regions",
    queens.length > 0 && plural(queens.length, "queen"),
    blocked.length > 0 && plural(blocked.length, "blocked square"),
  ].filter((part) => typeof part === "string");
}
