import { mix } from "./probe.js";
import type { CallCounts } from "./protocol.js";
import { type Call, type Calls, fingerprint } from "./rerunner.js";

/** The first calls of the whole tree, met in the order of the search. */
export interface Walk extends CallCounts {
  calls: number;
  isWhole: boolean;
  /** A hash of the depths of the first `shapeCalls` calls, as a survey makes it. */
  shape: number;
  /** The first calls' depths and arguments, hashed. */
  fingerprints: number[];
}

export interface WalkLimits {
  shapeCalls: number;
  maxDepth: number;
  /** Asked before each call, with the number so far. */
  goesOn(calls: number): boolean;
}

export const MOST_FINGERPRINTS = 20_000;

/** Searches depth first from `root`, and backs up tidily when the limits say so. */
export function walk(runner: Calls, root: Call, limits: WalkLimits): Walk {
  const found: Walk = {
    calls: 0,
    levels: [],
    solutions: 0,
    isWhole: true,
    shape: 0,
    fingerprints: [],
  };
  let isStopped = false;
  const visit = (call: Call, depth: number): void => {
    isStopped ||= depth > limits.maxDepth || !limits.goesOn(found.calls);
    if (isStopped) return;
    if (found.calls < limits.shapeCalls) found.shape = mix(found.shape, depth);
    if (found.calls < MOST_FINGERPRINTS) found.fingerprints.push(mix(fingerprint(call), depth));
    found.calls++;
    found.levels[depth] = (found.levels[depth] ?? 0) + 1;
    if (runner.solves(call)) found.solutions++;
    runner.run(call, (child) => visit(child, depth + 1));
  };
  const restore = runner.saveArguments(root);
  visit(root, 0);
  restore();
  return { ...found, isWhole: !isStopped };
}
