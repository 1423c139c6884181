import type { BoardLike, Square } from "@queenside/core";
import { Random } from "@queenside/core/search";
import { pause } from "../store/index.js";
import { SearchNode } from "./search-node.js";
import type { Counters } from "./run.js";
import type { StrategyName } from "./strategies.js";

/** What a whole run costs. */
export interface Work extends Counters {
  /** The number of the last step. */
  steps: number;
  /** False if the tree was too large to walk, and Knuth's method estimated the figures. */
  exact: boolean;
}

const PATHS = 500;
const MOST_WALKED = 250_000;
const SLICE_MS = 8;

/**
 * The work of one strategy on one board. It yields to the screen often, and an abort rejects.
 * Without `mayWalk` the figures are always estimated, which takes a few milliseconds.
 */
export async function measureWork(
  board: BoardLike,
  strategy: StrategyName,
  signal: AbortSignal = new AbortController().signal,
  mayWalk: boolean = true,
): Promise<Work> {
  const node = new SearchNode(board, strategy);
  if (node.isSpoilt) return { ...noWork(true), nodes: 1, steps: 1 };
  const estimated = await inSlices(estimateWork(node), signal);
  if (!mayWalk || estimated.nodes > MOST_WALKED) return estimated;
  return (await inSlices(walkTree(node), signal)) ?? estimated;
}

function noWork(exact: boolean): Work {
  return { nodes: 0, checks: 0, backtracks: 0, solutions: 0, steps: 0, exact };
}

function* estimateWork(node: SearchNode): Generator<void, Work> {
  const work = noWork(false);
  const random = new Random(0);
  for (let path = 0; path < PATHS; path++) {
    let weight = 1 / PATHS;
    for (let moves = visit(node, work, weight); moves.length > 0;) {
      weight *= moves.length;
      node.put(...moves[random.below(moves.length)]);
      moves = visit(node, work, weight);
    }
    while (node.path.length > 0) node.lift();
    yield;
  }
  for (const key of ["nodes", "checks", "backtracks", "solutions", "steps"] as const) {
    work[key] = Math.round(work[key]);
  }
  return work;
}

/** Gives up if the estimate that chose to walk was far too low. */
function* walkTree(node: SearchNode): Generator<void, Work | undefined> {
  const work = noWork(true);
  const waiting = [visit(node, work, 1)];
  while (waiting.length > 0) {
    const move = waiting[waiting.length - 1].pop();
    if (move) {
      node.put(...move);
      waiting.push(visit(node, work, 1));
      if (work.nodes > 4 * MOST_WALKED) return undefined;
      if (work.nodes % 256 === 0) yield;
    } else {
      waiting.pop();
      if (waiting.length > 0) node.lift();
    }
  }
  return work;
}

/** Adds the steps that a run takes at this node, `weight` times over, and returns its moves. */
function visit(node: SearchNode, work: Work, weight: number): Square[] {
  const moves = node.moves();
  const isRoot = node.path.length === 0;
  // Placing, leaving and lifting. The root is not placed, and its "done" stands for the lift.
  let steps = isRoot ? 2 : 3;
  let checks = isRoot ? 0 : node.placingChecks();
  if (node.isSolution()) work.solutions += weight;
  else if (node.looksAhead) {
    const chooses = node.strategy === "fewest" && moves.length > 0;
    steps += moves.length + (chooses ? 1 : 0);
    checks += moves.length + (chooses ? node.choosingChecks() : 0);
  } else {
    const row = node.nextRow();
    steps += node.n;
    for (let column = 0; column < node.n; column++) checks += node.test(row, column).checks;
  }
  work.nodes += weight;
  work.steps += weight * steps;
  work.checks += weight * checks;
  if (!isRoot) work.backtracks += weight;
  return moves;
}

async function inSlices<Result>(
  task: Generator<void, Result>,
  signal: AbortSignal,
): Promise<Result> {
  for (;;) {
    await pause(signal);
    const deadline = performance.now() + SLICE_MS;
    do {
      const next = task.next();
      if (next.done) return next.value;
    } while (performance.now() < deadline);
  }
}
