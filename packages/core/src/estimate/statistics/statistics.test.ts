import { expect, test } from "vitest";
import { relativeInterval, studentQuantile } from "./interval.js";
import { addTrial, emptyMoments, lnAdd, lnMean, mergeMoments } from "./moments.js";
import { lnFromScientific, precisionOf, scientificFromLn, summarise } from "./summary.js";

function tallyOf(values, lnFactor = 0) {
  const moments = emptyMoments();
  for (const value of values) addTrial(moments, Math.log(value) + lnFactor);
  return moments;
}

const repeat = (value, times) => Array(times).fill(value);

test.each([
  [1, 12.706],
  [4, 2.776],
  [5, 2.571],
  [9, 2.262],
  [29, 2.045],
  [1e6, 1.96],
])("Student's quantile for %i degrees is %f", (degrees, quantile) => {
  expect(studentQuantile(degrees)).toBeCloseTo(quantile, 2);
});

test("values without skew get Student's interval", () => {
  const { low, high, error } = relativeInterval(tallyOf([9, 10, 11]));
  expect(error).toBeCloseTo(0.1 / Math.sqrt(3), 9);
  expect(low).toBeCloseTo(1 - 4.3027 * error, 6);
  expect(high).toBeCloseTo(1 + 4.3027 * error, 6);
});

test("skewed values get Hall's interval, which reaches further up than down", () => {
  const [trials, chance] = [10_000, 0.002];
  const error = Math.sqrt((1 - chance) / chance / (trials - 1));
  const g = (1 - 2 * chance) / Math.sqrt(chance * (1 - chance) * trials);
  const h = (z) => (3 / g) * (Math.cbrt(1 + g * (z - g / 6)) - 1);
  const { low, high } = relativeInterval(tallyOf([...repeat(7, 20), ...repeat(0, 9980)]));
  expect(low).toBeCloseTo(1 - error * h(1.9602), 4);
  expect(high).toBeCloseTo(1 - error * h(-1.9602), 4);
  expect(high - 1).toBeGreaterThan(1.3 * (1 - low));
});

test("an interval never goes below 0", () => {
  expect(summarise(tallyOf([1, 0, 0]), 20).low).toBe("0");
});

test("tallies work far past a double's range, and merge", () => {
  const merged = tallyOf([1, 0], 5000);
  mergeMoments(merged, tallyOf([0]));
  mergeMoments(merged, tallyOf([3, 6], 5000));
  expect(lnMean(merged)).toBeCloseTo(5000 + Math.log(2), 9);
  expect(relativeInterval(merged).high).toBeCloseTo(
    relativeInterval(tallyOf([1, 0, 0, 3, 6])).high,
    9,
  );
  expect(lnAdd(5000, 5000)).toBeCloseTo(5000 + Math.LN2, 9);
  expect(lnAdd(-Infinity, -Infinity)).toBe(-Infinity);
});

test.each([
  [0, "1.0000e+0"],
  [Math.log(1000), "1.0000e+3"],
  [Math.log(99_999.9), "1.0000e+5"],
  [Math.log(0.025), "2.5000e-2"],
  [Math.log(2.3491) + 31_560 * Math.LN10, "2.3491e+31560"],
  [-Infinity, "0"],
  [Infinity, "Infinity"],
])("e^%f is written %s, and read back", (ln, text) => {
  expect(scientificFromLn(ln)).toBe(text);
  expect(lnFromScientific(text)).toBeCloseTo(ln, 4);
});

test("finding nothing is never sure", () => {
  expect(summarise(tallyOf(repeat(0, 5000)), 20)).toEqual({
    estimate: "0",
    low: "0",
    high: "Infinity",
    ln: null,
    relativeError: null,
    reliable: false,
    warning: "nothing-found",
  });
});

test.each([
  ["one trial", [5], "few-trials"],
  ["29 trials", repeat(5, 29), "few-trials"],
  ["30 trials", repeat(5, 30), undefined],
  ["one trial with most of the sum", [...repeat(1, 99), 500], "uneven-trials"],
])("the warning for %s", (_, values, warning) => {
  const moments = tallyOf(values);
  expect(summarise(moments, 20).warning).toBe(warning);
  expect(summarise(moments, 20).reliable).toBe(!warning);
  expect(precisionOf(moments, 20)).toBe(warning ? Infinity : 0);
});

test("a narrow interval gets the digits to show it", () => {
  const { low, high } = summarise(tallyOf([...repeat(99.99, 500), ...repeat(100.01, 500)]), 20);
  expect([low, high]).toEqual(["9.9999379e+1", "1.0000062e+2"]);
});
