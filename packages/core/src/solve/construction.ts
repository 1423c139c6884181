import { solvesBoard } from "../board/check.js";
import type { FlatBoard } from "../board/flat-board.js";
import { SYMMETRIES, type Symmetry, transformSolution } from "../rules/symmetry.js";

/**
 * A solution for an empty classic board of any size but 2 and 3, in O(n): two staircases of knight's
 * moves, through the odd columns and then the even ones. When n mod 6 is 2 or 3 they would meet on
 * a diagonal, and a few steps change places.
 */
export function construct(n: number): Int32Array {
  const columns = new Int32Array(n);
  const half = n >>> 1;
  for (let row = 0; row < n; row++) columns[row] = row < half ? 2 * row + 1 : 2 * (row - half);
  const odd = columns.subarray(0, half);
  const even = columns.subarray(half);
  if (n % 6 === 2) {
    even.set([2, 0]);
    moveToEnd(even.subarray(2), 1);
  } else if (n % 6 === 3) {
    moveToEnd(odd, 1);
    moveToEnd(even, 2);
  }
  return columns;
}

/**
 * A known construction, turned or flipped, that keeps the board's queens and avoids its blocked
 * squares. A staircase cut short leaves few other solutions, and no search finds them.
 */
export function findConstruction(board: FlatBoard): Int32Array | undefined {
  for (const columns of constructionsFor(board)) {
    for (const symmetry of SYMMETRIES) {
      if (!imageHasQueens(columns, symmetry, board)) continue;
      const solution = Int32Array.from(transformSolution(Array.from(columns), symmetry));
      if (solvesBoard(board, solution)) return solution;
    }
  }
  return undefined;
}

/** Turns the queens back instead of the solution forward, since the first one mostly settles it. */
function imageHasQueens(
  columns: Int32Array,
  { transposes, flipsRows, flipsColumns }: Symmetry,
  { n, queens }: FlatBoard,
): boolean {
  return queens.rows.every((_, index) => {
    const row = flipsRows ? n - 1 - queens.rows[index] : queens.rows[index];
    const column = flipsColumns ? n - 1 - queens.columns[index] : queens.columns[index];
    return transposes ? columns[column] === row : columns[row] === column;
  });
}

function* constructionsFor({ n, queens }: FlatBoard): Generator<Int32Array> {
  if (n < 4) return;
  yield construct(n);
  if (n % 6 === 2 || n % 6 === 3) yield wrappedStaircases(n);
  // The same step from each row to the next, wrapping round, as two neighbouring queens give it.
  const { rows, columns } = queens;
  const at = rows.findIndex((row, index) => rows[index + 1] === row + 1);
  if (at < 0) return;
  const step = columns[at + 1] - columns[at] + n;
  yield new Int32Array(n).map((_, row) => (columns[at] + step * (row - rows[at] + n)) % n);
}

/** Hoffman, Loessi and Moore's solution where n mod 6 is 2. Where it is 3, a corner is added. */
function wrappedStaircases(n: number): Int32Array {
  const even = n - (n % 2);
  const columns = new Int32Array(n).fill(n - 1);
  for (let row = 0; row < even / 2; row++) {
    columns[row] = (2 * row + even / 2 - 1) % even;
    columns[even - 1 - row] = even - 1 - columns[row];
  }
  return columns;
}

function moveToEnd(columns: Int32Array, howMany: number): void {
  const moved = columns.slice(0, howMany);
  columns.copyWithin(0, howMany);
  columns.set(moved, columns.length - howMany);
}
