// Seeded boards of the kinds that the research literature finds hard.
import { type Board, type Square, solve } from "@queenside/core";
import { Random } from "@queenside/core/search";

/** A board on which `free` squares, chosen at random, are the only ones not blocked. */
export function blockedBoard(n: number, free: number, seed: number): Board {
  const kept = sample(n * n, free, seed);
  return { n, blocked: squaresWhere(n, (row, column) => !kept.has(row * n + column)) };
}

/** A board with `excluded` of its 4n − 2 diagonals, chosen at random, wholly blocked. */
export function diagonalsBoard(n: number, excluded: number, seed: number): Board {
  const lines = sample(4 * n - 2, excluded, seed);
  const isExcluded = (row: number, column: number): boolean =>
    lines.has(row + column) || lines.has(3 * n - 2 + row - column);
  return { n, blocked: squaresWhere(n, isExcluded) };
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
