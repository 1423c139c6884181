import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { check } from "../board/check.js";
import { bruteForce, smallBoards } from "../testing/brute-force.js";
import { boardOf, scatteredBoard, tightBoards } from "../testing/hard-boards.js";
import { hint } from "./hint.js";
import { solve } from "./solve.js";

const anyBoard = fc.oneof(smallBoards(), tightBoards());

function expectSolves(board, result) {
  expect(result.status).toBe("solved");
  const queens = [...(board.queens ?? []), ...result.columns.map((column, row) => [row, column])];
  expect(check({ ...board, queens }).status).toBe("solution");
}

describe("solve", () => {
  it("agrees with brute force, whether asked for any, the first or a random solution", async () => {
    await fc.assert(
      fc.asyncProperty(anyBoard, fc.nat(), async (board, seed) => {
        const all = bruteForce(board);
        const results = [
          await solve(board, { first: true }),
          await solve(board),
          await solve(board, { seed }),
        ];
        for (const result of results) {
          expect(result.status).toBe(all.length > 0 ? "solved" : "impossible");
          if (all.length > 0) expect(all).toContainEqual(result.columns);
        }
        expect(results[0].columns).toEqual(all[0]);
      }),
      { numRuns: 150 },
    );
  });

  it("solves every empty board up to 200 but 2 and 3", async () => {
    for (let n = 0; n <= 200; n++) {
      for (const options of [{}, { seed: n }]) {
        const result = await solve(n, options);
        if (n === 2 || n === 3)
          expect(result.reason.message).toMatch(/^No arrangement of \d queens/);
        else expectSolves({ n }, result);
      }
    }
  });

  it("gives a plain array, also from a worker", async () => {
    const result = await solve(100_000, { seed: 1 });
    expect(Array.isArray(result.columns)).toBe(true);
    expect(check(result.columns).status).toBe("solution");
  });

  it("reports a drawn seed, which gives the same solution again", async () => {
    const drawn = await solve(300, { random: true });
    expect(await solve(300, { seed: drawn.seed })).toEqual(drawn);
    expect((await solve(300, { seed: drawn.seed + 1 })).columns).not.toEqual(drawn.columns);
  });

  it("can reach all 92 solutions for n = 8 by seed", async () => {
    const seen = new Set();
    for (let seed = 0; seed < 1500; seed++) seen.add(String((await solve(8, { seed })).columns));
    expect(seen.size).toBe(92);
  });

  it.each([
    [20_000, 200],
    [20_000, 18_000],
    [20_000, 19_980],
    [500, 400],
  ])("completes n = %i with %i queens placed", async (n, placed) => {
    const { columns } = await solve(n, { seed: 5 });
    const rows = (await solve(n, { seed: 6 })).columns.slice(0, placed);
    const board = { n, queens: rows.map((row) => [row, columns[row]]) };
    expectSolves(board, await solve(board));
  });

  it.each([
    [1000, (row) => row < 700],
    [998, (row) => row >= 300],
  ])("completes a mirrored staircase of %i that was cut short", async (n, isKept) => {
    const { columns } = await solve(n);
    const queens = columns.flatMap((column, row) => (isKept(row) ? [[row, n - 1 - column]] : []));
    expectSolves({ n, queens }, await solve({ n, queens }));
  });

  it("completes the start of another textbook construction", async () => {
    const steps = {
      n: 1001,
      queens: Array.from({ length: 700 }, (_, row) => [row, (3 * row + 5) % 1001]),
    };
    const wrapped = {
      n: 998,
      queens: Array.from({ length: 499 }, (_, row) => [row, (2 * row + 498) % 998]),
    };
    for (const board of [steps, wrapped]) expectSolves(board, await solve(board));
  });

  it("finds the one free square of a row and of a column on a large board", async () => {
    const n = 1500;
    const others = (kept) => Array.from({ length: n }, (_, at) => at).filter((at) => at !== kept);
    const blocked = [...others(700).map((at) => [750, at]), ...others(800).map((at) => [at, 725])];
    expectSolves({ n, blocked }, await solve({ n, blocked }));
  });

  it("finds the first solution above 31, where 32-bit masks wrap", async () => {
    expect((await solve(33, { first: true })).columns).toEqual([
      0, 2, 4, 1, 3, 8, 10, 12, 14, 5, 7, 24, 26, 32, 30, 22, 27, 25, 28, 31, 29, 15, 17, 11, 9, 16,
      6, 13, 20, 18, 23, 21, 19,
    ]);
  });

  it("stops when its time is up", async () => {
    expect(await solve(400, { first: true, timeMs: 30 })).toEqual({ n: 400, status: "stopped" });
  });

  it("reports progress, and rejects with the reason for an abort", async () => {
    const controller = new AbortController();
    const onProgress = ({ rowsSettled, steps }) => {
      if (rowsSettled > 0 && steps > 0) controller.abort("enough");
    };
    const { signal } = controller;
    await expect(solve(400, { first: true, signal, onProgress })).rejects.toBe("enough");
    await expect(solve(4, { signal })).rejects.toBe("enough");
  });

  it.each([
    [-1, {}, "invalid-size"],
    [20_000_001, {}, "limit-exceeded"],
    [{ n: 4, queens: [[4, 0]] }, {}, "invalid-board"],
    [8, { timeMs: 0 }, "invalid-option"],
    [8, { seed: -1 }, "invalid-option"],
    [8, { first: true, random: true }, "invalid-option"],
  ])("rejects %j with %j", async (board, options, code) => {
    await expect(solve(board, options)).rejects.toMatchObject({ code });
  });
});

