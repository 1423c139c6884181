import { warmUpWorkers } from "../../parallel/pool.js";
import { type WorkerGroup, openWorkerGroup } from "../../parallel/worker-group.js";
import { explain } from "../reasons.js";
import { type Effort, type FlatResult, type SolveRequest, resultOf } from "../solver.js";
import { type Turn, type TurnReport, teamJob } from "./job.js";
import { Assignment, TaskList } from "./tasks.js";

type Thread = WorkerGroup<Turn, TurnReport>;

/** The leader may be the thread that hands out all the turns, so its own are the shortest. */
const LEADER_TURN_MS = 3;
const HELPER_TURN_MS = 8;
/** A helper holds attempts for so long, in case this thread is slow to send it more. */
const ATTEMPTS_AHEAD_MS = 3 * HELPER_TURN_MS;

export interface TeamOptions {
  threads: number;
  signal: AbortSignal | undefined;
  /** Makes the caller's thread the leader, which awaits this between its turns. */
  betweenTurns: (() => Promise<void>) | undefined;
}

/**
 * Threads that solve one board, and give the answer that one thread would. The leader runs the solver
 * just as it would alone, but hands out its attempts. Once a proof is in reach, threads also take
 * subtrees from the far end of any search. They can only shorten a proof: if one of them meets a
 * solution, the leader goes on to its own.
 */
export class Team implements WorkerGroup<number, Effort> {
  private readonly threads: Thread[] = [];
  private readonly tasks = new TaskList();
  /** One for each helper that has started. */
  private readonly helpers: Assignment[] = [];
  /** Wakes each idle thread. */
  private readonly idle: (() => void)[] = [];
  private readonly result: Promise<FlatResult>;
  private settle!: { resolve(result: FlatResult): void; reject(error: unknown): void };
  private isClosed = false;
  private steps = 0;
  private leaderResult: FlatResult | undefined;
  private leaderIsDone = false;
  private leaderIsIdle = false;

  constructor(
    private readonly request: SolveRequest,
    private readonly options: TeamOptions,
  ) {
    this.result = new Promise((resolve, reject) => (this.settle = { resolve, reject }));
    // A failure is heard by the next `run`, if there is one.
    this.result.catch(() => {});
    if (!options.betweenTurns) warmUpWorkers(options.threads);
    this.lead(this.open(options.betweenTurns ? 0 : 1)).catch((error) => this.settle.reject(error));
  }

  /** Waits for the result, or for so many milliseconds. */
  run(ms: number): Promise<Effort> {
    return new Promise((resolve, reject) => {
      const answer = (result?: FlatResult): void => resolve({ steps: this.steps, result });
      const timer = setTimeout(() => answer(), ms);
      void this.result.then(answer, reject).finally(() => clearTimeout(timer));
    });
  }

  close(): void {
    this.isClosed = true;
    for (const thread of this.threads) thread.close();
  }

  private open(workers: 0 | 1): Thread {
    const { signal } = this.options;
    const thread = openWorkerGroup(teamJob, this.request, { threads: workers, signal });
    this.threads.push(thread);
    return thread;
  }

  private async lead(leader: Thread): Promise<void> {
    const { tasks, options } = this;
    const own = new Assignment(tasks);
    while (!this.isClosed) {
      const hasAnswer = this.leaderResult !== undefined || tasks.hasSolution;
      const isFree = hasAnswer || (this.leaderIsDone && !tasks.isSolvable);
      // Waiting attempts outrank the solver's next steps, but each helper is left one.
      const hasBacklog = tasks.waiting.attempts.size > this.helpers.length;
      const orders = own.update({
        attempts: Number(isFree || hasBacklog),
        subtrees: isFree ? 1 : 0,
      });
      this.leaderIsIdle = isFree && !orders;
      if (this.leaderIsIdle) {
        await this.news();
        continue;
      }
      const report = await this.takeTurn(leader, orders ?? "solver", LEADER_TURN_MS);
      own.finish(report.outcomes);
      if (!orders) {
        this.leaderResult = report.result;
        this.leaderIsDone = report.hasDoneOwnPart ?? false;
      }
      this.review();
      while (!this.isClosed && this.threads.length < options.threads) {
        this.help(this.open(1)).catch((error) => this.settle.reject(error));
      }
      await options.betweenTurns?.();
    }
  }

  private async help(helper: Thread): Promise<void> {
    // No task should have to wait for a worker to start.
    await helper.run({ on: { keep: [], add: [] }, ms: 0, gives: false });
    const assignment = new Assignment(this.tasks);
    this.helpers.push(assignment);
    let attempts = 1;
    const takeTurns = async (): Promise<void> => {
      while (!this.isClosed) {
        const orders = assignment.update({ attempts, subtrees: 1 });
        if (!orders) {
          await this.news();
          continue;
        }
        const { outcomes, attemptMs } = await this.takeTurn(helper, orders, HELPER_TURN_MS);
        if (attemptMs) attempts = Math.ceil(ATTEMPTS_AHEAD_MS / attemptMs);
        assignment.finish(outcomes);
        this.review();
      }
    };
    // A helper always has its next turn waiting, since this thread may be busy when one ends.
    await Promise.all([takeTurns(), takeTurns()]);
  }

  private async takeTurn(thread: Thread, on: Turn["on"], ms: number): Promise<TurnReport> {
    const { tasks } = this;
    const isWanted = this.leaderIsIdle || this.helpers.some(({ hasSubtree }) => !hasSubtree);
    const gives = isWanted && tasks.waiting.subtrees.size === 0 && !tasks.isSolvable;
    const report = await thread.run({ on, ms, gives });
    this.steps += report.steps;
    for (const task of report.tasks) tasks.add(task);
    if (report.tasks.length > 0) this.wakeIdle();
    return report;
  }

  private review(): void {
    const result = this.verdict();
    if (result) {
      this.settle.resolve(result);
      this.isClosed = true;
    }
    if (this.tasks.isSolvable || this.leaderResult) this.wakeIdle();
  }

  private verdict(): FlatResult | undefined {
    const { tasks, leaderResult, request } = this;
    if (leaderResult?.status === "impossible") return leaderResult;
    if (tasks.isRefuted || (this.leaderIsDone && tasks.subtreesAreEmpty)) {
      return resultOf(request, explain(request.board, "exhausted"));
    }
    if (tasks.earlierAttemptsRemain) return undefined;
    return tasks.solution ? resultOf(request, tasks.solution) : leaderResult;
  }

  /** Waits until there may be something to do. */
  private news(): Promise<void> {
    return new Promise((wake) => this.idle.push(wake));
  }

  private wakeIdle(): void {
    for (const wake of this.idle.splice(0)) wake();
  }
}
