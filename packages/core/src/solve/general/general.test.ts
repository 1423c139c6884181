import fc from "fast-check";
import { expect, test } from "vitest";
import { check } from "../../board/check.js";
import { flattenBoard } from "../../board/flat-board.js";
import { count } from "../../count/count.js";
import { bruteForce, smallBoards, underAnyRules } from "../../testing/brute-force.js";
import { hint } from "../hint.js";
import { solutions } from "../solutions.js";
import { Solver } from "../solver.js";

const solved = (board, { first = false, seed = undefined } = {}) =>
  new Solver({ board: flattenBoard(board), first, seed }).runFor(Infinity);

/** The sizes at which the variants have solutions, with few enough obstacles to keep some. */
const roomyBoards = fc
  .constantFrom([5, "toroidal"], [7, "toroidal"], [10, "superqueens"])
  .chain(([n, rules]) => {
    const square = fc.tuple(fc.nat(n - 1), fc.nat(n - 1));
    const lists = { queens: fc.array(square, { maxLength: 1 }), blocked: fc.array(square) };
    return fc.record(lists).map((squares) => ({ n, rules, ...squares }));
  });

test("solve, solutions, count and hint agree with brute force under all rules", async () => {
  const boards = fc.oneof(underAnyRules(smallBoards(7)), roomyBoards);
  const property = fc.asyncProperty(boards, fc.nat(), async (board, seed) => {
    const all = bruteForce(board);
    expect([...solutions(board)]).toEqual(all);
    expect(await count(board)).toBe(BigInt(all.length));
    const [any, first] = [solved(board, { seed }), solved(board, { first: true })];
    expect(any.rules).toBe(flattenBoard(board).rules.replace("classic", "") || undefined);
    expect((await hint(board)).status === "impossible").toBe(all.length === 0);
    expect([any.status, first.status]).toEqual(Array(2).fill(all[0] ? "solved" : "impossible"));
    if (all.length === 0) return;
    expect(all).toContainEqual([...any.columns]);
    expect([...first.columns]).toEqual(all[0]);
  });
  await fc.assert(property, { numRuns: 200 });
});

test.each([
  { n: 1001, rules: "toroidal" },
  { n: 1001, rules: "toroidal", queens: [[5, 900]], blocked: [[6, 902]] },
  {
    n: 29,
    rules: "toroidal",
    queens: [
      [0, 0],
      [1, 2],
      [2, 7],
    ],
  },
  { n: 32, rules: "superqueens" },
  { n: 1001, rules: "superqueens", queens: [[5, 900]], blocked: [[0, 0]] },
  { n: 20_000, rules: "superqueens" },
])("solves the large board %j, and each seed in its own way", (board) => {
  const answers = [undefined, 1, 2].map((seed) => solved(board, { seed }).columns);
  for (const columns of answers) expect(check({ ...board, columns }).status).toBe("solution");
  expect(answers[1]).not.toEqual(answers[2]);
  expect(answers[1]).toEqual(solved(board, { seed: 1 }).columns);
});

test.each([
  [{ n: 1000, rules: "toroidal" }, "polya", "shares a factor with 6, and 1,000 is a multiple of 2"],
  [{ n: 999, rules: "toroidal", queens: [[3, 4]] }, "polya", "999 is a multiple of 3"],
  [{ n: 9, rules: "superqueens" }, "exhausted", "9 × 9 board under the rules superqueens"],
  [
    {
      n: 12,
      rules: "superqueens",
      queens: [
        [0, 0],
        [1, 2],
      ],
    },
    "queens-attack",
    "knight's move",
  ],
  [
    {
      n: 5,
      rules: "toroidal",
      queens: [
        [0, 0],
        [1, 4],
      ],
    },
    "queens-attack",
    "diagonal",
  ],
  [
    { n: 5, rules: "toroidal", blocked: [0, 1, 2, 3, 4].map((at) => [at, at]) },
    "group-closed",
    "diagonal through a5 and b4",
  ],
  [
    {
      n: 4,
      regions: [
        [0, 1, 1, 1],
        [1, 1, 1, 1],
        [2, 2, 2, 2],
        [3, 3, 3, 3],
      ],
      blocked: [[0, 0]],
    },
    "group-closed",
    "region A",
  ],
])("%j is impossible: %s", (board, code, words) => {
  expect(solved(board).reason).toMatchObject({ code, message: expect.stringContaining(words) });
});

test("fundamental solutions are listed under the variants, and refused on a map", () => {
  const fundamental = (board) => [...solutions(board, { fundamental: true })];
  expect(fundamental({ n: 12, rules: "superqueens" })).toHaveLength(22);
  expect(fundamental({ n: 5, rules: "toroidal" })).toEqual([
    [0, 2, 4, 1, 3],
    [1, 4, 2, 0, 3],
  ]);
  expect(() => fundamental({ n: 1, regions: [[0]] })).toThrow("the rules regions break");
});
