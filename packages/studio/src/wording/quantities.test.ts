import { expect, test } from "vitest";
import {
  formatCompact,
  formatDuration,
  formatPercent,
  formatRough,
  plural,
  typeset,
} from "./quantities.js";

test.each([
  [40.4, "40 ms"],
  [999.7, "1.0 s"],
  [9990, "10 s"],
  [720_000, "12 min"],
  [5.5 * 3_600_000, "5.5 hours"],
  [30 * 86_400_000, "30 days"],
  [2300 * 365.25 * 86_400_000, "2,300 years"],
  [2.3e9 * 365.25 * 86_400_000, "2.3 × 10^9 years"],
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
  [15_720, 5, "16K"],
  [7e12, 15, "7.00 × 10^12"],
  [99_999_999_999n, 13, "1.00 × 10^11"],
  [4e20, 5, "10^21"],
  [999_999_999, 8, "1.0×10^9"],
  [1234n * 10n ** 400n, 10, "1.2×10^403"],
])("%s in %d characters reads as %s", (value, width, text) => {
  expect(formatCompact(value, width)).toBe(text);
});

test("rough numbers keep three figures", () => {
  const texts = [2057, 0, 0.4712, 4.968e9, 12n * 10n ** 400n].map((value) => formatRough(value));
  expect(texts).toEqual(["2,060", "0", "0.471", "4.97 × 10^9", "1.20 × 10^401"]);
});

test("powers of ten are raised, and a program's own carets are not", () => {
  expect(typeset("2.3 × 10^17 to 10^9, in f(a^2)")).toBe("2.3 × 10¹⁷ to 10⁹, in f(a^2)");
});
