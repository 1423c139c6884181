import { expect, it } from "vitest";
import { check } from "../board/check.js";
import { randomInstance } from "./instances.js";

it("blocks or places exactly the amount, from none to all", () => {
  for (const amount of [0, 1, 17, 18, 35, 36]) {
    const { blocked } = randomInstance("blocked", 6, amount, amount);
    expect(new Set(blocked.map(String)).size).toBe(amount);
  }
  for (const [n, amount] of [
    [0, 0],
    [3, 2],
    [8, 8],
    [40, 30],
    [100, 100],
  ]) {
    const board = randomInstance("placed", n, amount, 1);
    expect([board.queens.length, check(board).conflictCount]).toEqual([amount, 0]);
  }
});

it("blocks whole diagonals, and nothing else", () => {
  const n = 12;
  const { blocked } = randomInstance("diagonals", n, 5, 3);
  const onWhole = (lineOf, middle) => (square) =>
    blocked.filter((other) => lineOf(other) === lineOf(square)).length ===
    n - Math.abs(lineOf(square) - middle);
  const kinds = [onWhole(([r, c]) => r + c, n - 1), onWhole(([r, c]) => r - c, 0)];
  expect(blocked.length).toBeGreaterThan(5);
  expect(blocked.filter((square) => !kinds.some((isOn) => isOn(square)))).toEqual([]);
  expect(randomInstance("diagonals", n, 4 * n - 2, 1).blocked).toHaveLength(n * n);
});

it("follows its seed", () => {
  expect(randomInstance("placed", 30, 9, 1)).toEqual(randomInstance("placed", 30, 9, 1));
  expect(randomInstance("placed", 30, 9, 1)).not.toEqual(randomInstance("placed", 30, 9, 2));
});

it.each([
  ["blocked", 6, 37, "invalid-option"],
  ["placed", 3, 3, "invalid-option"],
  ["diagonals", 6, 23, "invalid-option"],
  ["blocked", 10_000, 6_000_000, "limit-exceeded"],
])("refuses %s %i with %i", (kind, n, amount, code) => {
  expect(() => randomInstance(kind, n, amount, 1)).toThrow(expect.objectContaining({ code }));
});
