import { expect, test } from "vitest";
import { bruteForce } from "../src/testing/brute-force.js";
import { solveWithArrays, solveWithBitMasks } from "./faster-forms.js";

test.each([0, 1, 2, 3, 5, 6, 7, 8, 9])("the faster forms agree with brute force, n = %i", (n) => {
  expect(solveWithArrays(n)).toEqual(bruteForce({ n }));
  expect(solveWithBitMasks(n)).toEqual(bruteForce({ n }));
});
