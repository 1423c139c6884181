import { describeValue, withCommas } from "../base/errors.js";
import { type Squares, emptyBoard, unflattenBoard } from "../board/flat-board.js";
import { flattenRules } from "../board/flat-rules.js";
import { ANY_BOARD, requireSize } from "../board/size.js";
import { MOST_LETTERED } from "../board/squares.js";
import type { Draft, Hint } from "./items.js";
import {
  type InputFormat,
  ParseError,
  type ParsedBoard,
  type ReadFormat,
  type ReadOptions,
  ambiguous,
  unreadable,
} from "./reading.js";
import { fillsItsSquare, impliedChessSize } from "./sizes.js";
import { MOST_PAIRS, type SquareList, tooManyPairs } from "./text/int-list.js";
import { NO_QUEEN } from "./text/numbers.js";

export type Sized = Draft & { n: number };

/** Formats that `--from` may be given for, besides the one that it names. */
const ALSO_COVERS: Partial<Record<ReadFormat, InputFormat[]>> = {
  grid: ["matrix", "size"],
  matrix: ["grid"],
  json: ["grid", "matrix", "list", "pairs"],
  list: ["json"],
  pairs: ["json", "lp"],
  lp: ["pairs"],
  param: ["size", "dzn", "list"],
  dzn: ["size", "param", "list", "matrix"],
  chess: ["size"],
  fen: ["size", "grid"],
};

/** The draft with its size: its own, the caller's, a title's, or the one that its queens imply. */
export function withSize(draft: Draft, title: Hint | undefined, options: ReadOptions): Sized {
  const { line, list, format } = draft;
  const { from, size } = options;
  if (from && from !== format && !ALSO_COVERS[from]?.includes(format)) {
    throw unreadable(line, `This is written in the ${format} format, not in ${from}.`);
  }
  if (options.diagonals !== undefined && !draft.hasDiagonals) {
    const cause = "--diagonals is for a CSPLib diagonals file, and this is not one.";
    throw new ParseError("invalid-option", line, cause);
  }
  const n = draft.n ?? size ?? list?.length ?? title?.n ?? impliedSize(draft);
  if (n > ANY_BOARD.most) requireSize(Math.min(n, Number.MAX_VALUE));
  if (size !== undefined && size !== n) {
    throw unreadable(line, `This board has size ${withCommas(n)}, not ${withCommas(size)}.`);
  }
  if (list && title && title.n !== n && (draft.n ?? size) === undefined) {
    const cause = `The list has ${withCommas(n)} entries, but line ${title.line} gives the size ${withCommas(title.n!)}.`;
    throw ambiguous(line, cause, "size");
  }
  if (list && (list.length > n || (list.length < n && draft.n !== undefined))) {
    const cause = `The list has ${withCommas(list.length)} entries, but the size is ${withCommas(n)}.`;
    throw unreadable(line, cause);
  }
  if (list && list.length < n) draft.notes.push("with the remaining rows empty");
  if (list?.every((column) => column === NO_QUEEN) && !draft.blocked) draft.base = "none";
  draft.n = n;
  return draft as Sized;
}

function impliedSize({ queens, blocked, format, line, notes }: Draft): number {
  if (queens?.length && (!blocked?.length || format === "chess" || format === "pairs")) {
    const [rows, columns] = [queens.rows.values, queens.columns.values];
    if (format === "chess") {
      const n = impliedChessSize(rows, columns);
      const isFilled = fillsItsSquare(rows, columns);
      if (n !== undefined && !isFilled) notes.push("assuming a chessboard");
      if (n !== undefined && !(isFilled && n < 4 && blocked?.length)) return n;
    }
    const base = rows.includes(0) ? 0 : 1;
    const [fromTop, fromLeft] = [rows, columns].map((side) => side.map((value) => value - base));
    if (format !== "chess" && fillsItsSquare(fromTop, fromLeft)) return rows.length;
  }
  throw ambiguous(line, "Nothing shows the board's size.", "size");
}

