// A square is white when row + column is even. A set of rows or columns of one parity is a bit
// set, indexed by position ÷ 2.
import { bitCount, lowBits } from "../../base/bits.js";
import { type FlatBoard, isEmptyBoard } from "../../board/flat-board.js";

export const EVEN = 0;
export const ODD = 1;

/** The sets of 16 lines fit the kernel's lanes, and one colour's diagonals fit 32 bits. */
export const MOST_FOR_COLOUR_SPLIT = 32;

/** A board as the colour split sees it. */
export interface SplitBoard {
  readonly n: number;
  /** Whether one slice may stand for its rotations and reflections. */
  readonly symmetric: boolean;
  /** At `2 * row + parity`, the columns of that parity where the row's queen may stand. */
  readonly open: Int32Array;
}

/** The solutions whose white queens are on exactly these even rows, odd rows and even columns. */
export interface Slice {
  readonly evenRows: number;
  readonly oddRows: number;
  readonly evenColumns: number;
}

/** Every slice that takes one set from each list. */
export interface Tile {
  readonly evenRows: readonly number[];
  readonly oddRows: readonly number[];
  readonly evenColumns: readonly number[];
}

/** How many rows, or columns, have this parity. */
export function lineCount(n: number, parity: number): number {
  return (n + 1 - parity) >> 1;
}

export function allLines(n: number, parity: number): number {
  return lowBits(lineCount(n, parity));
}

/** The positions on the board of a set's lines. */
export function positionsOf(lines: number, parity: number): number[] {
  const positions: number[] = [];
  for (let index = 0; lines >> index !== 0; index++) {
    if ((lines >> index) & 1) positions.push(2 * index + parity);
  }
  return positions;
}

/** A set of `width` lines in reverse order. */
export function mirror(lines: number, width: number): number {
  let mirrored = 0;
  for (let index = 0; index < width; index++) mirrored = (mirrored << 1) | ((lines >> index) & 1);
  return mirrored;
}

/** Every set of `width` lines, in rising order, grouped by its number of members. */
export function setsBySize(width: number): number[][] {
  const groups = Array.from({ length: width + 1 }, (): number[] => []);
  for (let lines = 0; lines < 1 << width; lines++) groups[bitCount(lines)].push(lines);
  return groups;
}

/** The colour split serves only the classic rules, so it closes the attacked squares itself. */
export function splitBoard(board: FlatBoard): SplitBoard {
  const { n, queens, blocked } = board;
  const open = Int32Array.from({ length: 2 * n }, (_, index) => allLines(n, index & 1));
  const close = (row: number, column: number): void => {
    if (column >= 0 && column < n) open[2 * row + (column & 1)] &= ~(1 << (column >> 1));
  };
  blocked.rows.forEach((row, index) => close(row, blocked.columns[index]));
  queens.rows.forEach((row, index) => {
    const column = queens.columns[index];
    for (let other = 0; other < n; other++) {
      if (other !== column) close(row, other);
      if (other === row) continue;
      for (const slope of [-1, 0, 1]) close(other, column + slope * (other - row));
    }
  });
  // The one solution of n = 0 has no two colours for a reflection to swap.
  return { n, symmetric: n > 0 && isEmptyBoard(board), open };
}
