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
import { Assignment, TaskList } from "./tasks.js";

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

function listOf(...kinds) {
  const tasks = new TaskList();
  for (const kind of kinds) tasks.add({ kind });
  return tasks;
}

it("keeps the earliest attempt's solution, in whatever order they end", () => {
  const tasks = listOf("descent", "descent", "restart", "descent");
  const attempts = tasks.take("attempts", 4);
  tasks.finish(attempts[2], Int32Array.of(2));
  tasks.finish(attempts[1], Int32Array.of(1));
  tasks.finish(attempts[3], Int32Array.of(3));
  expect(tasks.earlierAttemptsRemain).toBe(true);
  tasks.finish(attempts[0], undefined);
  expect([tasks.earlierAttemptsRemain, ...tasks.solution]).toEqual([false, 1]);
});

describe("an assignment", () => {
  const most = { attempts: 2, subtrees: 1 };
  const idsIn = ({ keep, add }) => ({ keep, add: add.map(({ id }) => id) });

  it("is filled up as its tasks end", () => {
    const assignment = new Assignment(
      listOf("restart", "subtree", "descent", "subtree", "restart"),
    );
    expect(idsIn(assignment.update(most))).toEqual({ keep: [], add: [0, 2, 1] });
    expect(idsIn(assignment.update(most))).toEqual({ keep: [0, 2, 1], add: [] });
    assignment.finish([{ id: 0 }, { id: 1 }]);
    expect(idsIn(assignment.update(most))).toEqual({ keep: [2], add: [4, 3] });
    assignment.finish([{ id: 2 }, { id: 3 }, { id: 4 }]);
    expect(assignment.update(most)).toBeUndefined();
  });

  it("keeps only the attempts that could outrank another thread's solution", () => {
    const tasks = listOf("descent", "descent", "descent", "subtree");
    const [first, second] = [new Assignment(tasks), new Assignment(tasks)];
    first.update({ ...most, attempts: 1 });
    second.update({ ...most, attempts: 1 });
    expect(idsIn(first.update(most))).toEqual({ keep: [0, 3], add: [2] });
    second.finish([{ id: 1, outcome: Int32Array.of(1) }]);
    expect(idsIn(first.update(most))).toEqual({ keep: [0], add: [] });
    first.finish([{ id: 2, outcome: Int32Array.of(2) }]);
    expect([...tasks.solution]).toEqual([1]);
  });
});

describe("a helper", () => {
  const helperFor = (board) => teamJob.prepare({ board: flattenBoard(board), first: false });
  const descents = Array.from({ length: 12 }, (_, id) => ({
    kind: "descent",
    seed: 0,
    number: id,
    id,
  }));
  const wholeTree = { kind: "subtree", queens: [], id: 99 };
  const outcomesOf = (take, add, ms, held = []) => {
    const keep = [...held, ...add].map(({ id }) => id);
    const { outcomes } = take({ on: { keep, add }, ms });
    while (outcomes.length < keep.length) {
      outcomes.push(...take({ on: { keep, add: [] }, ms }).outcomes);
    }
    return outcomes;
  };

  it.each([0, Infinity])("gives its attempts' outcomes in order, in turns of %d ms", (ms) => {
    const take = helperFor(scatteredBoard(100, 9, 1));
    const singly = descents.flatMap((descent) => outcomesOf(take, [descent], Infinity));
    expect(new Set(singly.map(({ outcome }) => Boolean(outcome))).size).toBe(2);
    expect(outcomesOf(take, descents, ms)).toEqual(singly);
  });

  it("leaves its subtree for an attempt, and then ends it", () => {
    const take = helperFor(scatteredBoard(60, 7.2, 9));
    expect(take({ on: { keep: [], add: [wholeTree] }, ms: 0 }).outcomes).toEqual([]);
    expect(outcomesOf(take, [descents[0]], 0, [wholeTree])).toEqual([
      { id: 0, outcome: undefined },
      { id: 99, outcome: "exhausted" },
    ]);
  });

  it("forgets the tasks that it is not told to keep", () => {
    const take = helperFor(scatteredBoard(60, 7.2, 9));
    take({ on: { keep: [], add: [wholeTree] }, ms: 0 });
    take({ on: { keep: [99], add: descents }, ms: 0 });
    const { tasks, outcomes } = take({ on: { keep: [7], add: [] }, ms: Infinity, gives: true });
    expect([tasks, outcomes]).toEqual([[], [{ id: 7, outcome: undefined }]]);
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
