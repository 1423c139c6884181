// What a whole search costs. The long ways are generators, so that a caller can pause them.
import { Random } from "../base/random.js";
import type { Cursor } from "./cursor.js";
import { depthFirst } from "./depth-first.js";
import { drawAlways, estimateSum, randomPath } from "./random-path.js";
import type { Counters, StepCursor } from "./steps.js";

/** The work of a whole search. */
export interface SearchCost extends Counters {
  /** The number of the last step. */
  steps: number;
  /** False if Knuth's method estimated the figures. */
  exact: boolean;
}

const NODES_BETWEEN_PAUSES = 256;

/** Visits every node below a cursor, or gives up past `mostNodes`. */
export function* countCost(
  cursor: StepCursor,
  mostNodes: number,
): Generator<void, SearchCost | undefined> {
  const cost = noCost(true);
  for (const depth of depthFirst(cursor)) {
    addNode(cost, cursor, depth, 1);
    if (cost.nodes > mostNodes) return undefined;
    if (cost.nodes % NODES_BETWEEN_PAUSES === 0) yield;
  }
  return cost;
}

/** Knuth's estimate for the nodes below a cursor. The paths are the same every time. */
export function* estimateCost(cursor: StepCursor, paths: number): Generator<void, SearchCost> {
  const cost = noCost(false);
  const random = new Random(0);
  for (let path = 0; path < paths; path++) {
    let weight = 1 / paths;
    let depth = 0;
    for (const choices of randomPath(cursor, random, drawAlways)) {
      weight *= choices;
      addNode(cost, cursor, depth++, weight);
    }
    yield;
  }
  for (const key of ["nodes", "checks", "backtracks", "solutions", "steps"] as const) {
    cost[key] = Math.round(cost[key]);
  }
  return cost;
}

/** Knuth's estimate of the nodes alone, which is much quicker. The paths are the same every time. */
export function estimateNodes(cursor: Cursor, paths: number): number {
  const random = new Random(0);
  let nodes = 0;
  for (let path = 0; path < paths; path++) nodes += estimateSum(cursor, random) / paths;
  return nodes;
}

function noCost(exact: boolean): SearchCost {
  return { nodes: 0, checks: 0, backtracks: 0, solutions: 0, steps: 0, exact };
}

/** Adds a node's own steps, `weight` times over. A lift counts with the node that it leaves. */
function addNode(cost: SearchCost, cursor: StepCursor, depth: number, weight: number): void {
  let steps = depth > 0 ? 1 : 0;
  let checks = 0;
  for (const step of cursor.steps()) {
    if (typeof step === "number" || step.kind === "lift" || step.kind === "start") continue;
    steps++;
    checks += step.checks;
  }
  cost.nodes += weight;
  cost.steps += weight * steps;
  cost.checks += weight * checks;
  if (depth > 0) cost.backtracks += weight;
  if (cursor.isSolution()) cost.solutions += weight;
}
