import { expect, test } from "vitest";
import { check, count, estimate, solutions, solve, solveNQueens } from "../index.js";

const refusal = (code, text) =>
  expect.objectContaining({ code, message: expect.stringContaining(text) });

test("the library's own results are boards", async () => {
  expect(check(await solve(8)).status).toBe("solution");
  expect(check(solveNQueens(4)[0]).status).toBe("solution");
  expect(check(solveNQueens(4)[1].map((row) => [...row])).status).toBe("solution");
  expect(check({ n: 4, columns: [0, 0, 0, 0] }).conflictCount).toBe(6);
  expect(check({ n: 4, columns: [1, -1, -1, -1], queens: [[1, 1]] }).conflictCount).toBe(1);
  expect(await count({ n: 8, columns: [0, -1, -1, -1, -1, -1, -1, -1] })).toBe(4n);
  expect(await count([".#..", "....", "....", "...."])).toBe(1n);
  const impossible = await solve(3);
  expect(() => check(impossible)).toThrow(refusal("invalid-board", "impossible"));
});

test.each([
  [{ n: 8, blocks: [[0, 0]] }, '"blocked"'],
  [{ n: 8, blocked: [], Blocked: [[0, 0]] }, '"blocked"'],
  [{ n: 8, blockedSquares: [[0, 0]] }, '"blocked"'],
  [{ n: 8, queen: [[0, 0]] }, '"queens"'],
  [{ n: 8, qeuens: [[0, 0]] }, '"queens"'],
  [{ n: 2, cols: [0, 1] }, '"columns"'],
  [{ n: 8, rule: "toroidal" }, '"rules"'],
  [{ n: 8, variant: "toroidal" }, '"rules"'],
  [{ n: 1, region: [[0]] }, '"regions"'],
  [{ size: 8 }, '"n"'],
  [{ n: 4, columns: [1, 3] }, "4 entries"],
  [["Q.", "x."], '"x"'],
  [["Q.", "..."], "Row 1"],
  [{ n: 8, rules: "torus" }, "toroidal"],
  [{ n: 2, rules: "regions" }, "need a map"],
  [
    {
      n: 2,
      regions: [
        [0, 1],
        [2, 2],
      ],
    },
    "has 3 regions",
  ],
  [{ n: 1, regions: [[0]], rules: "toroidal" }, "cannot be toroidal"],
])("%j is refused, naming %s", async (board, text) => {
  await expect(count(board)).rejects.toEqual(refusal("invalid-board", text));
  expect(() => check(board)).toThrow(refusal("invalid-board", text));
});

test("unrelated fields and options pass", async () => {
  const extra = {
    title: "mine",
    locked: [1],
    region: "EU",
    queenCount: 0,
    columns: 8,
    size: "big",
  };
  expect(await count({ n: 8, ...extra }, { label: "x", limit: 3 })).toBe(92n);
  expect(await count(8, null)).toBe(92n);
});

test.each([
  [count, { fundemental: true }, '"fundamental"'],
  [count, { fundamental: "no" }, "true or false"],
  [count, { fundamental: 1 }, "true or false"],
  [count, 2, "an object"],
  [count, { thread: 1 }, '"threads"'],
  [count, { signal: new AbortController() }, "AbortSignal"],
  [count, new AbortController().signal, "{ signal }"],
  [count, true, "an object"],
  [solve, { time: 5 }, '"timeMs"'],
  [solve, { first: "false" }, "true or false"],
  [solve, { onProgress: true }, "a function"],
  [estimate, { trails: 5 }, '"trials"'],
  [solutions, { limt: 1 }, '"limit"'],
  [check, { Limit: 1 }, '"limit"'],
])("option slip %# is refused", async (run, options, text) => {
  await expect(async () => run(8, options)).rejects.toEqual(refusal("invalid-option", text));
});