describe("the reason for an impossible board", () => {
  it.each([
    [
      ["Q...", "....", "..Q.", "...."],
      "queens-attack",
      "The queens on a4 and c2 attack each other along a diagonal.",
    ],
    [
      ["Q..Q", "....", "....", "...."],
      "queens-attack",
      "The queens on a4 and d4 attack each other along a row.",
    ],
    [
      [".Q..", "....", "....", ".Q.."],
      "queens-attack",
      "The queens on b4 and b1 attack each other along a column.",
    ],
    [
      ["Q...", "..Q.", "....", "...."],
      "row-closed",
      "There is no free square in row 2: each one is attacked or blocked.",
    ],
    [
      [".#..", ".#..", ".#..", ".#.."],
      "column-closed",
      "There is no free square in column b: each one is attacked or blocked.",
    ],
    [
      ["..####", "..####", "..####", "......", "......", "......"],
      "too-few-columns",
      "There must be 3 queens in rows 6, 5 and 4, but all their free squares lie in columns a and b.",
    ],
    [
      [".....", "##...", "##...", "##...", "##..."],
      "too-few-rows",
      "There must be 2 queens in columns a and b, but all their free squares lie in row 5.",
    ],
    [
      ["Q.....", "......", "......", "......", "......", "......"],
      "exhausted",
      "A complete search ruled out every way to place the 5 missing queens.",
    ],
  ])("%j is %s", async (rows, code, message) => {
    expect((await solve(boardOf(...rows))).reason).toMatchObject({ code, message });
  });

  it("names a queen on a blocked square", async () => {
    expect((await solve({ n: 30, queens: [[1, 2]], blocked: [[1, 2]] })).reason).toEqual({
      code: "queen-blocked",
      message: "The queen on (row 2, column 3) stands on a blocked square.",
      squares: [[1, 2]],
    });
  });

  it("finds a few crowded rows on a large board", async () => {
    const n = 20_000;
    const blocked = [7, 900, 15_000].flatMap((row) =>
      Array.from({ length: n - 2 }, (_, at) => [row, at]),
    );
    expect((await solve({ n, blocked })).reason).toMatchObject({
      code: "too-few-columns",
      rows: [7, 900, 15_000],
      columns: [n - 2, n - 1],
    });
  });
});

describe("hint", () => {
  it("offers a queen that keeps the board completable, exactly when there is one", async () => {
    await fc.assert(
      fc.asyncProperty(smallBoards(), async (board) => {
        const advice = await hint(board);
        expect(advice.status === "impossible").toBe(bruteForce(board).length === 0);
        if (advice.status !== "possible") return;
        expect(board.queens).not.toContainEqual(advice.square);
        const queens = [...board.queens, advice.square];
        expect(bruteForce({ ...board, queens })).toContainEqual(advice.columns);
      }),
    );
  });

  it("prefers a forced queen, and knows a finished board", async () => {
    expect(await hint([1, -1, -1, -1])).toMatchObject({
      square: [1, 3],
      why: "The only free square in row 3 is d3.",
    });
    expect(await hint([1, 3, 0, 2])).toEqual({ status: "complete" });
  });

  it("stops when its time is up", async () => {
    expect(await hint(scatteredBoard(100, 8, 1), { timeMs: 0.001 })).toEqual({ status: "stopped" });
  });
});
