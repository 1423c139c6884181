import type { Square } from "@queenside/core";
import { type FlatBoard, MOST_LETTERED, squareName } from "@queenside/core/board";
import { parseSquare } from "@queenside/studio/play";

/** `b4,d3` up to n = 26, and above that `row.column`, both counted from 1 at the top left. */
export function writeSquares(n: number, { rows, columns }: FlatBoard["queens"]): string {
  const name = (row: number, column: number): string =>
    n <= MOST_LETTERED ? squareName(n, [row, column]) : `${row + 1}.${column + 1}`;
  return Array.from(rows, (row, index) => name(row, columns[index])).join(",");
}

/** Takes either way of writing, on any size. */
export function readSquares(n: number, text: string): Square[] {
  const names = text.split(",").filter((name) => name !== "");
  return names.map((name) => parseSquare(n, name));
}
