import { expect, test } from "vitest";
import { reachOf } from "./reach.js";

const estimated = { scan: { steps: 3e12, exact: false } };
const measured = (to) => ({
  whole: estimated,
  toFinish: { scan: { steps: 700, exact: true, to } },
});

test("a slider never ends at an estimate, and always holds the step", () => {
  const lasts = [0, 999, 1000, 865_000].map(
    (step) => reachOf(step, "scan", { whole: estimated, toFinish: {} }, false).last,
  );
  expect(lasts).toEqual([1000, 1000, 10_000, 1_000_000]);
});

test("it spans a measured run, or a race up to its first solution", () => {
  expect(reachOf(5, "scan", measured("end"), false)).toEqual({ last: 700, to: "end" });
  const toSolution = measured("first-solution");
  expect(reachOf(5, "scan", toSolution, true)).toEqual({ last: 700, to: "first-solution" });
  expect(reachOf(701, "scan", toSolution, true).to).toBe("start");
  expect(reachOf(5, "scan", toSolution, false).to).toBe("start");
});
