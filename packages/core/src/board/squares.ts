import type { Square } from "./board.js";

/** The largest board whose columns can be named a to z. */
export const MOST_LETTERED = 26;

/** A row as people see it: its chess rank up to n = 26, and counted from 1 at the top above that. */
export function rowName(n: number, row: number): string {
  return String(n <= MOST_LETTERED ? n - row : row + 1);
}

/** A column as people see it: its letter up to n = 26, and counted from 1 above that. */
export function columnName(n: number, column: number): string {
  return n <= MOST_LETTERED ? String.fromCharCode(97 + column) : String(column + 1);
}

/** A square as people see it: `b4`, or `(row 30, column 2)` above n = 26. */
export function squareName(n: number, [row, column]: Square): string {
  return n <= MOST_LETTERED
    ? columnName(n, column) + rowName(n, row)
    : `(row ${rowName(n, row)}, column ${columnName(n, column)})`;
}
