import { expect, test } from "vitest";
import { fromLog10, inBrief, typeset } from "./numbers.js";

test.each([
  [0n, "0"],
  [9_999_999_999n, "9,999,999,999"],
  [39_029_188_884n, "3.90 × 10¹⁰"],
  [99_999_999_999n, "1.00 × 10¹¹"],
  [12n * 10n ** 400n, "1.20 × 10⁴⁰¹"],
])("%s is shown as %s", (value, text) => {
  expect(inBrief(value)).toBe(text);
});

test("rough numbers keep three figures", () => {
  expect([2057, 0].map((value) => fromLog10(Math.log10(value)))).toEqual(["2,060", "0"]);
});

test("exponents are raised", () => {
  expect(typeset("2.3 × 10^17 to 10^9")).toBe("2.3 × 10¹⁷ to 10⁹");
});
