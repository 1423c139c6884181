import fc from "fast-check";
import { expect, test } from "vitest";
import { PUBLISHED_COUNTS } from "../../base/published.js";
import { Random } from "../../base/random.js";
import { flattenBoard } from "../../board/flat-board.js";
import { solutions } from "../../solve/solutions.js";
import { bruteForce, smallBoards } from "../../testing/brute-force.js";
import { relativeInterval } from "../statistics/interval.js";
import { addTrial, emptyMoments, lnMean } from "../statistics/moments.js";
import { kernelEngine } from "./kernel-engine.js";
import { guidedMethod } from "./method.js";
import { startBoardOf } from "./start-board.js";
import { plainEngine } from "../../testing/twins/plain-engine.js";
import { prepareReplicates } from "./replicate.js";
import { makeSchedule, tuningFor } from "./schedule.js";

/** A board with peaceful queens and blocked squares, all at random. */
function randomBoard(n, queenCount, blockedShare, seed = 1) {
  const random = new Random(seed);
  const queens = [];
  while (queens.length < queenCount) {
    const [row, column] = [random.below(n), random.below(n)];
    const attacks = ([r, c]) =>
      r === row || c === column || Math.abs(r - row) === Math.abs(c - column);
    if (!queens.some(attacks)) queens.push([row, column]);
  }
  const blocked = Array.from({ length: n * n }, (_, at) => [Math.floor(at / n), at % n]).filter(
    ([row]) => random.fraction() < blockedShare && !queens.some(([r]) => r === row),
  );
  return { n, queens, blocked };
}

function replicates(board, count, { makeEngine = kernelEngine, tuning, mostKept } = {}) {
  const start = startBoardOf(flattenBoard(board));
  const schedule = makeSchedule(start, { ...tuningFor(start), ...tuning });
  schedule.mostKept = mostKept ?? schedule.mostKept;
  const replicate = prepareReplicates(makeEngine(start, schedule), schedule);
  return Array.from({ length: count }, (_, trial) => replicate(new Random(1, trial), () => {}));
}

/** Checks that the mean is within four standard errors of the truth, and that these are small. */
function expectUnbiased(lnValues, lnTruth, mostError) {
  const moments = emptyMoments();
  for (const ln of lnValues) addTrial(moments, ln);
  const { error } = relativeInterval(moments);
  expect(error).toBeLessThan(mostError);
  expect(Math.abs(lnMean(moments) - lnTruth)).toBeLessThan(4 * error);
}

const lnCount = (board) => Math.log([...solutions(board)].length);
const tallyOf = (board, trials) =>
  guidedMethod.prepare(flattenBoard(board), 1)({ first: 0, trials }, () => {}).moments;

// No board here is symmetric, since ties between rows would be broken by rounding.
test.each([
  ["a small board", randomBoard(13, 1, 0.1)],
  ["queens", randomBoard(41, 3, 0)],
  ["blocked squares", randomBoard(62, 2, 0.2)],
  ["a crowded board", randomBoard(20, 0, 0.62)],
  ["a nearly full board", randomBoard(210, 150, 0)],
])("the kernel and its plain twin give the same replicates with %s", (_, board) => {
  const tuning = { width: 40 };
  const fast = replicates(board, 4, { tuning });
  const plain = replicates(board, 4, { tuning, makeEngine: plainEngine });
  expect(fast.some(Number.isFinite)).toBe(true);
  fast.forEach((ln, trial) => expect(ln).toBeCloseTo(plain[trial], 3));
});

test("they also agree where an endgame's lines need many planes", () => {
  const tuning = { endgameRows: 26, width: 25, widestRows: 11 };
  const fast = replicates(26, 3, { tuning });
  expect(fast.some(Number.isFinite)).toBe(true);
  expect(fast).toEqual(replicates(26, 3, { tuning, makeEngine: plainEngine }));
});

test.each([8, 9, 12, 19, 27])("it is unbiased at n = %i", (n) => {
  expectUnbiased(replicates(n, 5000), Math.log(Number(PUBLISHED_COUNTS[n])), 0.006);
});

test.each([
  ["blocked squares", randomBoard(14, 0, 0.3)],
  ["queens", randomBoard(22, 8, 0)],
  ["both", randomBoard(17, 3, 0.2)],
])("it is unbiased with %s", (_, board) => {
  expectUnbiased(replicates(board, 4000), lnCount(board), 0.015);
});

test("the bulk alone is unbiased, so it gives every free square a chance", () => {
  const board = randomBoard(11, 1, 0.25);
  const tuning = { endgameRows: 1, firstCopies: 1 };
  expectUnbiased(replicates(board, 10_000, { tuning }), lnCount(board), 0.03);
});

test("the bound on an endgame's nodes leaves it unbiased", () => {
  const options = { tuning: { endgameRows: 10, width: 1000 }, mostKept: 6 };
  expectUnbiased(replicates(10, 20_000, options), Math.log(724), 0.01);
});

test("past a double's range it agrees with the asymptotic fit", () => {
  const n = 300;
  let lnFit = -0.944001 * n + 0.9401 - 0.29 / n;
  for (let factor = 2; factor <= n; factor++) lnFit += Math.log(factor);
  expectUnbiased(replicates(n, 150), lnFit, 0.04);
});

test("small boards come out exact, whatever stands on them", () => {
  const exactly = (board) => {
    expect(Math.exp(lnMean(tallyOf(board, 3)))).toBeCloseTo(bruteForce(board).length, 9);
  };
  for (let n = 0; n <= 7; n++) exactly({ n });
  fc.assert(fc.property(smallBoards(7), exactly));
});

test("a large board with a few rows left is counted", () => {
  const n = 3000;
  const columns = Array.from({ length: n }, (_, row) => (row < n / 2 ? 2 * row + 1 : 2 * row - n));
  expect(lnMean(tallyOf(columns, 2))).toBe(0);
  const opened = columns.map((column, row) => (row % 290 === 7 ? -1 : column));
  expect(lnMean(tallyOf(opened, 2))).toBeCloseTo(lnCount(opened), 9);
});

test.each([
  [
    "attacking queens",
    {
      n: 100,
      queens: [
        [0, 0],
        [50, 50],
      ],
    },
  ],
  ["a blocked row", { n: 80, blocked: Array.from({ length: 80 }, (_, at) => [40, at]) }],
  ["a blocked column", { n: 80, blocked: Array.from({ length: 80 }, (_, at) => [at, 40]) }],
  [
    "three rows that share two columns",
    {
      n: 80,
      blocked: Array.from({ length: 3 * 78 }, (_, at) => [10 * (at % 3), Math.floor(at / 3)]),
    },
  ],
])("a board with %s finds nothing", (_, board) => {
  expect(tallyOf(board, 20)).toMatchObject({ trials: 20, hits: 0 });
});

test("every size has a schedule that fills its rows, with shares that add up to 1", () => {
  for (const n of [8, 9, 15, 21, 22, 33, 199, 200, 2000]) {
    const { stages, endgameRows } = makeSchedule(startBoardOf(flattenBoard(n)));
    let paths = 1;
    expect(stages.reduce((rows, { size }) => rows + size, endgameRows)).toBe(n);
    expect(
      stages.reduce((sum, stage) => sum + (paths *= stage.copies) * stage.share, 0),
    ).toBeCloseTo(1);
  }
});
