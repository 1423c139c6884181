import fc from "fast-check";
import { expect, test } from "vitest";
import { depthFirst } from "../search/depth-first.js";
import { Placement } from "../search/placement.js";
import { STRATEGIES, STRATEGY_NAMES } from "../search/strategies/all.js";
import { StrategyCursor } from "../search/strategy-cursor.js";
import { construct } from "../solve/construction.js";
import { smallBoards, underAnyRules } from "../testing/brute-force.js";
import { roomyBoards, scatteredBoard } from "../testing/hard-boards.js";
import { measureTree } from "./tree-size.js";

function walked(board, strategy) {
  const cursor = new StrategyCursor(new Placement(board), STRATEGIES[strategy]);
  const size = { levels: [], solutions: 0 };
  for (const depth of depthFirst(cursor)) {
    size.levels[depth] = (size.levels[depth] ?? 0) + 1;
    if (cursor.isSolution()) size.solutions++;
  }
  return size;
}

const withOpenRows = (n, isOpen) => ({
  n,
  queens: [...construct(n).entries()].filter(([row]) => !isOpen(row)),
});

test.each(STRATEGY_NAMES)("%s has the nodes of the plain search at each depth", (strategy) => {
  const empty = fc.record({ n: fc.integer({ min: 1, max: 8 }) });
  const boards = underAnyRules(fc.oneof(empty, smallBoards(), roomyBoards(10)));
  const property = fc.asyncProperty(
    boards.filter(({ n, regions }) => !regions || n < 9),
    async (board) => {
      expect(await measureTree(board, strategy)).toEqual(walked(board, strategy));
    },
  );
  return fc.assert(property, { numRuns: 60 });
});

test.each([
  ["no squares", { n: 0 }, "scan"],
  ["no open row", withOpenRows(6, () => false), "scan"],
  ["16 rows in the frontier", { ...scatteredBoard(16, 6.2, 4), rules: "toroidal" }, "scan"],
  ["32 open rows", scatteredBoard(32, 5, 2), "fewest"],
  ["more open rows than the kernel takes", scatteredBoard(36, 5, 2), "fewest"],
  ["open rows far apart", withOpenRows(100, (row) => row % 9 === 0), "ahead"],
])("a board with %s agrees too", async (_, board, strategy) => {
  expect(await measureTree(board, strategy)).toEqual(walked(board, strategy));
});

test("threads share a larger tree, and report their progress", async () => {
  const shares = [];
  const onProgress = (share) => shares.push(share);
  const { levels, solutions } = await measureTree({ n: 15 }, "scan", { threads: 2, onProgress });
  expect([levels.reduce((sum, nodes) => sum + nodes), solutions]).toEqual([171_129_072, 2_279_184]);
  expect(shares).toEqual(shares.toSorted((first, second) => first - second));
  expect(shares.at(-1)).toBeGreaterThan(0.8);
});

test("a tree that is too large is estimated, unless it must be exact", async () => {
  const { estimated, nodes, solutions, levels } = await measureTree({ n: 18 }, "scan");
  expect([estimated, nodes.reliable, solutions.reliable, levels.length]).toEqual([
    true,
    true,
    true,
    19,
  ]);
  expect(nodes.estimate / 59_365_844_491).toBeCloseTo(1, 1);
  expect(solutions.estimate / 666_090_624).toBeCloseTo(1, 1);

  const controller = new AbortController();
  const onProgress = () => controller.abort("counting");
  const options = { exact: true, threads: 1, signal: controller.signal, onProgress };
  await expect(measureTree({ n: 18 }, "scan", options)).rejects.toBe("counting");
});
