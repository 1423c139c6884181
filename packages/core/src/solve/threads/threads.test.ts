import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { bruteForce } from "../../testing/brute-force.js";
import { remainderOf, scatteredBoard, tightBoards } from "../../testing/hard-boards.js";
import { openKernelSearch } from "../kernel-search.js";
import { PlainSearch } from "../plain-search.js";
import { solve, solveFlat } from "../solve.js";
import { SharedSearch } from "./shared-search.js";
import { TaskList } from "./task-list.js";

describe.each([
  ["the kernel", (remainder) => openKernelSearch(remainder) ?? new PlainSearch(remainder)],
  ["the plain twin", (remainder) => new PlainSearch(remainder)],
])("a shared search by %s", (_, open) => {
  it("and what it gives away meet each solution once", () => {
    fc.assert(
      fc.property(tightBoards(), fc.integer({ min: 1, max: 6 }), (board, every) => {
        const subtrees = [[]];
        let found = 0;
        for (const root of subtrees) {
          const search = open(remainderOf(board).afterQueens(root));
          const shared = new SharedSearch(search, root);
          for (let state; (state = search.advance(1, true)) !== "exhausted";) {
            if (shared.hasDoneOwnPart) break;
            if (state === "found") found++;
            const given = search.steps % every === 0 && shared.giveAway();
            if (given) subtrees.push(given);
          }
          search.close();
        }
        expect(found).toBe(bruteForce(board).length);
      }),
      { numRuns: 60 },
    );
  });
});

it("keeps the earliest attempt's solution, in whatever order they end", () => {
  const tasks = new TaskList();
  const attempts = [0, 1, 2, 3].map((number) => ({ kind: "descent", seed: 0, number }));
  for (const attempt of attempts) tasks.add(attempt);
  tasks.finish(attempts[2], Int32Array.of(2));
  tasks.finish(attempts[1], Int32Array.of(1));
  tasks.finish(attempts[3], Int32Array.of(3));
  expect(tasks.earlierAttemptsRemain).toBe(true);
  tasks.finish(attempts[0], undefined);
  expect([tasks.earlierAttemptsRemain, ...tasks.solution]).toEqual([false, 1]);
});

it.each([
  ["solved", scatteredBoard(60, 7.2, 7)],
  ["solved", scatteredBoard(150, 9, 1)],
  ["impossible", scatteredBoard(60, 7.2, 9)],
])("gives the same answer on three threads: %s", async (status, board) => {
  const alone = await solveFlat(board, { seed: 1 });
  expect(alone.status).toBe(status);
  expect(await solveFlat(board, { seed: 1, threads: 3 })).toEqual(alone);
});

it("stops a team when its time is up, or on an abort", async () => {
  const board = scatteredBoard(110, 7.6, 2);
  expect((await solve(board, { threads: 2, timeMs: 60 })).status).toBe("stopped");
  const signal = AbortSignal.timeout(60);
  await expect(solve(board, { threads: 2, signal })).rejects.toThrow(/timeout/);
  await expect(solve(8, { threads: 0 })).rejects.toMatchObject({ code: "invalid-option" });
});
