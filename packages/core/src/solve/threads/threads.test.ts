import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { flattenBoard } from "../../board/flat-board.js";
import { bruteForce } from "../../testing/brute-force.js";
import { remainderOf, scatteredBoard, tightBoards } from "../../testing/hard-boards.js";
import { openKernelSearch } from "../kernel-search.js";
import { PlainSearch } from "../plain-search.js";
import { solve, solveFlat } from "../solve.js";
import { teamJob } from "./job.js";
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

it("hands out attempts in batches, and a subtree alone", () => {
  const tasks = new TaskList();
  const kinds = ["restart", "descent", "restart", "subtree", "subtree", "restart"];
  for (const kind of kinds) tasks.add({ kind });
  const batches = Array.from({ length: 6 }, () => tasks.take(2).map(({ kind }) => kind));
  expect(batches).toEqual([
    ["restart", "descent"],
    ["restart"],
    ["subtree"],
    ["subtree"],
    ["restart"],
    [],
  ]);
});

describe("a helper", () => {
  const request = { board: flattenBoard(scatteredBoard(100, 9, 1)), first: false };
  const descents = Array.from({ length: 12 }, (_, number) => ({
    kind: "descent",
    seed: 0,
    number,
  }));
  const outcomesOf = (take, batch, ms) => {
    const outcomes = take({ on: batch, ms }).outcomes;
    while (outcomes.length < batch.length) outcomes.push(...take({ on: "batch", ms }).outcomes);
    return outcomes;
  };

  it.each([0, Infinity])("gives a batch's outcomes in order, in turns of %d ms", (ms) => {
    const take = teamJob.prepare(request);
    const singly = descents.flatMap((descent) => outcomesOf(take, [descent], Infinity));
    expect(new Set(singly.map(Boolean)).size).toBe(2);
    expect(outcomesOf(take, descents, ms)).toEqual(singly);
  });

  it("forgets an unfinished batch when it gets another", () => {
    const take = teamJob.prepare(request);
    take({ on: descents, ms: 0 });
    expect(take({ on: descents.slice(0, 1), ms: Infinity }).outcomes).toHaveLength(1);
    expect(take({ on: "batch", ms: Infinity })).toEqual({ steps: 0, tasks: [], outcomes: [] });
  });
});

it.each([
  ["solved", scatteredBoard(60, 7.2, 7)],
  ["solved", scatteredBoard(150, 9, 1)],
  ["impossible", scatteredBoard(60, 7.2, 9)],
])("gives the same answer on three threads: %s", async (status, board) => {
  const alone = await solveFlat(board, { seed: 1 });
  expect(alone.status).toBe(status);
  expect(await solveFlat(board, { seed: 1, threads: 3 })).toEqual(alone);
  const betweenTurns = () => new Promise(setImmediate);
  expect(await solveFlat(board, { seed: 1, threads: 3, betweenTurns })).toEqual(alone);
});

it("stops a team when its time is up, or on an abort", async () => {
  const board = scatteredBoard(110, 7.6, 2);
  expect((await solve(board, { threads: 2, timeMs: 60 })).status).toBe("stopped");
  const signal = AbortSignal.timeout(60);
  await expect(solve(board, { threads: 2, signal })).rejects.toThrow(/timeout/);
  await expect(solve(8, { threads: 0 })).rejects.toMatchObject({ code: "invalid-option" });
});
