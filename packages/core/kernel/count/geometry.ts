// The board being counted. Sets of rows or columns of one parity are indexed by position ÷ 2.
import { OPEN } from "./layout";

export const EVEN: i32 = 0;
export const ODD: i32 = 1;

export let size: i32 = 0;
/** Whether the board has all eight symmetries, so that slices carry weights. */
export let symmetric: bool = false;

export function setGeometry(n: i32, isSymmetric: bool): void {
  size = n;
  symmetric = isSymmetric;
}

/** How many rows, or columns, have this parity. */
export function lineCount(parity: i32): i32 {
  return (size + 1 - parity) >> 1;
}

export function allLines(parity: i32): i32 {
  return (1 << lineCount(parity)) - 1;
}

export function openColumns(row: i32, parity: i32): i32 {
  return load<i32>((2 * row + parity) << 2, OPEN);
}

// One colour has at most 32 diagonals each way. Shifting a row's columns of one parity left by
// these amounts gives the diagonals that they lie on.

export function risingShift(row: i32, columnParity: i32): i32 {
  return (row + columnParity) >> 1;
}

export function fallingShift(row: i32, columnParity: i32): i32 {
  return (size - 1 - row + columnParity) >> 1;
}

/** The sum of the lines' squared distances from the centre, in half squares. */
export function spread(lines: i32, parity: i32): i32 {
  let sum = 0;
  for (let rest = lines; rest; rest &= rest - 1) {
    const offset = 2 * (2 * ctz(rest) + parity) - (size - 1);
    sum += offset * offset;
  }
  return sum;
}

/** A colour's key holds this many bits of columns. Four at least, so a slice fills a vector. */
export function columnBits(): i32 {
  return max(lineCount(ODD), 4);
}
