import { estimateCost } from "@queenside/core/search";
import type { Run } from "./run.js";
import type { Route } from "./subtree-sizes.js";

/** Says which way a run must go to get somewhere: 1, -1, or 0 on arrival. */
export type Goal = (run: Run) => number;

const PATHS_FOR_A_DISTANCE = 30;

export function toStep(step: number): Goal {
  return (run) => Math.sign(step - run.number);
}

/** The nearest solution after the step `from`, or before it. */
export function toSolution(from: number, direction: 1 | -1): Goal {
  return (run) => (run.step.kind === "solution" && run.number !== from ? 0 : direction);
}

/** The step that arrives at a node of the run's tree. At a solution, the one that records it. */
export function toNode(target: Route): Goal {
  return (run) => {
    const { route } = run;
    for (let depth = 0; depth < Math.min(route.length, target.length); depth++) {
      if (route[depth] !== target[depth]) return Math.sign(target[depth] - route[depth]);
    }
    if (route.length > target.length) return -1;
    if (route.length < target.length) return run.childrenDone <= target[route.length] ? 1 : -1;
    return Math.sign((run.cursor.isSolution() ? 1 : 0) - run.placeInNode);
  };
}

/** About how many steps lie before a node that is still to come, by Knuth's method. */
export function stepsAhead(run: Run, target: Route): number {
  if (toNode(target)(run) <= 0) return 0;
  const fork = target.findIndex((child, depth) => child !== run.route[depth]);
  if (fork < 0) return 0;
  const cursor = run.search.createCursor();
  for (const child of target.slice(0, fork)) cursor.enter(child);
  const between = target[fork] - (run.route[fork] ?? run.childrenDone);
  if (between === 0) return 0;
  const estimating = estimateCost(cursor, PATHS_FOR_A_DISTANCE);
  for (;;) {
    const next = estimating.next();
    if (next.done) return (next.value.steps * between) / cursor.childCount();
  }
}

/** Takes at most `most` steps. Returns whether the run is there, or can go no further. */
export function pursue(run: Run, goal: Goal, most: number): boolean {
  for (let taken = 0; taken < most; taken++) {
    const direction = goal(run);
    if (direction === 0 || !(direction > 0 ? run.forward() : run.back())) return true;
  }
  return goal(run) === 0;
}
