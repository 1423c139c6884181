import { withCommas } from "../../base/errors.js";
import { requireSize } from "../../board/size.js";
import { type Draft, draftOf } from "../items.js";
import { ParseError, type ReadOptions, ambiguous, unreadable } from "../reading.js";
import { type Field, type Fields, requireCount, squaresIn } from "../text/fields.js";
import { SquareList } from "../text/int-list.js";
import type { FlatBoard } from "../../board/flat-board.js";
import { type Pieces, type Writer, cannotHold, eachSquare } from "./writer.js";

/** Diagonals are the one notation that a few bytes can blow up into millions of squares. */
const MOST_EXCLUDED = 1_000_000;

export const paramWriter: Writer = {
  title: "A CSPLib parameter file",
  holdsBlocked: true,
  holdsRules: false,
  holdsMany: false,
  write(board) {
    if (board.queens.rows.length > 0 && board.blocked.rows.length > 0) {
      const instead = "the lp, dzn or json format";
      throw cannotHold(this.title, "both queens and blocked squares", instead);
    }
    return paramPieces(board);
  },
};

/** CSPLib's problem 079 counts its queens from 0, and 080 its blocked squares from 1. */
function* paramPieces({ n, queens, blocked }: FlatBoard): Pieces {
  yield `language ESSENCE' 1.0\nletting n = ${n}`;
  const isBlocked = blocked.rows.length > 0;
  if (!isBlocked && queens.rows.length === 0) return;
  const base = isBlocked ? 1 : 0;
  yield `\nletting ${isBlocked ? "blocks" : "init"} = [`;
  const pair = (row: number, column: number): string => `[${row + base},${column + base}]`;
  yield* eachSquare(isBlocked ? blocked : queens, pair, ",\n");
  yield "]";
}

/** The board in a file whose one list is `init`, `blocks` or `diags`. */
export function paramDraft(
  list: Field,
  fields: Fields,
  line: number,
  n: number | undefined,
  options: ReadOptions,
): Draft {
  const entries = squaresIn(list);
  if (list.name === "init") return draftOf(line, "param", { n, queens: entries, base: 0 });
  if (list.name === "blocks") return draftOf(line, "param", { n, blocked: entries, base: 1 });
  requireCount(fields.get("numdiags"), list, entries.length);
  const { diagonals: used = entries.length, size } = options;
  if (used > entries.length) {
    const cause = `There are only ${entries.length} diagonals here, not ${used}.`;
    throw new ParseError("invalid-option", list.line, cause, { option: "diagonals", choices: [] });
  }
  if ((n ?? size) === undefined) throw ambiguous(line, "Nothing shows the board's size.", "size");
  const blocked = excludedSquares(requireSize(n ?? size), entries, used);
  const notes = [`excluding ${used} of its ${entries.length} diagonals`];
  return draftOf(line, "param", { n, blocked, notes, hasDiagonals: true });
}

/** `[d,1]` is the diagonal with r + c = d, and `[d,0]` the one with r − c = d − (n − 1). */
function excludedSquares(n: number, entries: SquareList, used: number): SquareList {
  const squares = new SquareList();
  const seen = new Set<number>();
  let index = 0;
  entries.forEach((diagonal, kind, line) => {
    if (diagonal < 0 || diagonal > 2 * n - 2 || kind >>> 1 !== 0) {
      const cause = `[${diagonal},${kind}] is not a diagonal of a board of size ${n}: the first number must be from 0 to ${2 * n - 2}, and the second 0 or 1.`;
      throw unreadable(line, cause);
    }
    if (index++ >= used || seen.has(2 * diagonal + kind)) return;
    seen.add(2 * diagonal + kind);
    const [top, bottom] = [Math.max(0, diagonal - n + 1), Math.min(n - 1, diagonal)];
    if (squares.length + bottom - top >= MOST_EXCLUDED) {
      const cause = `These diagonals cover more than ${withCommas(MOST_EXCLUDED)} squares, which is the limit.`;
      throw new ParseError("limit-exceeded", line, cause, { option: "diagonals", choices: [] });
    }
    for (let row = top; row <= bottom; row++) {
      squares.add(row, kind === 1 ? diagonal - row : row - diagonal + n - 1, line);
    }
  });
  return squares;
}
