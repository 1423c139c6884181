import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Random } from "../base/random.js";
import { solvesBoard } from "../board/check.js";
import { flattenBoard } from "../board/flat-board.js";
import { compareSolutions } from "../rules/symmetry.js";
import { bruteForce } from "../testing/brute-force.js";
import { diagonalBoard, remainderOf, scatteredBoard, tightBoards } from "../testing/hard-boards.js";
import { construct } from "./construction.js";
import { openKernelSearch } from "./kernel-search.js";
import { PlainSearch } from "./plain-search.js";

const openKernel = (remainder) => openKernelSearch(remainder, new Random(1));
const openPlain = (remainder) => new PlainSearch(remainder);

function allCompletions(open, board, stepsPerTurn = Infinity) {
  const search = open(remainderOf(board));
  const found = [];
  for (let state; state !== "exhausted";) {
    state = search.advance(stepsPerTurn, true);
    if (state === "found") found.push(search.completion());
  }
  expect(search.found).toBe(found.length);
  search.close();
  return found.sort(compareSolutions);
}

describe.each([
  ["the kernel", openKernel],
  ["the plain twin", openPlain],
])("%s", (_, open) => {
  it("meets each solution once, however often it is paused", () => {
    fc.assert(
      fc.property(tightBoards(), fc.integer({ min: 1, max: 50 }), (board, steps) => {
        expect(allCompletions(open, board, steps)).toEqual(bruteForce(board));
      }),
      { numRuns: 100 },
    );
  });

  it("counts without stopping, and its share only grows", () => {
    const search = open(remainderOf(10));
    const shares = [];
    while (search.advance(100, false) === "paused") shares.push(search.share());
    expect(search.found).toBe(724);
    expect(shares.toSorted((first, second) => first - second)).toEqual(shares);
    expect(shares[0]).toBeLessThan(0.1);
    expect(shares.at(-1)).toBeGreaterThan(0.9);
    expect(shares.at(-1)).toBeLessThanOrEqual(1);
    search.close();
  });
});

describe("the kernel", () => {
  const fewLeft = Array.from(construct(3000), (column, row) => (row % 250 === 7 ? -1 : column));

  it.each([
    ["several groups of lines", scatteredBoard(36, 6.6, 3)],
    ["several planes", diagonalBoard(13, 8, 2)],
    ["rows and columns far apart", fewLeft],
  ])("agrees with its twin on a board with %s", (_, board) => {
    const found = allCompletions(openKernel, board);
    expect(found.length).toBeGreaterThan(0);
    expect(found).toEqual(allCompletions(openPlain, board));
  });

  it("solves a board too roomy to keep a mask for every square", () => {
    const board = scatteredBoard(100, 40, 1);
    const search = openKernel(remainderOf(board));
    while (search.advance(Infinity, true) === "paused");
    expect(solvesBoard(flattenBoard(board), Int32Array.from(search.completion()))).toBe(true);
    search.close();
  });

  it("leaves to its twin a line with more squares than a byte can count", () => {
    const { blocked } = scatteredBoard(256, 10, 1);
    expect(openKernel(remainderOf({ n: 256, blocked }))).toBeDefined();
    const withOpenRow = { n: 256, blocked: blocked.filter(([row]) => row > 0) };
    expect(openKernel(remainderOf(withOpenRow))).toBeUndefined();
  });
});
