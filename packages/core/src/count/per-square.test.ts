import fc from "fast-check";
import { expect, test } from "vitest";
import { solutions } from "../solve/solutions.js";
import { bruteForce, smallBoards, underAnyRules } from "../testing/brute-force.js";
import { countPerSquare } from "./per-square.js";

function tally(n, all) {
  const perSquare = Array.from({ length: n }, () => Array(n).fill(0n));
  for (const columns of all) columns.forEach((column, row) => perSquare[row][column]++);
  return { count: BigInt(all.length), perSquare };
}

test("agrees with brute force under all rules", async () => {
  const property = fc.asyncProperty(underAnyRules(smallBoards(7)), async (board) => {
    expect(await countPerSquare(board)).toEqual(tally(board.n, bruteForce(board)));
  });
  await fc.assert(property);
});

test.each([
  { n: 0 },
  { n: 11 },
  { n: 11, rules: "toroidal" },
  { n: 12, rules: "superqueens" },
  { n: 14, rules: "superqueens", queens: [[0, 0]] },
])("shares out symmetries and adds up units on %j", async (board) => {
  const expected = tally(board.n, [...solutions(board)]);
  expect(await countPerSquare(board, { threads: 1 })).toEqual(expected);
});

test("refuses what it cannot do", async () => {
  await expect(countPerSquare({ n: 2001, queens: [[0, 0]] })).rejects.toThrow("up to 2,000");
  await expect(countPerSquare(8, { signal: AbortSignal.abort("stop") })).rejects.toBe("stop");
});