/** Without a base, refuses only what is off the board on both. */
export function requireOnBoard(draft: Sized, base: 0 | 1 | undefined): void {
  const { n, list, format } = draft;
  const [lowest, highest] = [base ?? 0, n - 1 + (base ?? 1)];
  const refuse = (line: number, what: string, wouldFit: boolean): never => {
    const counting = base === undefined || draft.base === "none" ? "" : `, counting from ${base}`;
    const cause = `${what} is off a board of size ${withCommas(n)}${counting}.`;
    const canSwitch = wouldFit && draft.base !== "none";
    const remedy = canSwitch ? ({ option: "base", choices: [1 - lowest] } as const) : undefined;
    throw new ParseError("unreadable", line, cause, remedy);
  };
  for (let row = 0; list && row < list.length; row++) {
    const column = list[row];
    if (column >= NO_QUEEN && column <= highest) continue;
    refuse(draft.line, `Column ${column}, entry ${withCommas(row + 1)} of the list,`, column === n);
  }
  const requireSquare = (row: number, column: number, line: number): void => {
    const [least, most] = [Math.min(row, column), Math.max(row, column)];
    if (least >= lowest && most <= highest) return;
    const file = column < MOST_LETTERED ? String.fromCharCode(97 + column) : "";
    const name = format === "chess" ? `${file}${row + 1}` : `(${row}, ${column})`;
    refuse(line, name, least >= 1 - lowest && most <= n - lowest);
  };
  draft.queens?.forEach(requireSquare);
  draft.blocked?.forEach(requireSquare);
}

export function buildBoard(draft: Sized, base: 0 | 1, options: ReadOptions): ParsedBoard {
  requireOnBoard(draft, base);
  const { n, list, format, line, drawn, doubt, rules = options.rules, regions } = draft;
  const notes = draft.base === "none" ? draft.notes : [`counting from ${base}`, ...draft.notes];
  if (list && base === 1) {
    if (list.includes(0)) notes.push("taking 0 for an empty row");
    for (let row = 0; row < list.length; row++) list[row] = Math.max(list[row] - 1, NO_QUEEN);
  }
  const queens = drawn?.queens ?? (draft.queens && sorted(draft.queens, draft, base));
  if (queens && queens.rows.length < (draft.queens?.length ?? 0))
    notes.push("counting a repeated queen once");
  const blocked = drawn?.blocked ?? (draft.blocked && sorted(draft.blocked, draft, base));
  if (blocked && blocked.rows.length > MOST_PAIRS) throw tooManyPairs(line);
  if (options.rules && rules !== options.rules) {
    throw unreadable(line, `This board's rules are ${describeValue(rules)}, not ${options.rules}.`);
  }
  if (queens && queens.rows.length > Math.max(n, MOST_PAIRS)) throw tooManyPairs(line);
  const none = emptyBoard(n).queens;
  const board = unflattenBoard({
    ...flattenRules(n, rules, regions),
    queens: list ?? queens ?? none,
    blocked: blocked ?? none,
  });
  if (draft.rules && board.rules && !regions) notes.push(`under the ${board.rules} rules`);
  return {
    board,
    format,
    notes,
    line,
    number: 0,
    ...(doubt && { doubt }),
    ...(draft.base !== "none" && { base }),
  };
}

/** The distinct squares in reading order, counted from 0 at the top. It uses up the list. */
function sorted(squares: SquareList, { n, format }: Sized, base: number): Squares {
  const [rows, columns] = [squares.rows.values, squares.columns.values];
  const places = new Float64Array(rows.length);
  rows.forEach((row, at) => {
    places[at] = (format === "chess" ? n - 1 - row : row - base) * n + columns[at] - base;
  });
  let length = 0;
  places.sort().forEach((place, at) => {
    if (place === places[at - 1]) return;
    rows[length] = Math.floor(place / n);
    columns[length++] = place % n;
  });
  return { rows: rows.subarray(0, length), columns: columns.subarray(0, length) };
}
