import { expect, test } from "vitest";
import { Player } from "./player.js";
import { strategySearch } from "./search.js";
import { storyboard } from "./storyboard.js";

async function statesOf(player, from, finish) {
  const states = [];
  const stills = storyboard(player, from, finish, new AbortController().signal);
  while (!(await stills.next()).done) states.push(player.snapshot());
  return states;
}

const framesOf = async (n, from = 0) =>
  (await statesOf(new Player(strategySearch(n, "scan")), from)).map(({ frame }) => frame);

test("a race is animated in both lanes, up to its finish", async () => {
  const player = new Player(strategySearch(8, "scan"), { rival: strategySearch(8, "ahead") });
  const states = await statesOf(player, 0, 21_890);
  expect(states).toHaveLength(100);
  expect(states[5].rivalFrame.counters.nodes).toBeGreaterThan(states[5].frame.counters.nodes);
  expect(states.at(-1)).toMatchObject({ frame: { kind: "done" }, rivalFrame: { kind: "done" } });
});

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
