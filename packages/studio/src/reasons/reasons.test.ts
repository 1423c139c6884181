import { expect, it } from "vitest";
import { describeWeights, weightAt } from "./index.js";
import { reasonScene } from "./scene.js";

const weights = {
  rows: [-1, 0, 0, 0],
  columns: [0, -2, 0, 0],
  rising: [0, 0, 0, 0, 0, 1, 0],
  falling: [0, 1, 0, 0, 0, 0, 0],
};

it("draws and names each line that has a weight", () => {
  const reason = { code: "line-weights", message: "", weights };
  const { strokes, tags } = reasonScene(4, reason);
  expect(strokes).toMatchObject([
    { from: [0, 1], to: [3, 1], tone: "bad", weight: "band" },
    { from: [0, 0], to: [0, 3], tone: "bad", weight: "band" },
    { from: [3, 2], to: [2, 3], tone: "accent", weight: "wide" },
    { from: [0, 2], to: [1, 3], tone: "accent", weight: "wide" },
  ]);
  expect(tags.map(({ text }) => text)).toEqual(["−2", "−1", "+1", "+1"]);
  expect([weightAt(weights, [0, 1]), weightAt(weights, [0, 2])]).toEqual([-3, 0]);
  expect(describeWeights(4, reason)).toEqual([
    "Rows: 4 = -1.",
    "Columns: b = -2.",
    "Rising diagonals, by their left ends: c1 = 1.",
    "Falling diagonals, by their left ends: c4 = 1.",
    "Every other line weighs 0.",
  ]);
});

it("marks the many lines as needing, and the few as offering", () => {
  const { strokes } = reasonScene(5, { code: "too-few-rows", rows: [0], columns: [0, 1] });
  expect(strokes.map(({ to, tone }) => `${to} ${tone}`)).toEqual([
    "4,0 bad",
    "4,1 bad",
    "0,4 accent",
  ]);
});

it("draws nothing for a reason without a witness", () => {
  expect(reasonScene(3, { code: "exhausted", message: "" })).toEqual({});
});
