import type { Job } from "../../parallel/job.js";
import { type Attempt, Attempts } from "../attempts.js";
import { PROOF_IN_SIGHT } from "../complete.js";
import { type SearchOutcome, openSearch, searchOnce } from "../open-search.js";
import type { Pausable } from "../pausable.js";
import { type Remainder, cutDown, fillBoard } from "../remainder.js";
import { type FlatResult, type SolveRequest, Solver } from "../solver.js";
import { SharedSearch, type Subtree } from "./shared-search.js";

export type Task = Attempt | { kind: "subtree"; queens: Subtree };

/** A few milliseconds of one thread's work. */
export interface Turn {
  /** `solver` is the work that one thread alone would do. `task` goes on with the last one. */
  on: "solver" | "task" | Task;
  ms: number;
  /** Whether to give away a subtree, since a thread is idle. */
  gives: boolean;
}

export interface TurnReport {
  steps: number;
  /** Work for other threads. */
  tasks: Task[];
  /** Whether the task has ended, or the solver's search has reached what it gave away. */
  isDone: boolean;
  /** The solver's, once it has one. */
  result?: FlatResult | undefined;
  /** How the task ended. An attempt's solution is for the whole board. */
  outcome?: SearchOutcome;
}

/** One thread of a team that solves a classic board. */
export const teamJob: Job<SolveRequest, Turn, TurnReport> = {
  name: "solve-in-team",
  prepare(request) {
    let [solver, tasks]: [SolverTurns?, TaskTurns?] = [];
    return (turn) =>
      turn.on === "solver"
        ? (solver ??= new SolverTurns(request)).take(turn)
        : (tasks ??= new TaskTurns(request)).take(turn);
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
    const { solver, tasks } = this;
    const before = solver.effort.steps;
    const result = solver.runFor(ms);
    const shared = result ? undefined : this.shared;
    // While a proof is far off, a thread with a subtree would never be free for the attempts.
    const queens = gives && shared && shared.search.share() >= PROOF_IN_SIGHT && shared.giveAway();
    if (queens) tasks.push({ kind: "subtree", queens });
    const isDone = shared?.hasDoneOwnPart ?? false;
    return { steps: solver.effort.steps - before, tasks: tasks.splice(0), isDone, result };
  }
}

class TaskTurns {
  private readonly request: SolveRequest;
  private readonly remainder: Remainder;
  private readonly attempts: Attempts;
  private work: Pausable<SearchOutcome> | undefined;
  private shared: SharedSearch | undefined;

  constructor(request: SolveRequest) {
    this.request = request;
    // There are only tasks for a board whose own queens can stand.
    this.remainder = cutDown(request.board) as Remainder;
    this.attempts = new Attempts(this.remainder);
  }

  take({ on, ms, gives }: Turn): TurnReport {
    const deadline = performance.now() + ms;
    if (typeof on === "object") this.begin(on);
    let steps = 0;
    while (this.work && !this.shared?.hasDoneOwnPart) {
      const next = this.work.next();
      if (next.done) return { steps, ...this.end(), outcome: next.value };
      steps += next.value;
      if (performance.now() < deadline) continue;
      const queens = gives && this.shared?.giveAway();
      return { steps, tasks: queens ? [{ kind: "subtree", queens }] : [], isDone: false };
    }
    return { steps, ...this.end() };
  }

  private begin(task: Task): void {
    this.end();
    if (task.kind === "subtree") {
      const search = openSearch(this.remainder.afterQueens(task.queens));
      this.shared = new SharedSearch(search, task.queens);
      this.work = searchOnce(search, Infinity);
    } else {
      this.work = this.attempt(task);
    }
  }

  private *attempt(attempt: Attempt): Pausable<SearchOutcome> {
    const outcome = yield* this.attempts.make(attempt);
    if (!(outcome instanceof Int32Array)) return outcome;
    return fillBoard(this.request.board, this.remainder.rows, outcome);
  }

  private end(): Pick<TurnReport, "tasks" | "isDone"> {
    this.work?.return(undefined);
    this.work = this.shared = undefined;
    return { tasks: [], isDone: true };
  }
}
