import fc from "fast-check";
import { expect, test } from "vitest";
import { flattenBoard } from "../board/flat-board.js";
import { compareSolutions } from "../rules/symmetry.js";
import { depthFirst } from "../search/depth-first.js";
import { Placement } from "../search/placement.js";
import { STRATEGIES } from "../search/strategies/all.js";
import { StrategyCursor } from "../search/strategy-cursor.js";
import { underAnyRules } from "../testing/brute-force.js";
import { roomyBoards, scatteredBoard } from "../testing/hard-boards.js";
import { batchJob, jsonLines, solutionsIn } from "./batches.js";
import { construct } from "./construction.js";
import { OrderedWalk } from "./in-order.js";
import { listBatches, solutions } from "./solutions.js";

function byPlainSearch(board) {
  const cursor = new StrategyCursor(new Placement(board), STRATEGIES.fewest);
  const {
    path,
    board: { queens },
  } = cursor.placement;
  const found = [];
  for (const depth of depthFirst(cursor)) {
    if (depth === 0 || !cursor.isSolution()) continue;
    found.push([...queens, ...path].sort(([a], [b]) => a - b).map(([, column]) => column));
  }
  return found.sort(compareSolutions);
}

function inOneBatch(given) {
  const board = flattenBoard(given);
  const root = [...new OrderedWalk(board).subtrees(() => Infinity)].find((item) => item.rows);
  return root && batchJob.prepare({ board })(root);
}

const textOf = (batch) => Array.from(jsonLines(batch), (chunk) => Buffer.from(chunk)).join("");
const linesOf = (all) => all.map((columns) => `${JSON.stringify(columns)}\n`).join("");

test("the order is that of the plain search, under any rules", () => {
  const property = fc.property(underAnyRules(roomyBoards(11)), (board) => {
    expect(linesOf([...solutions(board)])).toBe(linesOf(byPlainSearch(board)));
  });
  fc.assert(property, { numRuns: 60 });
});

const withOpenRows = (n, every) => ({
  n,
  queens: [...construct(n).entries()].filter(([row]) => row % every !== 0),
});

const stairs = construct(32);
const twoStaircases = {
  n: 32,
  blocked: scatteredBoard(32, 3, 1).blocked.filter(
    ([row, column]) => column !== stairs[row] && column !== 31 - stairs[row],
  ),
};

test.each([
  ["13 rows", scatteredBoard(13, 7, 1)],
  ["16 rows", scatteredBoard(16, 6.5, 1)],
  ["17 rows", scatteredBoard(17, 6.5, 1)],
  ["32 rows", twoStaircases],
  ["columns of three digits", withOpenRows(120, 13)],
])("one batch of %s is in order, as arrays and as text", (_, board) => {
  const [expected, batch] = [byPlainSearch(board), inOneBatch(board)];
  expect(expected.length).toBeGreaterThan(1);
  expect(linesOf([...solutionsIn(batch)])).toBe(linesOf(expected));
  expect(textOf(batch)).toBe(linesOf(expected));
});

test.each([1000, 1001])("the text is right at n = %i, where the kernel's words end", (n) => {
  const batch = inOneBatch(withOpenRows(n, 170));
  expect(textOf(batch)).toBe(linesOf([...solutionsIn(batch)]));
});

async function expectRising(board, options, expected) {
  let [count, falls, last] = [0, 0, [-1]];
  for await (const batch of listBatches(flattenBoard(board), options)) {
    for (const columns of typeof batch === "number" ? [] : solutionsIn(batch)) {
      if (compareSolutions(last, columns) >= 0) falls++;
      [count, last] = [count + 1, columns];
    }
  }
  expect({ count, falls }).toEqual({ count: expected, falls: 0 });
}

test("threads keep the order", () => expectRising(14, { threads: 3 }, 365_596));

test("a subtree with too many solutions for a batch is cut up", async () => {
  // With its rows as its regions, this is Hertzsprung's problem: OEIS A002464.
  const board = { n: 10, regions: Array.from({ length: 10 }, (_, row) => Array(10).fill(row)) };
  expect(inOneBatch(board)).toBeUndefined();
  await expectRising(board, { threads: 1 }, 479_306);
});
