import { type WorkerGroup, openWorkerGroup } from "../../parallel/worker-group.js";
import { explain } from "../reasons.js";
import { type Effort, type FlatResult, type SolveRequest, resultOf } from "../solver.js";
import { type Turn, type TurnReport, teamJob } from "./job.js";
import { TaskList } from "./task-list.js";

type Thread = WorkerGroup<Turn, TurnReport>;

/** The leader may be the thread that hands out all the turns, so its own are the shortest. */
const LEADER_TURN_MS = 3;
const HELPER_TURN_MS = 8;
/** Most boards are done in less time than a helper takes to start. */
const HELPERS_AFTER_MS = 15;
/** With more attempts than this waiting for each helper, the leader makes some too. */
const MOST_WAITING = 32;

export interface TeamOptions {
  threads: number;
  signal: AbortSignal | undefined;
  /** Makes the caller's thread the leader, which awaits this between its turns. */
  betweenTurns: (() => Promise<void>) | undefined;
}

/**
 * Threads that solve one board, and give the answer that one thread would. The leader runs the solver
 * just as it would alone, but hands out its attempts. Once a proof is in sight, idle threads take
 * subtrees from the far end of any search. They can only shorten a proof: if one of them meets a
 * solution, the leader goes on to its own.
 */
export class Team implements WorkerGroup<number, FlatResult | Effort> {
  private readonly request: SolveRequest;
  private readonly options: TeamOptions;
  private readonly threads: Thread[] = [];
  private readonly tasks = new TaskList();
  /** Wakes each idle thread. */
  private readonly idle: (() => void)[] = [];
  private readonly result: Promise<FlatResult>;
  private settle!: { resolve(result: FlatResult): void; reject(error: unknown): void };
  private isClosed = false;
  private readyHelpers = 0;
  private steps = 0;
  private leaderResult: FlatResult | undefined;
  private leaderIsDone = false;

  constructor(request: SolveRequest, options: TeamOptions) {
    this.request = request;
    this.options = options;
    this.result = new Promise((resolve, reject) => (this.settle = { resolve, reject }));
    // A failure is heard by the next `run`, if there is one.
    this.result.catch(() => {});
    this.lead(this.open(options.betweenTurns ? 0 : 1)).catch((error) => this.settle.reject(error));
  }

  /** Waits for the result, or for so many milliseconds. */
  run(ms: number): Promise<FlatResult | Effort> {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => resolve({ steps: this.steps }), ms);
      void this.result.then(resolve, reject).finally(() => clearTimeout(timer));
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
    const helpersAt = performance.now() + HELPERS_AFTER_MS;
    while (!this.isClosed) {
      const hasAnswer = this.leaderResult !== undefined || tasks.hasSolution;
      const isFree = hasAnswer || (this.leaderIsDone && !tasks.isSolvable);
      if (isFree || tasks.attemptsWaiting > MOST_WAITING * this.readyHelpers) {
        await this.takeTask(leader, true);
      } else {
        const report = await this.takeTurn(leader, "solver", LEADER_TURN_MS);
        this.leaderResult = report.result;
        this.leaderIsDone = report.isDone;
        this.review();
        await options.betweenTurns?.();
      }
      const wantsHelpers = !this.isClosed && performance.now() >= helpersAt;
      while (wantsHelpers && this.threads.length < options.threads) {
        this.help(this.open(1)).catch((error) => this.settle.reject(error));
      }
    }
  }

  private async help(helper: Thread): Promise<void> {
    // No task should have to wait for a worker to start.
    await helper.run({ on: "task", ms: 0, gives: false });
    this.readyHelpers++;
    while (!this.isClosed) await this.takeTask(helper, false);
  }

  /** Does the next task, or waits for news if there is none. */
  private async takeTask(thread: Thread, isLeader: boolean): Promise<void> {
    const task = this.tasks.take();
    if (!task) return new Promise((wake) => this.idle.push(wake));
    const betweenTurns = isLeader ? this.options.betweenTurns : undefined;
    const ms = betweenTurns ? LEADER_TURN_MS : HELPER_TURN_MS;
    let turn = this.takeTurn(thread, task, ms);
    for (;;) {
      // A worker always has its next turn waiting, since this thread may be busy when one ends.
      const next = betweenTurns ? undefined : this.takeTurn(thread, "task", ms);
      next?.catch(() => {});
      const { isDone, outcome } = await turn;
      await betweenTurns?.();
      if (isDone) this.tasks.finish(task, outcome);
      if (isDone || this.isClosed || !this.tasks.isWanted(task)) return this.review();
      turn = next ?? this.takeTurn(thread, "task", ms);
    }
  }

  private async takeTurn(thread: Thread, on: Turn["on"], ms: number): Promise<TurnReport> {
    const gives = this.idle.length > 0 && !this.tasks.isSolvable;
    const report = await thread.run({ on, ms, gives });
    this.steps += report.steps;
    for (const task of report.tasks) this.tasks.add(task);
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

  private wakeIdle(): void {
    for (const wake of this.idle.splice(0)) wake();
  }
}
