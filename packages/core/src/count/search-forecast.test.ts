import { expect, test } from "vitest";
import { flattenBoard } from "../board/flat-board.js";
import { forecastJob, makePlan } from "./planning.js";

const forecast = (board) => forecastJob.prepare(makePlan(flattenBoard(board), undefined))();

// On these boards the two predictions lie within 5% of each other.
test.each([
  [11, "search/1"],
  [12, "colour-split/1"],
])("the scheme that a board gets never changes, so that shards merge: %i", (column, scheme) => {
  const queens = [
    [12, 9],
    [17, column],
  ];
  expect(makePlan(flattenBoard({ n: 18, queens }), undefined).scheme).toBe(scheme);
});

test("a hopeless count is known to be so", () => {
  // It has some 10^30 solutions.
  expect(forecast({ n: 40, queens: [[0, 0]] })).toBeGreaterThan(1e22);
  expect(forecast({ n: 300, rules: "superqueens", queens: [[0, 0]] })).toBe(Infinity);
});

test("a board that is refuted at once takes no time", () => {
  expect(forecast({ n: 1000, rules: "toroidal" })).toBe(0);
});
