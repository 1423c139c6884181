import { expect, test } from "vitest";
import { describeVerdict } from "./index.js";

test.each([
  [{ 1: false, 2: true, 4: true, 5: true, 6: true }, ["It is right for n = 4 to 6."]],
  [{ 3: false, 4: true }, ["It is right for n = 4."]],
  [{ 1: false, 4: true, 5: false }, []],
  [{ 1: false, 2: true }, []],
])("a failure on a small board names only the larger sizes that ran: %j", (passes, details) => {
  const sizes = Object.entries(passes).map(([n, passed]) => ({ n: Number(n), passed }));
  const diagnosis = { code: "crash", message: "Too small." };
  expect(describeVerdict({ failedAt: sizes[0].n, sizes, diagnosis })).toEqual([
    `At n = ${sizes[0].n}: Too small.`,
    ...details,
  ]);
});
