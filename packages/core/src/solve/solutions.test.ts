import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { check } from "../board/check.js";
import { compareSolutions, isFundamental } from "../rules/symmetry.js";
import { bruteForce, smallBoards } from "../testing/brute-force.js";
import { remainderOf, scatteredBoard, tightBoards } from "../testing/hard-boards.js";
import { FUNDAMENTAL_COUNTS } from "../testing/known.js";
import { construct } from "./construction.js";
import { openSolutionPager } from "./pages.js";
import { PlainSearch } from "./plain-search.js";
import { solutions } from "./solutions.js";

describe("solutions", () => {
  it("gives what brute force gives, in the same order", () => {
    fc.assert(
      fc.property(fc.oneof(smallBoards(), tightBoards()), (board) => {
        expect([...solutions(board)]).toEqual(bruteForce(board));
      }),
      { numRuns: 100 },
    );
  });

  it("gives a full board back", () => {
    expect([...solutions([1, 3, 0, 2])]).toEqual([[1, 3, 0, 2]]);
  });

  it.each([0, 1, 2, 3, 4, 8])("lists the empty board of size %i", (n) => {
    expect([...solutions(n)]).toEqual(bruteForce({ n }));
  });

  it.each([
    ["a few solutions", 36, 6.6, 3, 5],
    ["many solutions", 20, 7.5, 2, 50],
  ])("misses none on a large board with %s", (_, n, free, seed, atLeast) => {
    const board = scatteredBoard(n, free, seed);
    const search = new PlainSearch(remainderOf(board));
    const expected = [];
    for (let state; state !== "exhausted";) {
      state = search.advance(Infinity, true);
      if (state === "found") expected.push(search.completion());
    }
    expect(expected.length).toBeGreaterThanOrEqual(atLeast);
    expect([...solutions(board)]).toEqual(expected.sort(compareSolutions));
  });

  it.each([32, 33, 70])("is right at n = %i, where 32-bit masks wrap", (n) => {
    const queens = Array.from(construct(n), (column, row) => [row, column]).filter(
      ([row]) => row % Math.floor(n / 8) !== 0,
    );
    const expected = bruteForce({ n, blocked: blockedBy(n, queens), queens });
    expect(expected.length).toBeGreaterThan(0);
    expect([...solutions({ n, queens })]).toEqual(expected);
  });

  it("is lazy, so the first few of an endless list come at once", () => {
    const found = [...solutions(32, { limit: 3 })];
    expect(found).toHaveLength(3);
    expect(found[0].slice(0, 13)).toEqual([0, 2, 4, 1, 3, 8, 10, 12, 14, 5, 17, 23, 25]);
    expect(found.toSorted(compareSolutions)).toEqual(found);
    expect(new Set(found.map(String)).size).toBe(3);
    for (const columns of found) expect(check(columns).status).toBe("solution");
    expect([...solutions(500, { limit: 0 })]).toEqual([]);
  });

  it("gives fresh arrays, and keeps two walks apart", () => {
    const board = scatteredBoard(24, 7, 1);
    const [first, second] = [solutions(board), solutions(board)];
    for (let turn = 0; turn < 10; turn++) {
      const columns = first.next().value;
      expect(second.next().value).toEqual(columns);
      columns.fill(0);
    }
  });

  it("gives the first of each set of rotations and reflections", () => {
    for (let n = 0; n <= 11; n++) {
      const found = [...solutions(n, { fundamental: true })];
      expect(BigInt(found.length)).toBe(FUNDAMENTAL_COUNTS[n]);
      expect(found).toEqual([...solutions(n)].filter(isFundamental));
    }
  });

  it("refuses bad input before the first solution is asked for", () => {
    expect(() => solutions(-1)).toThrow(/whole number/);
    expect(() => solutions(8, { limit: 1.5 })).toThrow(/limit must be/);
    expect(() => solutions({ n: 8, blocked: [[0, 0]] }, { fundamental: true })).toThrow(
      expect.objectContaining({ code: "unsupported" }),
    );
  });
});

describe("a pager", () => {
  it("gives the same solutions from a worker, a page at a time", async () => {
    const pager = openSolutionPager(8);
    const found = [];
    for (let page = { done: false }; !page.done; found.push(...page.solutions)) {
      page = await pager.next(40);
      expect(page.solutions.length).toBeLessThanOrEqual(40);
    }
    pager.close();
    expect(found).toEqual([...solutions(8)]);
  });

  it("can be closed in the middle of an endless search", async () => {
    const pager = openSolutionPager(400);
    const page = pager.next(1);
    pager.close();
    await expect(page).rejects.toThrow(/stopped/);
  });
});

/** The squares that the queens attack from other rows, which brute force cannot foresee. */
function blockedBy(n, queens) {
  const squares = Array.from({ length: n * n }, (_, at) => [Math.floor(at / n), at % n]);
  return squares.filter(
    ([row, column]) =>
      queens.every(([r]) => r !== row) &&
      queens.some(([r, c]) => c === column || Math.abs(c - column) === Math.abs(r - row)),
  );
}
