import { type FlatBoard, type Squares, hasSquare } from "../../board/flat-board.js";
import { DEAD_ROW, givenColumns } from "../given-queens.js";

const FIRST_FACTOR = 0.5;
const SAMPLED_ROWS = 64;

/**
 * The board that every replicate starts from. Its lines are numbered in one sequence:
 * square (r, c) lies on lines r, stride + c, 3·stride + c − r and 4·stride + r + c.
 */
export interface StartBoard {
  n: number;
  /** n and some padding, so that the kernel may read whole vectors. */
  stride: number;
  /** A factor for each line: 0 where it is taken or off the board. */
  factors: Float32Array;
  blocked: Squares;
  freeRows: number;
  /** About what share of the squares in free rows and columns are free. */
  density: number;
}

/** `undefined` where the given queens break the rules among themselves. */
export function startBoardOf(board: FlatBoard): StartBoard | undefined {
  if (givenColumns(board).includes(DEAD_ROW)) return undefined;
  const { n, queens, blocked } = board;
  const stride = 4 * Math.ceil(n / 4) + 4;
  const factors = new Float32Array(6 * stride)
    .fill(FIRST_FACTOR, 0, n)
    .fill(FIRST_FACTOR, stride, stride + n)
    .fill(FIRST_FACTOR, 3 * stride - n + 1, 3 * stride + n)
    .fill(FIRST_FACTOR, 4 * stride, 4 * stride + 2 * n - 1);
  queens.rows.forEach((row, index) => {
    for (const line of linesThrough(stride, row, queens.columns[index])) factors[line] = 0;
  });

  const rows = freeLines(factors, 0, n);
  const columns = freeLines(factors, stride, n);
  const sample = rows.filter((_, index) => index % Math.ceil(rows.length / SAMPLED_ROWS) === 0);
  const isFree = (row: number, column: number): boolean =>
    linesThrough(stride, row, column).every((line) => factors[line] > 0) &&
    !hasSquare(blocked, row, column);
  let free = 0;
  for (const row of sample) free += columns.filter((column) => isFree(row, column)).length;
  const density = free / Math.max(1, sample.length * columns.length);
  return { n, stride, factors, blocked, freeRows: rows.length, density };
}

/** A square's row, column, falling diagonal and rising diagonal. */
export function linesThrough(stride: number, row: number, column: number): number[] {
  return [row, stride + column, 3 * stride + column - row, 4 * stride + row + column];
}

/** The free rows, from line 0, or the free columns, from line `stride`. */
export function freeLines(factors: ArrayLike<number>, first: number, n: number): number[] {
  const free: number[] = [];
  for (let index = 0; index < n; index++) if (factors[first + index] > 0) free.push(index);
  return free;
}
