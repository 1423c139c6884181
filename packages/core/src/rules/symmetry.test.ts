import { expect, test } from "vitest";
import { bruteForce } from "../testing/brute-force.js";
import { squareName } from "../board/squares.js";
import { SYMMETRIES, isFundamental, transformSolution } from "./symmetry.js";

test("the 92 solutions of n = 8 are the images of 12", () => {
  const all = bruteForce({ n: 8 });
  const fundamental = all.filter(isFundamental);
  const images = fundamental.flatMap((columns) =>
    SYMMETRIES.map((symmetry) => transformSolution(columns, symmetry).join()),
  );
  expect(fundamental).toHaveLength(12);
  expect(new Set(images)).toEqual(new Set(all.map(String)));
});

test("a quarter turn takes the top left corner to the top right", () => {
  expect(transformSolution([0, 2, 4, 1, 3], SYMMETRIES[1])).toEqual([4, 1, 3, 0, 2]);
});

test("squares have chess names up to n = 26, and numbers from 1 above", () => {
  expect([squareName(8, [7, 0]), squareName(26, [0, 25]), squareName(27, [0, 26])]).toEqual([
    "a1",
    "z26",
    "(row 1, column 27)",
  ]);
});
