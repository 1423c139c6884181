import type { Job } from "../../parallel/job.js";
import { type SolveRequest, Solver } from "../solver.js";
import { SharedSearch } from "./shared-search.js";
import type { Task } from "./task-list.js";
import { TaskTurns } from "./task-turns.js";
import { type Turn, type TurnReport, reportOfGift } from "./turn.js";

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
