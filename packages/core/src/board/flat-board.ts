import { QueensideError, describeValue } from "../base/errors.js";
import type { RulesChoice } from "../rules/rules.js";
import { boardOfRows, isRowsOfText, requireKnownFields } from "./board-input.js";
import { type Board, type BoardInput, type Square, queensOfColumns } from "./board.js";
import { flattenRules, rulesFields } from "./flat-rules.js";
import { type SizeLimit, requireSize } from "./size.js";

/** Distinct squares in reading order, as two parallel arrays. */
export interface Squares {
  readonly rows: Int32Array;
  readonly columns: Int32Array;
}

/**
 * A checked board: every square is on it. Its queens may still attack each other. It is cheap to
 * send to a worker, and is never changed.
 */
export interface FlatBoard extends RulesChoice {
  readonly queens: Squares;
  readonly blocked: Squares;
}

const NO_SQUARES = /* @__PURE__ */ makeSquares(0);

/** The one door through which a caller's board enters. Repeated squares count once. */
export function flattenBoard(board: BoardInput, limit?: SizeLimit): FlatBoard {
  if (typeof board !== "object" || board === null) return emptyBoard(requireSize(board, limit));
  if (isList(board)) {
    const n = requireSize(board.length, limit);
    if (isRowsOfText(board)) return flattenBoard(boardOfRows(board as unknown[]));
    return { ...emptyBoard(n), queens: flattenColumns(board as Int32Array) };
  }
  requireKnownFields(board);
  const n = requireSize(board.n, limit);
  return {
    ...flattenRules(n, board.rules, board.regions),
    queens: flattenQueens(n, board),
    blocked: flattenField(n, board, "blocked"),
  };
}

type Fields = Extract<BoardInput, { n: number }>;
type ListName = "queens" | "blocked";

/** Columns and longer lists stay flat until someone reads them: ten million pairs take most of a gigabyte. */
const FEW_PAIRS = 10_000;
/** Squares, or a column for each row. */
type FlatList = Squares | Int32Array;
type ListGetter = (() => unknown) & { n?: number; flat?: FlatList };

/** The board as callers see it, always with both of its lists. A classic one has no `rules`. */
export function unflattenBoard(
  flat: RulesChoice & Record<ListName, FlatList>,
): Board & Required<Pick<Board, ListName>> {
  const { n } = flat;
  const board = { n, queens: [] as Square[], blocked: [] as Square[], ...rulesFields(flat) };
  for (const name of ["queens", "blocked"] as const) {
    const list = flat[name];
    const pairs = (): Square[] => ("rows" in list ? listSquares(list) : queensOfColumns(list));
    const set = (value: Square[]): Square[] => {
      Reflect.defineProperty(board, name, { value, writable: true });
      return value;
    };
    const get: ListGetter = Object.assign(() => set(pairs()), { n, flat: list });
    if ("rows" in list && list.rows.length <= FEW_PAIRS) board[name] = pairs();
    else Object.defineProperty(board, name, { get, set });
  }
  return board;
}

/** What stands behind a long list of {@link unflattenBoard}, while it still describes the board. */
export function flatListOf(board: Fields, name: ListName): FlatList | undefined {
  const property: { get?: ListGetter } | undefined = Object.getOwnPropertyDescriptor(board, name);
  return property?.get && property.get.n === board.n ? property.get.flat : undefined;
}

function flattenField(n: number, board: Fields, name: ListName): Squares {
  const list = flatListOf(board, name) ?? flattenSquares(n, name, board[name] ?? []);
  return "rows" in list ? list : flattenColumns(list, n);
}

function isList(value: unknown): value is Exclude<BoardInput, number | Fields> {
  return Array.isArray(value) || ArrayBuffer.isView(value);
}

