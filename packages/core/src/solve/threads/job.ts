import type { Job } from "../../parallel/job.js";
import { type Attempt, Attempts } from "../attempts.js";
import { type SearchOutcome, searchFor, stepsPerSlice } from "../completion-search.js";
import { openSearch } from "../kernel-search.js";
import { type Remainder, fillBoard, openBoard } from "../open-board.js";
import type { Pausable } from "../pausable.js";
import { type FlatResult, type SolveRequest, Solver } from "../solver.js";
import { SharedSearch, type Subtree } from "./shared-search.js";
import type { Orders, Task, TaskOutcome } from "./tasks.js";

/** A few milliseconds of one thread's work. */
export interface Turn {
  /** `solver` is the work that one thread alone would do. */
  on: "solver" | Orders;
  ms: number;
  /** Whether to give away a subtree, since a thread has none. */
  gives: boolean;
}

export interface TurnReport {
  steps: number;
  /** Work for other threads. */
  tasks: Task[];
  outcomes: TaskOutcome[];
  /** How long the thread's latest attempt took. */
  attemptMs?: number | undefined;
  /** Whether the solver's search has reached what it gave away. */
  hasDoneOwnPart?: boolean | undefined;
  /** The solver's, once it has one. */
  result?: FlatResult | undefined;
}

/** A turn that gives a subtree does nothing else, since a thread is waiting for it. */
function reportOfGift(queens: Subtree): TurnReport {
  return { steps: 0, tasks: [{ kind: "subtree", queens }], outcomes: [] };
}

/** A subtree is not worth searching until the solver's own search is this far along. */
const PROOF_IN_REACH = 1e-4;

/** One thread of a team that solves a classic board. */
export const teamJob: Job<SolveRequest, Turn, TurnReport> = {
  name: "solve-in-team",
  prepare(request) {
    let [solver, tasks]: [SolverTurns?, TaskTurns?] = [];
    return (turn) =>
      turn.on === "solver"
        ? (solver ??= new SolverTurns(request)).take(turn)
        : (tasks ??= new TaskTurns(request)).take(turn.on, turn);
  },
};

class SolverTurns {
  private readonly solver: Solver;
  private readonly tasks: Task[] = [];
  private shared: SharedSearch | undefined;

  constructor(request: SolveRequest) {
    this.solver = new Solver(request, {
      takeAttempt: (attempt) => this.tasks.push(attempt),
      shareSearch: (search) => (this.shared = new SharedSearch(search)),
    });
  }

  take({ ms, gives }: Turn): TurnReport {
    const { solver, tasks, shared } = this;
    const queens = gives && shared && shared.search.share() >= PROOF_IN_REACH && shared.giveAway();
    if (queens) return reportOfGift(queens);
    const before = solver.effort.steps;
    const result = solver.runFor(ms);
    return {
      steps: solver.effort.steps - before,
      tasks: tasks.splice(0),
      outcomes: [],
      hasDoneOwnPart: !result && this.shared?.hasDoneOwnPart,
      result,
    };
  }
}

interface HeldTask {
  id: number;
  work: Pausable<SearchOutcome>;
  /** The time spent on it so far. */
  ms: number;
}

/** Attempts come first, since one may give the answer. The subtree fills the time between them. */
class TaskTurns {
  private readonly remainder: Remainder;
  private readonly maker: Attempts;
  private attempts: HeldTask[] = [];
  private subtrees: HeldTask[] = [];
  private shared: SharedSearch | undefined;
  private attemptMs: number | undefined;

  constructor(request: SolveRequest) {
    // There are only tasks for a board whose own queens can stand.
    this.remainder = openBoard(request.board) as Remainder;
    this.maker = new Attempts(this.remainder);
  }

  take(orders: Orders, { ms, gives }: Turn): TurnReport {
    let now = performance.now();
    const deadline = now + ms;
    this.follow(orders);
    const queens = gives && this.shared?.giveAway();
    if (queens) return reportOfGift(queens);
    const report: TurnReport = { steps: 0, tasks: [], outcomes: [] };
    do {
      const queue = this.attempts.length > 0 ? this.attempts : this.subtrees;
      const [task] = queue;
      if (!task) break;
      const before = now;
      const next = task.work.next();
      now = performance.now();
      task.ms += now - before;
      if (!next.done) {
        report.steps += next.value;
        continue;
      }
      queue.shift();
      report.outcomes.push({ id: task.id, outcome: next.value });
      if (queue === this.attempts) this.attemptMs = task.ms;
      if (next.value) break;
    } while (now < deadline);
    return { ...report, attemptMs: this.attemptMs };
  }

  private follow({ keep, add }: Orders): void {
    const kept = new Set(keep);
    const isKept = ({ id }: HeldTask): boolean => kept.has(id);
    for (const task of [...this.attempts, ...this.subtrees]) {
      if (!isKept(task)) task.work.return(undefined);
    }
    this.attempts = this.attempts.filter(isKept);
    this.subtrees = this.subtrees.filter(isKept);
    for (const task of add) {
      const isSubtree = task.kind === "subtree";
      const work = isSubtree ? this.search(task.queens) : this.attempt(task);
      (isSubtree ? this.subtrees : this.attempts).push({ id: task.id, work, ms: 0 });
    }
  }

  private *search(queens: Subtree): Pausable<SearchOutcome> {
    const search = openSearch(this.remainder.afterQueens(queens)!);
    const shared = (this.shared = new SharedSearch(search, queens));
    try {
      while (!shared.hasDoneOwnPart) {
        const outcome = yield* searchFor(search, stepsPerSlice(search));
        if (outcome) return outcome;
      }
      return undefined;
    } finally {
      this.shared = undefined;
      search.close();
    }
  }

  private *attempt(attempt: Attempt): Pausable<SearchOutcome> {
    const outcome = yield* this.maker.make(attempt);
    if (!(outcome instanceof Int32Array)) return outcome;
    return fillBoard(this.remainder, outcome);
  }
}
