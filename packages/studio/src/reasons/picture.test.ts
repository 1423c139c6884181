import { expect, it } from "vitest";
import { describeWeights, pictureOfReason } from "./index.js";

const weights = {
  rows: [-1, 0, 0, 0],
  columns: [0, -2, 0, 0],
  rising: [0, 0, 0, 0, 0, 1, 0],
  falling: [0, 1, 0, 0, 0, 0, 0],
};

it("draws and names each line that has a weight", () => {
  const reason = { code: "line-weights", message: "", weights };
  const picture = pictureOfReason(4, reason);
  expect(picture.lines).toEqual([
    { kind: "row", from: [0, 0], to: [0, 3], mark: "needs", weight: -1 },
    { kind: "column", from: [0, 1], to: [3, 1], mark: "needs", weight: -2 },
    { kind: "rising", from: [3, 2], to: [2, 3], mark: "offers", weight: 1 },
    { kind: "falling", from: [0, 2], to: [1, 3], mark: "offers", weight: 1 },
  ]);
  expect([picture.weightAt(0, 1), picture.weightAt(0, 2)]).toEqual([-3, 0]);
  expect(describeWeights(4, reason)).toEqual([
    "Rows: 4 = -1.",
    "Columns: b = -2.",
    "Rising diagonals, by their left ends: c1 = 1.",
    "Falling diagonals, by their left ends: c4 = 1.",
    "Every other line weighs 0.",
  ]);
});

it("marks the many lines as needing, and the few as offering", () => {
  const picture = pictureOfReason(5, { code: "too-few-rows", rows: [0], columns: [0, 1] });
  expect(picture.lines.map(({ mark }) => mark)).toEqual(["offers", "needs", "needs"]);
});

it("has no picture for a reason without a witness", () => {
  expect(pictureOfReason(3, { code: "exhausted", message: "" })).toBeUndefined();
});