function flattenQueens(n: number, board: Fields): Squares {
  const queens = flattenField(n, board, "queens");
  const { columns } = board;
  if (!isList(columns)) return queens;
  if (columns.length !== n) {
    throw new QueensideError(
      "invalid-board",
      `columns must have ${n} entries, one for each row, not ${columns.length}.`,
    );
  }
  const more = flattenColumns(columns);
  if (queens.rows.length === 0) return more;
  return flattenSquares(n, "queens", [...listSquares(queens), ...queensOfColumns(columns)]);
}

export function emptyBoard(n: number): FlatBoard {
  return { n, rules: "classic", queens: NO_SQUARES, blocked: NO_SQUARES };
}

/** Whether it has no queen and no blocked square. That says nothing of its rules. */
export function isEmptyBoard(board: FlatBoard): boolean {
  return board.queens.rows.length === 0 && board.blocked.rows.length === 0;
}

export function listSquares({ rows, columns }: Squares): Square[] {
  const squares: Square[] = [];
  for (let index = 0; index < rows.length; index++) squares.push([rows[index], columns[index]]);
  return squares;
}

export function hasSquare({ rows, columns }: Squares, row: number, column: number): boolean {
  let low = 0;
  let high = rows.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (rows[middle] < row || (rows[middle] === row && columns[middle] < column)) low = middle + 1;
    else high = middle;
  }
  return low < rows.length && rows[low] === row && columns[low] === column;
}

function makeSquares(length: number): Squares {
  return { rows: new Int32Array(length), columns: new Int32Array(length) };
}

function firstSquares({ rows, columns }: Squares, length: number): Squares {
  // A view of a small array moves it off the heap, which costs more than checking the board.
  if (length === rows.length) return { rows, columns };
  return { rows: rows.subarray(0, length), columns: columns.subarray(0, length) };
}

function isOnBoard(n: number, position: unknown): position is number {
  return Number.isInteger(position) && (position as number) >= 0 && (position as number) < n;
}

function flattenColumns(columns: ArrayLike<number>, n: number = columns.length): Squares {
  const squares = makeSquares(columns.length);
  let length = 0;
  for (let row = 0; row < columns.length; row++) {
    const column = columns[row];
    if (column === -1) continue;
    if (!isOnBoard(n, column)) {
      throw new QueensideError(
        "invalid-board",
        `columns[${row}] is ${describeValue(column)}, but must be from 0 to ${n - 1}, or -1 for an empty row.`,
      );
    }
    squares.rows[length] = row;
    squares.columns[length++] = column;
  }
  return firstSquares(squares, length);
}

function flattenSquares(n: number, field: string, given: unknown): Squares {
  if (!Array.isArray(given)) {
    throw new QueensideError(
      "invalid-board",
      `${field} must be an array of [row, column] pairs, not ${describeValue(given)}.`,
    );
  }
  if (given.length === 0) return NO_SQUARES;
  // n² stays below 2^53, so a square's place in reading order is exact in a double.
  const places = new Float64Array(given.length);
  let isSorted = true;
  for (let index = 0; index < given.length; index++) {
    places[index] = placeOf(n, field, index, given[index]);
    isSorted &&= index === 0 || places[index - 1] <= places[index];
  }
  if (!isSorted) places.sort();
  const squares = makeSquares(places.length);
  let length = 0;
  for (let index = 0; index < places.length; index++) {
    if (index > 0 && places[index] === places[index - 1]) continue;
    squares.rows[length] = Math.floor(places[index] / n);
    squares.columns[length++] = places[index] % n;
  }
  return firstSquares(squares, length);
}

function placeOf(n: number, field: string, index: number, square: unknown): number {
  if (!Array.isArray(square) || square.length !== 2) {
    throw new QueensideError(
      "invalid-board",
      `${field}[${index}] must be a [row, column] pair, not ${describeValue(square)}.`,
    );
  }
  const [row, column] = square as unknown[];
  if (isOnBoard(n, row) && isOnBoard(n, column)) return row * n + column;
  throw new QueensideError(
    "invalid-board",
    `${field}[${index}] is [${describeValue(row)}, ${describeValue(column)}], which is not on a board of size ${n}. Rows and columns count from 0.`,
  );
}
