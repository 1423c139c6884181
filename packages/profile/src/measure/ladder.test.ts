import { expect, test } from "vitest";
import { Ladder } from "./ladder.js";
import { measure } from "./measure.js";
import { openPasted } from "../testing/programs.js";

/** A program of 2^n calls, each of which takes these nanoseconds with the guard and without. */
function doubling(language, guardedNs, bareNs) {
  const runs = [];
  const run = async ({ size, functions }) => {
    runs.push({ size, isBare: !!functions });
    const ms = (2 ** size * (functions ? bareNs : guardedNs)) / 1e6;
    return { ending: "finished", calls: functions ? 0 : 2 ** size, ms };
  };
  const ladder = new Ladder({ language, run });
  return {
    runs,
    shareAt: (size) => ladder.ownShare(size, 2 ** size, (2 ** size * guardedNs) / 1e6),
  };
}

test("the guard's share of a tiny function's time is found once, at a small size", async () => {
  const { runs, shareAt } = doubling("python", 80, 50);
  expect([await shareAt(40), await shareAt(41)]).toEqual([50 / 80, 50 / 80]);
  expect(runs.filter(({ isBare }) => isBare)).toEqual([{ size: 20, isBare: true }]);
});

test.each([
  ["a call is long", "python", 5000, 40],
  ["the whole run is brief", "c", 2, 10],
  ["it is too brief for a compiler that works as it runs", "java", 2, 25],
])("nothing more is run where %s", async (_, language, ns, size) => {
  const { runs, shareAt } = doubling(language, ns, ns / 2);
  expect([await shareAt(size), runs]).toEqual([1, []]);
});

test.each([
  ["that the compiler drops", 0],
  ["that happened to be slower without the guard", 3],
])("a search %s keeps its time", async (_, bareNs) => {
  expect(await doubling("c", 2, bareNs).shareAt(40)).toBe(1);
});

test.each([
  [22, "counted", 4096],
  [30, "extrapolated", 2 ** 20],
])("a chain whose time doubles is, at size %i, %s", async (size, basis, ms) => {
  const program = await openPasted("const down = (n) => n && down(n - 1);");
  const run = program.run.bind(program);
  program.run = async (plan) => ({ ...(await run(plan)), ms: 2 ** (plan.size - 10) });
  const result = await measure(program, { size });
  expect(result.basis).toBe(basis);
  expect(result.time.ms / ms).toBeCloseTo(1, 1);
});
