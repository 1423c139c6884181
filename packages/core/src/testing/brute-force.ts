import fc from "fast-check";
import type { Board } from "../board/board.js";

/** Every solution in lexicographic order, by a search that shares nothing with the product's. */
export function bruteForce({ n, queens = [], blocked = [] }: Board): number[][] {
  const extend = (above: number[]): number[][] => {
    const row = above.length;
    if (row === n) return [above];
    return Array.from({ length: n }, (_, column) => column)
      .filter((column) => above.every((c, r) => c !== column && Math.abs(c - column) !== row - r))
      .filter((column) => queens.every(([r, c]) => r !== row || c === column))
      .filter((column) => blocked.every(([r, c]) => r !== row || c !== column))
      .flatMap((column) => extend([...above, column]));
  };
  return extend([]);
}

/** Boards with a few queens, which may attack each other, and some blocked squares. */
export function smallBoards(most = 8) {
  return fc.integer({ min: 1, max: most }).chain((n) => {
    const square = fc.tuple(fc.nat(n - 1), fc.nat(n - 1));
    return fc.record({
      n: fc.constant(n),
      queens: fc.array(square, { maxLength: 2 }),
      blocked: fc.array(square, { maxLength: 2 * n }),
    });
  });
}
