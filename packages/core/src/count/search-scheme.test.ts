import fc from "fast-check";
import { expect, it } from "vitest";
import { flattenBoard } from "../board/flat-board.js";
import { solutions } from "../solve/solutions.js";
import { bruteForce, smallBoards } from "../testing/brute-force.js";
import { scatteredBoard, tightBoards } from "../testing/hard-boards.js";
import { predictSearchSeconds } from "./scheme-choice/choose.js";
import { searchScheme } from "./search-scheme.js";

function sums(board, summer) {
  const flat = flattenBoard(board);
  const sumOf = searchScheme[summer](flat);
  return Array.from({ length: searchScheme.unitCount(flat) }, (_, unit) => Number(sumOf(unit)));
}

it("counts as brute force does, by both summers", () => {
  fc.assert(
    fc.property(fc.oneof(smallBoards(), tightBoards()), (board) => {
      const expected = [bruteForce(board).length];
      expect(sums(board, "fastSummer")).toEqual(expected);
      expect(sums(board, "plainSummer")).toEqual(expected);
    }),
    { numRuns: 100 },
  );
});

it("counts the board of size 0, and one that is already full", () => {
  for (const summer of ["fastSummer", "plainSummer"]) {
    expect(sums(0, summer)).toEqual([1]);
    expect(sums([1, 3, 0, 2], summer)).toEqual([1]);
  }
});

it("gives each unit the same sum by both summers", () => {
  const board = scatteredBoard(36, 6.6, 3);
  const fast = sums(board, "fastSummer");
  expect(fast.filter((sum) => sum > 0).length).toBeGreaterThan(1);
  expect(sums(board, "plainSummer")).toEqual(fast);
});

// Checkpoints hold these sums, so a change here needs a new name for the scheme.
it("keeps the units of search/1", () => {
  const unitCounts = [12, 13, 16, 20, 30, 1001].map((n) => searchScheme.unitCount(flattenBoard(n)));
  expect(unitCounts).toEqual([1, 13, 16, 400, 24_300_000, 1]);

  // Rows 5 and 2 are the tightest, with columns 0, 7 and 15, and 1, 4, 9 and 12. The lowest digit
  // is row 5's, so unit 7 = 1 + 3 × 2 has queens on (5, 7) and (2, 9).
  const keepOnly = (row, kept) =>
    Array.from({ length: 16 }, (_, column) => [row, column]).filter(([, at]) => !kept.includes(at));
  const board = { n: 16, blocked: [...keepOnly(5, [0, 7, 15]), ...keepOnly(2, [1, 4, 9, 12])] };
  expect(searchScheme.unitCount(flattenBoard(board))).toBe(12);
  const inUnit = [
    ...solutions({
      ...board,
      queens: [
        [5, 7],
        [2, 9],
      ],
    }),
  ];
  expect(searchScheme.fastSummer(flattenBoard(board))(7)).toBe(BigInt(inUnit.length));
});

it("predicts no time for a refuted board, and more for a larger one", () => {
  const seconds = (board) => predictSearchSeconds(flattenBoard(board));
  expect(seconds([0, 1, -1, -1])).toBe(0);
  expect(seconds(8)).toBeLessThan(0.01);
  expect(seconds(20)).toBeGreaterThan(1000);
  expect(seconds(100_000)).toBe(Infinity);
});
