import type { SearchOutcome } from "../open-search.js";
import type { FlatResult } from "../solver.js";
import type { Subtree } from "./shared-search.js";
import type { NumberedTask, Task } from "./task-list.js";

/** A few milliseconds of one thread's work. */
export interface Turn {
  /** `solver` is the work that one thread alone would do. */
  on: "solver" | Orders;
  ms: number;
  /** Whether to give away a subtree, since a thread has none. */
  gives: boolean;
}

/** A thread's tasks from now on: those of its old ones with these ids, and some new ones. */
export interface Orders {
  keep: readonly number[];
  add: readonly NumberedTask[];
}

export interface TurnReport {
  steps: number;
  /** Work for other threads. */
  tasks: Task[];
  /** The tasks that ended in this turn. An attempt's solution is for the whole board. */
  outcomes: { id: number; outcome: SearchOutcome }[];
  /** How long the thread's latest attempt took. */
  attemptMs?: number | undefined;
  /** Whether the solver's search has reached what it gave away. */
  hasDoneOwnPart?: boolean | undefined;
  /** The solver's, once it has one. */
  result?: FlatResult | undefined;
}

/** A turn that gives a subtree does nothing else, since a thread is waiting for it. */
export function reportOfGift(queens: Subtree): TurnReport {
  return { steps: 0, tasks: [{ kind: "subtree", queens }], outcomes: [] };
}
