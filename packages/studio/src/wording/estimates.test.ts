import { expect, test } from "vitest";
import {
  describeEstimate,
  describeMissedCount,
  formatEstimate,
  formatMargin,
  formatTableError,
} from "./estimates.js";

function resultOf(estimate, low, high, more = {}) {
  const ln = Math.log(Number(estimate));
  const relativeError = (Number(high) - Number(low)) / 4 / Number(estimate);
  const run = { n: 27, method: "guided", seed: 1, trials: 2000, deadShare: 0, reliable: true };
  return { ...run, estimate, low, high, ln, relativeError, ...more };
}

test.each([
  ["0", "0"],
  ["2.5000e-2", "0.025"],
  ["9.2004e+1", "92"],
  ["1.4213e+4", "14,210"],
  ["4.9681e+9", "4,968,000,000"],
  ["2.3491e+17", "2.349 × 10^17"],
  ["9.9999e+31559", "1.000 × 10^31560"],
  ["Infinity", "∞"],
])("%s is shown as %s", (value, text) => {
  expect(formatEstimate(value)).toBe(text);
});

test("an estimate is shown to the figures that its error supports", () => {
  expect(describeEstimate(resultOf("2.3491e+17", "2.3275e+17", "2.3707e+17"))).toEqual({
    headline: "About 2.349 × 10^17 solutions",
    interval: "95% interval: 2.327 × 10^17 to 2.371 × 10^17 (±0.92%)",
    basis: "Guided sampler, 2,000 replicates, seed 1",
    warning: undefined,
  });
  expect(describeEstimate(resultOf("1.234e+2", "6e+1", "3e+2")).headline).toBe(
    "About 120 solutions",
  );
});

test("a lopsided interval shows both sides", () => {
  expect(formatMargin(resultOf("1e+2", "7e+1", "1.8e+2"))).toBe("-30%, +80%");
});

test("trials that all agree are not given a margin of 0", () => {
  expect(describeEstimate(resultOf("1e+0", "1e+0", "1e+0"))).toMatchObject({
    headline: "About 1 solution",
    interval: "95% interval: 1 to 1 (every trial agreed)",
  });
});

test("a few survivors are not rounded away", () => {
  const basis = (deadShare) =>
    describeEstimate(resultOf("1e+2", "1e+1", "3e+2", { method: "knuth", deadShare })).basis;
  expect(basis(0.99998)).toContain("(99.998% died)");
  expect(basis(1)).toContain("(100% died)");
});

test("finding nothing has no number and no interval", () => {
  const none = { ln: null, relativeError: null, reliable: false, warning: "nothing-found" };
  const { headline, interval, warning } = describeEstimate(resultOf("0", "0", "Infinity", none));
  expect([headline, interval]).toEqual(["No solution found", undefined]);
  expect(warning).toContain("does not show that there is no solution");
});

test("a table's errors carry their sign", () => {
  const shown = [0.024, -0.13, -0.0001, null].map((error) => formatTableError({ error }));
  expect(shown).toEqual(["+2.4%", "-13.0%", "0.0%", ""]);
});

test("a sound interval that misses the true count says that one in twenty does", () => {
  const result = { low: "9.2300e+1", high: "9.9000e+1", reliable: true };
  expect(describeMissedCount(result, 92n)).toMatch(/92, is outside.*in twenty/);
  expect(describeMissedCount(result, 99n)).toBeUndefined();
  expect(describeMissedCount({ ...result, reliable: false }, 92n)).toBeUndefined();
});
