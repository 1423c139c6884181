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
  /** `solver` is the work that one thread alone would do. `batch` goes on with the last tasks. */
  on: "solver" | "batch" | readonly Task[];
  ms: number;
  /** Whether to give away a subtree, since a thread is idle. */
  gives: boolean;
}

export interface TurnReport {
  steps: number;
  /** Work for other threads. */
  tasks: Task[];
  /** How each task ended that did so in this turn. An attempt's solution is for the whole board. */
  outcomes: SearchOutcome[];
  /** Whether the solver's search has reached what it gave away. */
  hasDoneOwnPart?: boolean | undefined;
  /** The solver's, once it has one. */
  result?: FlatResult | undefined;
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
    const { solver, tasks, shared } = this;
    // While a proof is far off, a thread with a subtree would never be free for the attempts.
    const queens = gives && shared && shared.search.share() >= PROOF_IN_SIGHT && shared.giveAway();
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

class TaskTurns {
  private readonly request: SolveRequest;
  private readonly remainder: Remainder;
  private readonly attempts: Attempts;
  private batch: Task[] = [];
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
    if (typeof on === "object") {
      this.endTask();
      this.batch = [...on];
    }
    const queens = gives && this.shared?.giveAway();
    if (queens) return reportOfGift(queens);
    const report: TurnReport = { steps: 0, tasks: [], outcomes: [] };
    while (this.batch.length > 0) {
      this.work ??= this.begin(this.batch[0]);
      const next = this.shared?.hasDoneOwnPart ? this.work.return(undefined) : this.work.next();
      if (next.done) {
        report.outcomes.push(next.value);
        this.endTask();
        if (next.value) break;
      } else {
        report.steps += next.value;
      }
      if (performance.now() >= deadline) break;
    }
    return report;
  }

  private begin(task: Task): Pausable<SearchOutcome> {
    if (task.kind !== "subtree") return this.attempt(task);
    const search = openSearch(this.remainder.afterQueens(task.queens));
    this.shared = new SharedSearch(search, task.queens);
    return searchOnce(search, Infinity);
  }

  private *attempt(attempt: Attempt): Pausable<SearchOutcome> {
    const outcome = yield* this.attempts.make(attempt);
    if (!(outcome instanceof Int32Array)) return outcome;
    return fillBoard(this.request.board, this.remainder.rows, outcome);
  }

  private endTask(): void {
    this.work?.return(undefined);
    this.work = this.shared = undefined;
    this.batch.shift();
  }
}

/** A turn that gives a subtree does nothing else, since a thread is waiting for it. */
function reportOfGift(queens: Subtree): TurnReport {
  return { steps: 0, tasks: [{ kind: "subtree", queens }], outcomes: [] };
}
