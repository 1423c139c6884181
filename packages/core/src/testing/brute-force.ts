import fc from "fast-check";
import type { Board } from "../board/board.js";

/** Whether two squares exclude each other, stated apart from the product's rules on purpose. */
export function excludes(board: Board, [r1, c1], [r2, c2]): boolean {
  const [down, across] = [Math.abs(r1 - r2), Math.abs(c1 - c2)];
  if (down === 0 || across === 0) return true;
  const { n, rules, regions } = board;
  if (regions) return regions[r1][c1] === regions[r2][c2] || down * across === 1;
  if (rules === "toroidal") return down === across || down + across === n;
  return down === across || (rules === "superqueens" && down * across === 2);
}

/** Every solution in lexicographic order, by a search that shares nothing with the product's. */
export function bruteForce(board: Board): number[][] {
  const { n, queens = [], blocked = [] } = board;
  const extend = (above: number[]): number[][] => {
    const row = above.length;
    if (row === n) return [above];
    return Array.from({ length: n }, (_, column) => column)
      .filter((column) => above.every((c, r) => !excludes(board, [r, c], [row, column])))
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

/** The boards of an arbitrary, under each of the rules. Regions are scattered. */
export function underAnyRules(boards) {
  const withMap = (board) => {
    const { n } = board;
    const labels = Array.from({ length: n * n }, (_, place) => place % n);
    return fc.shuffledSubarray(labels, { minLength: n * n }).map((map) => ({
      ...board,
      regions: Array.from({ length: n }, (_, row) => map.slice(row * n, row * n + n)),
    }));
  };
  return fc
    .tuple(boards, fc.constantFrom("classic", "toroidal", "superqueens", "regions"))
    .chain(([board, rules]) =>
      rules === "regions" ? withMap(board) : fc.constant({ ...board, rules }),
    );
}
