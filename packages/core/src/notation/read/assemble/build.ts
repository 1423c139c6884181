import { withCommas } from "../../../base/errors.js";
import { type Board, type Square, boardFromColumns } from "../../../board/board.js";
import { ANY_BOARD, requireSize } from "../../../board/size.js";
import { MOST_LETTERED } from "../../../board/squares.js";
import {
  type InputFormat,
  ParseError,
  type ParseOptions,
  type ParsedBoard,
  ambiguous,
  unreadable,
} from "../../reading.js";
import { fillsItsSquare, impliedChessSize } from "../../sizes.js";
import { type SquareList, tooMany } from "../int-list.js";
import { type Draft, NO_QUEEN, type Size } from "../items.js";

export type Sized = Draft & { n: number };

/** Squares that have to be pairs take about 80 bytes each. */
const MOST_PAIRS = 5_000_000;
/** Formats that `--from` may be given for, besides the one that it names. */
const ALSO_COVERS: Partial<Record<InputFormat, InputFormat[]>> = {
  grid: ["matrix", "size"],
  matrix: ["grid"],
  json: ["grid", "matrix", "list", "pairs"],
  list: ["json"],
  pairs: ["json", "lp"],
  lp: ["pairs"],
  param: ["size", "dzn"],
  dzn: ["size", "param"],
  chess: ["size"],
  fen: ["size", "grid"],
};

/** The draft with its size: its own, the caller's, a title's, or the one that its queens imply. */
export function withSize(draft: Draft, stated: Size | undefined, options: ParseOptions): Sized {
  requireOptionsApply(draft, options);
  const { line, list } = draft;
  const n = draft.n ?? options.size ?? list?.length ?? stated?.n ?? impliedSize(draft);
  if (n > ANY_BOARD.most) requireSize(Math.min(n, Number.MAX_VALUE));
  if (options.size !== undefined && options.size !== n) {
    throw unreadable(
      line,
      `This board has size ${withCommas(n)}, not ${withCommas(options.size)}.`,
    );
  }
  const title = (draft.n ?? options.size) === undefined ? stated : undefined;
  if (list && title && title.n !== n) {
    const cause = `The list has ${withCommas(n)} entries, but line ${title.line} gives the size ${withCommas(title.n)}.`;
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

function requireOptionsApply(draft: Draft, { from, diagonals }: ParseOptions): void {
  const { line, format } = draft;
  if (from && from !== format && !ALSO_COVERS[from]?.includes(format)) {
    throw unreadable(line, `This is written in the ${format} format, not in ${from}.`);
  }
  if (diagonals !== undefined && !draft.hasDiagonals) {
    const cause = "--diagonals is for a CSPLib diagonals file, and this is not one.";
    throw new ParseError("invalid-option", line, cause);
  }
}

function impliedSize({ queens, blocked, format, line, notes }: Draft): number {
  if (queens?.length && !blocked?.length) {
    const [rows, columns] = [queens.rows.values, queens.columns.values];
    if (format === "chess") {
      const n = impliedChessSize(rows, columns);
      if (n !== undefined && !fillsItsSquare(rows, columns)) notes.push("assuming a chessboard");
      if (n !== undefined) return n;
    }
    const base = rows.includes(0) ? 0 : 1;
    const [fromTop, fromLeft] = [rows, columns].map((side) => side.map((value) => value - base));
    if (format !== "chess" && fillsItsSquare(fromTop, fromLeft)) return rows.length;
  }
  throw ambiguous(line, "Nothing shows the board's size.", "size");
}

export function extremesOf({ list, queens }: Sized): { hasZero: boolean; highest: number } {
  let hasZero = false;
  let highest = -1;
  for (const numbers of list ? [list] : [queens!.rows.values, queens!.columns.values]) {
    hasZero ||= numbers.includes(0);
    for (let index = 0; index < numbers.length; index++) {
      if (numbers[index] > highest) highest = numbers[index];
    }
  }
  return { hasZero, highest };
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

export function buildBoard(draft: Sized, base: 0 | 1): ParsedBoard {
  requireOnBoard(draft, base);
  const { n, list, format, line } = draft;
  const notes = draft.base === "none" ? draft.notes : [`counting from ${base}`, ...draft.notes];
  if (list && base === 1) {
    if (list.includes(0)) notes.push("taking 0 for an empty row");
    for (let row = 0; row < list.length; row++) list[row] = Math.max(list[row] - 1, NO_QUEEN);
  }
  const board = list ? listBoard(n, list) : queensBoard(draft, base, notes);
  if (draft.blocked?.length) board.blocked = pairsOf(placesOf(draft.blocked, draft, base), draft);
  return { board, format, notes, line };
}

function listBoard(n: number, list: Int32Array): Required<Board> {
  if (list.length === n) return boardFromColumns(list);
  if (list.length > MOST_PAIRS) {
    const columns = new Int32Array(n).fill(NO_QUEEN);
    columns.set(list);
    return boardFromColumns(columns);
  }
  return { n, queens: boardFromColumns(list).queens, blocked: [] };
}

function queensBoard(draft: Sized, base: number, notes: string[]): Required<Board> {
  const { n } = draft;
  const places = placesOf(draft.queens, draft, base);
  if (places.length < (draft.queens?.length ?? 0)) notes.push("counting a repeated queen once");
  const rowOf = (index: number): number => Math.floor(places[index] / n);
  const isLarge = places.length > Math.max(10_000, n / 20);
  if (!isLarge || places.some((_, index) => index > 0 && rowOf(index) === rowOf(index - 1))) {
    return { n, queens: pairsOf(places, draft), blocked: [] };
  }
  const columns = new Int32Array(n).fill(NO_QUEEN);
  places.forEach((place, index) => (columns[rowOf(index)] = place % n));
  return boardFromColumns(columns);
}

/** The distinct squares' places in reading order. */
function placesOf(
  squares: SquareList | undefined,
  { n, format }: Sized,
  base: number,
): Float64Array {
  const places = new Float64Array(squares?.length ?? 0);
  let length = 0;
  squares?.forEach((row, column) => {
    places[length++] = (format === "chess" ? n - 1 - row : row - base) * n + column - base;
  });
  places.sort();
  length = 0;
  for (const place of places) {
    if (length === 0 || place !== places[length - 1]) places[length++] = place;
  }
  return length === places.length ? places : places.subarray(0, length);
}

function pairsOf(places: Float64Array, { n, line }: Sized): Square[] {
  if (places.length > MOST_PAIRS) {
    throw tooMany(line, MOST_PAIRS, "blocked squares, or queens if two share a row");
  }
  const pairs: Square[] = [];
  for (const place of places) pairs.push([Math.floor(place / n), (place % n) | 0]);
  return pairs;
}
