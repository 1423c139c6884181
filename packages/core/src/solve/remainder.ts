import type { Square } from "../board/board.js";
import type { FlatBoard } from "../board/flat-board.js";
import { BlockedSquares } from "./blocked-squares.js";
import { Diagonals } from "./diagonals.js";
import { OpenBoard } from "./general/open-board.js";
import type { Reason } from "./reasons.js";

const SAMPLED_ROWS = 16;

/**
 * A classic board cut down to the rows and columns that have no queen. They keep their numbers on the whole
 * board, in ascending order. It is never changed.
 *
 * A *completion* of it is an array with a column for each of `rows`.
 */
export class Remainder {
  readonly rows: Int32Array;
  readonly columns: Int32Array;
  readonly diagonals: Diagonals;
  private readonly blocked: BlockedSquares;

  constructor(
    rows: Int32Array,
    columns: Int32Array,
    diagonals: Diagonals,
    blocked: BlockedSquares,
  ) {
    this.rows = rows;
    this.columns = columns;
    this.diagonals = diagonals;
    this.blocked = blocked;
  }

  /** The size of the whole board. */
  get n(): number {
    return this.diagonals.n;
  }

  /** How many queens are still to be placed. */
  get size(): number {
    return this.rows.length;
  }

  /** Whether a queen may stand where one of these rows meets one of these columns. */
  isFree(row: number, column: number, diagonals: Diagonals = this.diagonals): boolean {
    return diagonals.areFree(row, column) && !this.blocked.has(row, column);
  }

  /** About how many squares are free, from a few rows. */
  guessFreeSquares(): number {
    const step = Math.ceil(this.size / SAMPLED_ROWS);
    let free = 0;
    for (let at = step >> 1; at < this.size; at += step)
      free += this.freeColumnsOf(this.rows[at]).length;
    return free * step;
  }

  freeColumnsOf(row: number): Int32Array {
    return this.columns.filter((column) => this.isFree(row, column));
  }

  /** As {@link after}, for queens that are known to fit. */
  afterQueens(queens: readonly Square[]): Remainder {
    const rows = queens.map(([row]) => row);
    return this.after(
      rows,
      queens.map(([, column]) => column),
    ) as Remainder;
  }

  /** What is left after more queens, or `undefined` if they cannot all stand here. */
  after(rows: ArrayLike<number>, columns: ArrayLike<number>): Remainder | undefined {
    const diagonals = this.diagonals.copy();
    for (let index = 0; index < rows.length; index++) {
      if (!this.isFree(rows[index], columns[index], diagonals)) return undefined;
      diagonals.toggle(rows[index], columns[index]);
    }
    const rowsLeft = without(this.rows, rows);
    const columnsLeft = without(this.columns, columns);
    return rowsLeft && columnsLeft && new Remainder(rowsLeft, columnsLeft, diagonals, this.blocked);
  }
}

/** The remainder of a board, or the reason why its own queens cannot stand. */
export function cutDown(board: FlatBoard): Remainder | Reason {
  const { n, queens } = board;
  const lines = new Int32Array(n);
  for (let line = 0; line < n; line++) lines[line] = line;
  const whole = new Remainder(lines, lines, new Diagonals(n), new BlockedSquares(board));
  if (queens.rows.length === 0) return whole;
  return whole.after(queens.rows, queens.columns) ?? (OpenBoard.of(board) as Reason);
}

/** The board's `columns`: its own queens, and a completion of its remainder. */
export function fillBoard(board: FlatBoard, rows: Int32Array, completion: Int32Array): Int32Array {
  if (rows.length === board.n) return completion;
  const columns = new Int32Array(board.n);
  board.queens.rows.forEach((row, index) => (columns[row] = board.queens.columns[index]));
  rows.forEach((row, index) => (columns[row] = completion[index]));
  return columns;
}

/** Ascending `lines` less those `taken`, or `undefined` if one is taken twice or is not there. */
function without(lines: Int32Array, taken: ArrayLike<number>): Int32Array | undefined {
  if (taken.length > lines.length) return undefined;
  const isTaken = new Uint8Array((lines.at(-1) ?? 0) + 1);
  for (let index = 0; index < taken.length; index++) isTaken[taken[index]] = 1;
  const left = new Int32Array(lines.length - taken.length);
  let length = 0;
  for (let index = 0; index < lines.length; index++) {
    if (isTaken[lines[index]]) continue;
    if (length === left.length) return undefined;
    left[length++] = lines[index];
  }
  return left;
}
