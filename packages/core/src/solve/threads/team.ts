import { warmUpWorkers } from "../../parallel/pool.js";
import { type WorkerGroup, openWorkerGroup } from "../../parallel/worker-group.js";
import { explain } from "../reasons.js";
import { type Effort, type FlatResult, type SolveRequest, resultOf } from "../solver.js";
import { type Task, type Turn, type TurnReport, teamJob } from "./job.js";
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
    if (!options.betweenTurns) warmUpWorkers(options.threads);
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
        const batch = tasks.take(1);
        await (batch.length > 0 ? this.work(leader, batch, options.betweenTurns) : this.news());
      } else {
        const report = await this.takeTurn(leader, "solver", LEADER_TURN_MS);
        this.leaderResult = report.result;
        this.leaderIsDone = report.hasDoneOwnPart ?? false;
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
    await helper.run({ on: "batch", ms: 0, gives: false });
    this.readyHelpers++;
    let batchSize = 1;
    while (!this.isClosed) {
      const batch = this.tasks.take(batchSize);
      if (batch.length === 0) await this.news();
      // A batch should last two turns, or the helper would mostly wait for this thread to answer.
      else batchSize = Math.ceil((2 * batch.length) / (await this.work(helper, batch)));
    }
  }

  /** Does tasks for as long as any is wanted, and gives the number of turns that took. */
  private async work(
    thread: Thread,
    batch: readonly Task[],
    betweenTurns?: () => Promise<void>,
  ): Promise<number> {
    const ms = betweenTurns ? LEADER_TURN_MS : HELPER_TURN_MS;
    const unfinished = [...batch];
    let turn = this.takeTurn(thread, batch, ms);
    for (let turns = 1; ; turns++) {
      // A worker always has its next turn waiting, since this thread may be busy when one ends.
      const next = betweenTurns ? undefined : this.takeTurn(thread, "batch", ms);
      next?.catch(() => {});
      const { outcomes } = await turn;
      await betweenTurns?.();
      for (const outcome of outcomes) this.tasks.finish(unfinished.shift()!, outcome);
      this.review();
      if (this.isClosed || !unfinished.some((task) => this.tasks.isWanted(task))) return turns;
      turn = next ?? this.takeTurn(thread, "batch", ms);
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

  /** Waits until there may be something to do. */
  private news(): Promise<void> {
    return new Promise((wake) => this.idle.push(wake));
  }

  private wakeIdle(): void {
    for (const wake of this.idle.splice(0)) wake();
  }
}
