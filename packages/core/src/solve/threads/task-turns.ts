import { type Attempt, Attempts } from "../attempts.js";
import { stepsPerSlice } from "../completion-search.js";
import { type SearchOutcome, openSearch, searchFor } from "../open-search.js";
import type { Pausable } from "../pausable.js";
import { type Remainder, cutDown, fillBoard } from "../remainder.js";
import type { SolveRequest } from "../solver.js";
import { SharedSearch, type Subtree } from "./shared-search.js";
import { type Orders, type Turn, type TurnReport, reportOfGift } from "./turn.js";

interface HeldTask {
  id: number;
  work: Pausable<SearchOutcome>;
  /** The time spent on it so far. */
  ms: number;
}

/** Attempts come first, since one may give the answer. The subtree fills the time between them. */
export class TaskTurns {
  private readonly request: SolveRequest;
  private readonly remainder: Remainder;
  private readonly maker: Attempts;
  private attempts: HeldTask[] = [];
  private subtrees: HeldTask[] = [];
  private shared: SharedSearch | undefined;
  private attemptMs: number | undefined;

  constructor(request: SolveRequest) {
    this.request = request;
    // There are only tasks for a board whose own queens can stand.
    this.remainder = cutDown(request.board) as Remainder;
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
    const search = openSearch(this.remainder.afterQueens(queens));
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
    return fillBoard(this.request.board, this.remainder.rows, outcome);
  }
}
