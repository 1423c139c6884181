// Seeded boards of the kinds that the research literature finds hard.
import { type Board, type Square, solve } from "@queenside/core";
import { Random } from "@queenside/core/search";
import { randomInstance } from "@queenside/core/solving";

/** A board on which `free` squares, chosen at random, are the only ones not blocked. */
export function blockedBoard(n: number, free: number, seed: number): Board {
  return randomInstance("blocked", n, n * n - free, seed);
}

/** A board with `excluded` of its 4n − 2 diagonals, chosen at random, wholly blocked. */
export function diagonalsBoard(n: number, excluded: number, seed: number): Board {
  return randomInstance("diagonals", n, excluded, seed);
}

/** A board on which each square is free by itself, with `perRow` to a row on average. */
export function sparseBoard(n: number, perRow: number, seed: number): Board {
  const random = new Random(seed);
  return { n, blocked: squaresWhere(n, () => random.fraction() >= perRow / n) };
}

/** A board with `placed` queens of a random solution. */
export async function placedBoard(n: number, placed: number, seed: number): Promise<Board> {
  const result = await solve(n, { seed });
  if (result.status !== "solved") throw new Error(`There is no solution for n = ${n}.`);
  return { n, queens: Array.from(sample(n, placed, seed), (row) => [row, result.columns[row]]) };
}

function sample(from: number, howMany: number, seed: number): Set<number> {
  const random = new Random(seed);
  const chosen = new Set<number>();
  while (chosen.size < howMany) chosen.add(random.below(from));
  return chosen;
}

export function squaresWhere(n: number, test: (row: number, column: number) => boolean): Square[] {
  const squares: Square[] = [];
  for (let row = 0; row < n; row++) {
    for (let column = 0; column < n; column++) if (test(row, column)) squares.push([row, column]);
  }
  return squares;
}
