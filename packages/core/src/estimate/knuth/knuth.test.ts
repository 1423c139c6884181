import fc from "fast-check";
import { expect, test } from "vitest";
import { Random } from "../../base/random.js";
import { emptyBoard, flattenBoard } from "../../board/flat-board.js";
import { queensTree } from "../../search/queens-tree.js";
import { estimateLevels } from "../../search/random-path.js";
import { bruteForce, smallBoards } from "../../testing/brute-force.js";
import { NODES_BY_DEPTH } from "../../testing/known.js";
import { lnMean } from "../statistics/moments.js";
import { TreeCursor } from "../tree/tree-cursor.js";
import { MaskPath } from "./mask-path.js";
import { LevelSums, knuthMethod } from "./method.js";
import { knuthPath } from "./path-record.js";

/** Runs `walk` on every possible run of choices, and adds up its levels times their probability. */
function expectedLevels(n, walk) {
  const expected = Array(n + 1).fill(0);
  const script = [];
  do {
    let step = 0;
    const levels = walk({ below: (count) => (script[step++] ??= { count, at: 0 }).at });
    const probability = script.reduce((chance, { count }) => chance / count, 1);
    levels.forEach((nodes, depth) => (expected[depth] += Number(nodes) * probability));
    while (script.length > 0 && ++script.at(-1).at === script.at(-1).count) script.pop();
  } while (script.length > 0);
  return expected.map((nodes) => Number(nodes.toFixed(6)));
}

function maskLevels(board) {
  const walker = new MaskPath(flattenBoard(board));
  return (chooser) => {
    const sums = new LevelSums(walker.choices.length);
    sums.addPath(walker.choices, walker.walk(chooser));
    return Array.from(sums.logarithms(), Math.exp);
  };
}

test.each([0, 1, 2, 3, 4, 5, 6, 7, 8])(
  "over every path of n = %i, the estimates average to the exact nodes at each depth",
  (n) => {
    const textbook = (chooser) => estimateLevels(new TreeCursor(queensTree(n), Infinity), chooser);
    expect(expectedLevels(n, textbook)).toEqual(NODES_BY_DEPTH[n]);
    expect(expectedLevels(n, maskLevels(n))).toEqual(NODES_BY_DEPTH[n]);
  },
);

test("over every path of a board with queens and blocked squares, they average to its count", () => {
  fc.assert(
    fc.property(smallBoards(7), (board) => {
      expect(expectedLevels(board.n, maskLevels(board)).at(-1)).toBe(bruteForce(board).length);
    }),
  );
});

test("the bit masks take the textbook's paths, across word boundaries too", () => {
  const boards = fc.constantFrom(5, 9, 31, 32, 33, 63, 64, 65, 97).chain((n) => {
    const squares = (maxLength) => fc.array(fc.tuple(fc.nat(n - 1), fc.nat(n - 1)), { maxLength });
    return fc.record({ n: fc.constant(n), queens: squares(3), blocked: squares(200) });
  });
  fc.assert(
    fc.property(boards, fc.nat(), fc.nat(), (board, seed, index) => {
      const { steps } = knuthPath(board, seed, index);
      const recorded = [1n, ...steps.map(({ nodes }) => nodes).filter((nodes) => nodes > 0n)];
      expect(recorded).toEqual(
        estimateLevels(new TreeCursor(queensTree(board), Infinity), new Random(seed, index)),
      );
    }),
  );
});

test("a record shows each row's safe squares, the choice and the running product", () => {
  expect(knuthPath(4, 1, 0)).toEqual({
    n: 4,
    seed: 1,
    index: 0,
    steps: [
      { row: 0, safeColumns: [0, 1, 2, 3], column: 3, nodes: 4n },
      { row: 1, safeColumns: [0, 1], column: 0, nodes: 8n },
      { row: 2, safeColumns: [2], column: 2, nodes: 8n },
      { row: 3, safeColumns: [], column: null, nodes: 0n },
    ],
    solved: false,
    estimate: 0n,
  });
});

// Links and lessons rely on these. They must never change.
test.each([
  [8, 1, 0, "6 1 7 4 0 3 5"],
  [8, 1, 1, "7 0 2 6 1 3"],
  [8, 0, 0, "7 1 4 6 0 3 5"],
  [12, 4294967295, 65535, "6 10 1 5 11 9 4 0 8 3 7 2"],
  [12, 9007199254740991, 1099511627776, "9 1 4 10 8 2 11 3 6"],
  [
    40,
    1850,
    3,
    "12 23 29 35 4 18 10 14 33 20 39 8 2 27 31 13 9 0 37 28 30 1 17 7 32 21 11 26 6 34 36 5 19 15 25 38 24",
  ],
  [
    {
      n: 8,
      queens: [
        [3, 3],
        [4, 1],
      ],
      blocked: [[0, 2]],
    },
    5,
    2,
    "4 7 0 3 1 6",
  ],
])("the path for %j, seed %i, number %i is for ever the same", (board, seed, index, columns) => {
  expect(
    knuthPath(board, seed, index)
      .steps.map(({ column }) => column)
      .join(" ")
      .trim(),
  ).toBe(columns);
});

test("the recorded paths are the ones that an estimate averages", () => {
  const estimates = Array.from({ length: 500 }, (_, index) => knuthPath(9, 7, index).estimate);
  const { moments } = knuthMethod.prepare(emptyBoard(9), 7)({ first: 0, trials: 500 });
  expect(moments.hits).toBe(estimates.filter(Boolean).length);
  expect(Math.exp(lnMean(moments))).toBeCloseTo(Number(estimates.reduce((a, b) => a + b)) / 500, 8);
});

test("level sums stay right past a double's range", () => {
  const sums = new LevelSums(400);
  sums.addPath(new Int32Array(400).fill(9), 400);
  expect(sums.addPath(new Int32Array(400).fill(10), 400)).toBeCloseTo(400 * Math.LN10, 9);
  expect(sums.addPath(new Int32Array(400).fill(10), 399)).toBe(-Infinity);
  expect(sums.logarithms()[2]).toBeCloseTo(Math.log(281), 9);
  expect(sums.logarithms()[399]).toBeCloseTo(399 * Math.LN10 + Math.LN2, 9);
});

test("a record refuses a bad seed, a bad number and a huge board", () => {
  expect(() => knuthPath(8, -1, 0)).toThrow("seed must be");
  expect(() => knuthPath(8, 1, 0.5)).toThrow("index must be");
  expect(() => knuthPath(1001, 1, 0)).toThrow("takes n up to 1,000");
});
