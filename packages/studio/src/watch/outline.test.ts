import { STRATEGY_NAMES } from "@queenside/core/search";
import { expect, test } from "vitest";
import { frameOf } from "./frame.js";
import { pursue, toStep } from "./goals.js";
import { outlineOf } from "./outline.js";
import { Run } from "./run.js";
import { strategySearch } from "./search.js";

const flatten = (node) => [node, ...node.children.flatMap(flatten)];

function expectAgreement(run, mostUnfolded) {
  const before = frameOf(run);
  const nodes = flatten(outlineOf(run, { mostUnfolded, mostWaiting: 3 }));
  const visited = nodes.filter(({ state }) => state !== "waiting");
  const total = (amount) => visited.reduce((sum, node) => sum + amount(node), 0);
  expect(total(({ folded }) => folded?.nodes ?? 1)).toBe(run.counters.nodes);
  expect(total(({ folded, state }) => folded?.solutions ?? Number(state === "solution"))).toBe(
    run.counters.solutions,
  );
  expect(frameOf(run)).toEqual(before);
  return nodes;
}

test.each(STRATEGY_NAMES)("%s: the outline accounts for every node, both ways", (strategy) => {
  const run = new Run(strategySearch({ n: 5, blocked: [[2, 2]] }, strategy));
  while (run.forward()) expectAgreement(run, 20);
  while (run.back()) expectAgreement(run, 20);
});

test("with room enough, nothing is folded", () => {
  const run = new Run(strategySearch(8, "scan"));
  pursue(run, toStep(Infinity), Infinity);
  expect(expectAgreement(run, 2057)).toHaveLength(2057);
});

test("a long run has a small outline, with exact sizes after stepping back", () => {
  const run = new Run(strategySearch(13, "arrays"));
  for (const step of [1_000_000, 990_000]) {
    pursue(run, toStep(step), Infinity);
    expect(expectAgreement(run, 50).length).toBeLessThan(150);
  }
});

test("a folded subtree opens without moving the run, and children left out are counted", () => {
  const run = new Run(strategySearch(8, "scan"));
  pursue(run, toStep(3000), Infinity);
  const outline = (...opened) =>
    outlineOf(run, { mostUnfolded: 0, mostWaiting: 2, opened: new Set(opened) });
  expect(outline().children.map(({ moreWaiting }) => moreWaiting)).toEqual([
    undefined,
    undefined,
    undefined,
    4,
  ]);
  const { folded } = outline().children[0];
  const { children, isOpened } = outline("0").children[0];
  expect(isOpened).toBe(true);
  expect(children.reduce((sum, child) => sum + child.folded.nodes, 1)).toBe(folded.nodes);
  expect(run.number).toBe(3000);
});
