import type { Square } from "@queenside/core";
import type { Run } from "./run.js";

/** Says which way a run must go to get somewhere: 1, -1, or 0 on arrival. */
export type Goal = (run: Run) => number;

export function toStep(step: number): Goal {
  return (run) => Math.sign(step - run.step);
}

/** The nearest solution after the step `from`, or before it. */
export function toSolution(from: number, direction: 1 | -1): Goal {
  return (run) => (run.kind === "solution" && run.step !== from ? 0 : direction);
}

/** The step that places the last queen of `path`, which must be a node of the run's tree. */
export function toNode(path: readonly Square[]): Goal {
  return ({ node, kind, column }) => {
    const here = node.path;
    for (let depth = 0; depth < Math.min(here.length, path.length); depth++) {
      if (here[depth][1] !== path[depth][1]) return Math.sign(path[depth][1] - here[depth][1]);
    }
    const isArriving = kind === "place" || kind === "start";
    if (here.length >= path.length) return isArriving && here.length === path.length ? 0 : -1;
    if (isArriving || kind === "choose") return 1;
    if (kind === "lift") return column < path[here.length][1] ? 1 : -1;
    return kind !== "exhausted" && kind !== "done" && column <= path[here.length][1] ? 1 : -1;
  };
}

/** Takes at most `most` steps. Returns whether the run is there, or can go no further. */
export function pursue(run: Run, goal: Goal, most: number): boolean {
  for (let taken = 0; taken < most; taken++) {
    const direction = goal(run);
    if (direction === 0 || !(direction > 0 ? run.forward() : run.back())) return true;
  }
  return goal(run) === 0;
}

/** Moves a rival to its last step that costs no more checks than `leader` has made. */
export function keepPace(rival: Run, leader: Run): void {
  if (leader.step === 0) return rival.restart();
  const allowed = leader.counters.checks;
  while (rival.counters.checks <= allowed && rival.forward());
  while (rival.counters.checks > allowed) rival.back();
}
