import { expect, test } from "vitest";
import { timeLeft } from "./progress.js";

const steady = { expected: 1000, done: 100, finished: 100, ms: 2000, msSinceFinish: 10 };

test("a steady pace tells the time left", () => {
  expect(timeLeft(steady, undefined)).toBe(18_000);
});

test.each([
  [
    "threads that are still starting on a busy machine",
    { expected: 60, done: 0.002, finished: 0, msSinceFinish: 2000 },
  ],
  [
    "dead units, after which every thread has stuck",
    { expected: 1e6, done: 40, finished: 40, msSinceFinish: 1900 },
  ],
  ["the first moments", { ms: 100 }],
])("%s tell nothing, so only a forecast is given", (_, changes) => {
  const effort = { ...steady, ...changes };
  expect(timeLeft(effort, undefined)).toBeUndefined();
  expect(timeLeft(effort, 7)).toBe(7 * (effort.expected - effort.done));
});

test("the pace overrules a forecast that is far out", () => {
  const halfway = { ...steady, done: 500, finished: 500 };
  for (const forecastUnitMs of [4e-3, 4e3]) {
    expect(Math.abs(Math.log2(timeLeft(halfway, forecastUnitMs) / 2000))).toBeLessThan(1);
  }
});
