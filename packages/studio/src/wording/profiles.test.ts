import { expect, test } from "vitest";
import { describeProfile } from "./profiles.js";

const nodes = {
  estimate: "2.7360e+7",
  low: "2.7000e+7",
  high: "2.7720e+7",
  ln: Math.log(2.736e7),
  relativeError: 0.007,
  reliable: true,
};
const profile = {
  functions: ["count"],
  otherFunctions: [],
  seed: 1,
  trials: 5000,
  nodes,
  levels: [nodes],
  time: { ms: 2000, lowMs: 1900, highMs: 2100 },
  realRun: { calls: 114, ms: 3, finished: true },
};

test("a prediction gives the calls and the time, each with its interval", () => {
  expect(describeProfile({ ...profile, stopsEarly: true })).toMatchObject({
    headline: "About 27,400,000 calls of count, taking about 2.0 s",
    figures: [{ interval: "27,000,000 to 27,700,000 (±1.3%)" }, { interval: "1.9 s to 2.1 s" }],
    warning: undefined,
    notes: [expect.stringMatching(/whole tree.*it made 114 calls/)],
  });
});

test("uneven paths are said to be so, and a doubt leaves the figures out", () => {
  const uneven = { ...nodes, reliable: false, warning: "uneven-trials" };
  expect(describeProfile({ ...profile, nodes: uneven })).toMatchObject({
    headline: expect.stringMatching(/^Perhaps/),
    warning: expect.stringMatching(/^Not reliable/),
  });
  expect(describeProfile({ ...profile, doubt: { message: "A memo." } })).toMatchObject({
    headline: "No prediction for count",
    basis: "Run for real, it made 114 calls in 3 ms",
    figures: [],
    levels: [],
    warning: "Not reliable. A memo.",
  });
});
