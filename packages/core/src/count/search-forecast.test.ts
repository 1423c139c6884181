import { expect, test } from "vitest";
import { flattenBoard } from "../board/flat-board.js";
import { makePlan, measureSeconds } from "./schemes.js";
import { predictSearchSeconds, predictSplitSeconds } from "./scheme-choice/choose.js";

const forecast = (board) => measureSeconds(makePlan(flattenBoard(board), undefined));

test("the predictions that choose a scheme never change, so that shards merge", () => {
  const board = flattenBoard({
    n: 18,
    queens: [
      [12, 9],
      [17, 16],
    ],
  });
  expect(predictSearchSeconds(board)).toBeCloseTo(0.94059752985, 10);
  expect(predictSplitSeconds(board)).toBeCloseTo(0.8770194735071671, 10);
  expect(makePlan(board, undefined)).toMatchObject({ scheme: "colour-split/1", units: 202 });
});

test("a hopeless count is known to be so", () => {
  // It has some 10^30 solutions.
  expect(forecast({ n: 40, queens: [[0, 0]] })).toBeGreaterThan(1e22);
  expect(forecast({ n: 300, rules: "superqueens", queens: [[0, 0]] })).toBe(Infinity);
});

test("a board that is refuted at once takes no time", () => {
  expect(forecast({ n: 1000, rules: "toroidal" })).toBe(0);
});
