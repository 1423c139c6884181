import type { Square } from "@queenside/core";
import { describeValue } from "@queenside/core/messages";
import { type FlatBoard, MOST_LETTERED, squareName } from "@queenside/core/board";

/** `b4,d3` up to n = 26, and above that `row.column`, both counted from 1 at the top left. */
export function writeSquares(n: number, { rows, columns }: FlatBoard["queens"]): string {
  const name = (row: number, column: number): string =>
    n <= MOST_LETTERED ? squareName(n, [row, column]) : `${row + 1}.${column + 1}`;
  return Array.from(rows, (row, index) => name(row, columns[index])).join(",");
}

/** Takes either way of writing, on any size. */
export function readSquares(n: number, text: string): Square[] {
  const names = text.split(",").filter((name) => name !== "");
  return names.map((name) => {
    const square = squareNamed(n, name);
    if (square?.every((place) => place >= 0 && place < n)) return square;
    throw new Error(`${describeValue(name)} is not a square on a board of size ${n}.`);
  });
}

function squareNamed(n: number, name: string): Square | undefined {
  const [, letter, rank] = /^([a-z])(\d+)$/.exec(name) ?? [];
  if (letter) return [n - Number(rank), letter.charCodeAt(0) - "a".charCodeAt(0)];
  const [, row, column] = /^(\d+)\.(\d+)$/.exec(name) ?? [];
  return row ? [Number(row) - 1, Number(column) - 1] : undefined;
}
