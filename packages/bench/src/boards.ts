import { type Board, type Square, formatBoard } from "@queenside/core";
import { Random } from "@queenside/core/search";
import { saved } from "./processes.js";

/** A board on which each square is free by itself, with `perRow` to a row on average. */
export function sparseBoard(n: number, perRow: number, seed: number): Board {
  const random = new Random(seed);
  return blockedWhere(n, () => random.fraction() >= perRow / n);
}

export function blockedWhere(n: number, test: (row: number, column: number) => boolean): Board {
  const blocked: Square[] = [];
  for (let row = 0; row < n; row++) {
    for (let column = 0; column < n; column++) if (test(row, column)) blocked.push([row, column]);
  }
  return { n, blocked };
}

/** Saves a board as a grid, so that reading it is part of what is timed. */
export function savedAsGrid(board: Board): string {
  return saved(`${formatBoard(board, "grid")}\n`);
}

export function seedsTo(last: number): number[] {
  return Array.from({ length: last }, (_, index) => index + 1);
}
