import { expect, test } from "vitest";
import { publishedCount } from "../../base/published.js";
import { flattenBoard } from "../../board/flat-board.js";
import { solutions } from "../../solve/solutions.js";
import {
  SUPERQUEENS_COUNTS,
  SUPERQUEENS_FUNDAMENTAL,
  TOROIDAL_COUNTS,
} from "../../testing/known.js";
import { count } from "../count.js";
import { makePlan, schemeNamed } from "../planning.js";

const sumsOf = (board, name, summer = "fastSummer") => {
  const plan = makePlan(flattenBoard(board), name);
  const sum = schemeNamed(name)[summer](plan.board);
  return Array.from({ length: plan.units }, (_, unit) => sum(unit));
};
const total = (sums) => sums.reduce((sum, each) => sum + each, 0n);

test.each([
  ["toroidal", TOROIDAL_COUNTS],
  ["superqueens", SUPERQUEENS_COUNTS],
])("%s counts are the published ones", async (rules, counts) => {
  for (const [index, expected] of counts.entries()) {
    expect(await count({ n: index + 1, rules }, { threads: 1 })).toBe(BigInt(expected));
    expect(publishedCount(index + 1, rules).value).toBe(BigInt(expected));
  }
  expect(await count({ n: 0, rules })).toBe(1n);
});

test("fundamental counts", async () => {
  for (const n of [1, 9, 10, 11, 12, 13, 14]) {
    const found = await count({ n, rules: "superqueens" }, { fundamental: true, threads: 1 });
    expect(found).toBe(BigInt(SUPERQUEENS_FUNDAMENTAL[n - 1]));
  }
  for (const n of [5, 6, 7, 11]) {
    const [board, options] = [{ n, rules: "toroidal" }, { fundamental: true }];
    expect(await count(board, options)).toBe(BigInt([...solutions(board, options)].length));
  }
});

test("an empty board has its limit, unless Pólya's theorem answers", async () => {
  expect(await count({ n: 1000, rules: "toroidal" }, { fundamental: true, threads: 1 })).toBe(0n);
  await expect(count({ n: 35, rules: "toroidal" })).rejects.toThrow("takes n up to 32");
});

test.each([
  [{ n: 11, rules: "toroidal" }, "centre/1", 88n],
  [{ n: 12, rules: "superqueens" }, "centre/1", 156n],
  [{ n: 11, rules: "classic" }, "centre/1", 2680n],
  [{ n: 13, rules: "toroidal", queens: [[2, 3]] }, "search/1", 4524n / 13n],
])("the plain twin agrees on every unit of %j under %s", (board, name, expected) => {
  const sums = sumsOf(board, name);
  expect(sumsOf(board, name, "plainSummer")).toEqual(sums);
  expect(total(sums)).toBe(expected);
});

test("the colour split serves only the classic rules", () => {
  const board = flattenBoard({ n: 13, rules: "toroidal" });
  expect(() => makePlan(board, "colour-split/1")).toThrow("does not cover");
});

test.each([
  [{ n: 13, rules: "toroidal" }, 309, 685_880n],
  [{ n: 14, rules: "superqueens" }, 535, 1_203_780n],
])("the units of centre/1 never change: %j", (board, units, checksum) => {
  const sums = sumsOf(board, "centre/1");
  expect(sums).toHaveLength(units);
  expect(total(sums.map((sum, unit) => sum * BigInt(unit)))).toBe(checksum);
});
