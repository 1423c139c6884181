import { expect, test } from "vitest";
import { formatCompact, formatDuration, formatPercent, plural } from "./quantities.js";

test.each([
  [40.4, "40 ms"],
  [999.7, "1.0 s"],
  [9990, "10 s"],
  [720_000, "12 min"],
  [5.5 * 3_600_000, "5.5 hours"],
  [30 * 86_400_000, "30 days"],
  [2300 * 365.25 * 86_400_000, "2,300 years"],
])("%d ms reads as %s", (ms, text) => {
  expect(formatDuration(ms)).toBe(text);
});

test("shares read as percentages to two figures", () => {
  expect([0, 0.00472, 0.123, 1.5].map(formatPercent)).toEqual(["0%", "0.47%", "12%", "150%"]);
});

test("a noun agrees with its number", () => {
  expect(plural(1n, "solution")).toBe("1 solution");
  expect(plural(2680, "solution")).toBe("2,680 solutions");
});

test.each([
  [2057, 5, "2,057"],
  [15_720, 5, "1.6e4"],
  [999_999_999, 8, "1.00e9"],
  [1234n * 10n ** 400n, 10, "1.23e403"],
])("%s in %d characters reads as %s", (value, width, text) => {
  expect(formatCompact(value, width)).toBe(text);
});
