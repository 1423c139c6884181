import { Random } from "../base/random.js";
import { flattenBoard } from "../board/flat-board.js";
import { openBoard } from "../solve/open-board.js";
import fc from "fast-check";

export function blockedWhere(n, isBlocked) {
  const squares = Array.from({ length: n * n }, (_, at) => [Math.floor(at / n), at % n]);
  return { n, blocked: squares.filter(([row, column]) => isBlocked(row, column)) };
}

/** A board from rows of `Q`, `.` and `#`. */
export function boardOf(...rows) {
  const queens = blockedWhere(rows.length, (row, column) => rows[row][column] === "Q").blocked;
  return { ...blockedWhere(rows.length, (row, column) => rows[row][column] === "#"), queens };
}

/** About `free` free squares a row. */
export function scatteredBoard(n, free, seed) {
  const random = new Random(seed);
  return blockedWhere(n, () => random.fraction() >= free / n);
}

/** Up to `excluded` whole diagonals blocked. */
export function diagonalBoard(n, excluded, seed) {
  const random = new Random(seed);
  const lines = new Set(Array.from({ length: excluded }, () => random.below(4 * n)));
  return blockedWhere(
    n,
    (row, column) => lines.has(row + column) || lines.has(row - column + 3 * n),
  );
}

/** Boards that brute force can do, about half of them impossible. */
export function tightBoards() {
  const size = fc.integer({ min: 4, max: 10 });
  return fc.oneof(
    fc.tuple(size, fc.nat()).map(([n, seed]) => scatteredBoard(n, 4.5, seed)),
    fc.tuple(size, fc.nat()).map(([n, seed]) => diagonalBoard(n, n - 2, seed)),
  );
}

/** Boards with a queen or none, and about enough free squares for the kernel's frontier. */
export function roomyBoards(most) {
  return fc
    .tuple(fc.integer({ min: 7, max: most }), fc.nat(), fc.boolean())
    .map(([n, seed, hasQueen]) => ({
      ...scatteredBoard(n, hasQueen ? 9 : 6.5, seed),
      queens: hasQueen ? [[seed % n, (seed >> 8) % n]] : [],
    }));
}

export function remainderOf(board) {
  return openBoard(flattenBoard(board));
}
