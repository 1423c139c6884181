import { QueensideError } from "../../base/errors.js";
import type { FlatBoard, Squares } from "../../board/flat-board.js";

/** Pieces of text to be joined, so that a huge board never has to be one string. */
export type Pieces = Iterable<string | Uint8Array>;

/** How a format is written, and what it can hold besides queens. */
export interface Writer {
  /** The subject of "… cannot hold". */
  readonly title: string;
  /** Blocked squares, other rules than the classic ones, and many boards in one file. */
  readonly holds: readonly ("blocked" | "rules" | "many")[];
  readonly largest?: number;
  /** Throws any other refusal at once, before the first piece. */
  write(board: FlatBoard): Pieces;
}

/** A grid of this size takes 200 MB, and can still be read back. */
export const MOST_DRAWN = 10_000;

export function cannotHold(
  title: string,
  what: string,
  instead: string = "the grid or json format",
): QueensideError {
  return new QueensideError("unsupported", `${title} cannot hold ${what}. Use ${instead}.`);
}

export function* eachSquare(
  { rows, columns }: Squares,
  write: (row: number, column: number) => string,
  between: string = "",
): Pieces {
  for (let index = 0; index < rows.length; index++) {
    yield (index > 0 ? between : "") + write(rows[index], columns[index]);
  }
}

/** A board with nothing on it, in a format that has no other way to show its size. */
export function emptyLabel(n: number): string {
  return n === 0 ? "n = 0" : `n = ${n}: no queens`;
}
