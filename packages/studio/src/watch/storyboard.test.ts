import { expect, test } from "vitest";
import { strategySearch } from "./search.js";
import { storyboard } from "./storyboard.js";

async function framesOf(n, from = 0) {
  const frames = [];
  const options = { mostUnfolded: 0, mostWaiting: 0 };
  const scenes = storyboard(strategySearch(n, "scan"), from, options, new AbortController().signal);
  for await (const { frame } of scenes) frames.push(frame);
  return frames;
}

test("a short run is animated step by step, from where it stands", async () => {
  const steps = (await framesOf(4, 105)).map(({ step }) => step);
  expect(steps).toEqual([105, 106, 107, 108, 109, 110]);
});

test("a long run shows only its moves, and ends on the last solution in reach", async () => {
  const frames = await framesOf(8);
  expect(new Set(frames.map(({ kind }) => kind))).toEqual(
    new Set(["start", "place", "lift", "solution"]),
  );
  expect(frames.at(-1)).toMatchObject({ kind: "solution", counters: { solutions: 2 } });
});
