import { randomUUID } from "node:crypto";
import type { CountPlan, UnitStore } from "@queenside/core/counting";
import { type Job, Queue } from "bullmq";
import type { Connection } from "./connection.js";
import { type JobChecks, type Task, jobChecks } from "./messages.js";
import { Pace } from "./pace.js";

const SPARE_JOBS = 32;
const JOBS_FOR_EACH_THREAD = 3;
const JOBS_AT_ONCE = 2000;

/** A count, the units that it lacks, and where their sums go. */
export interface Assignment {
  plan: CountPlan;
  units: Iterable<number>;
  store: UnitStore;
}

interface Outstanding {
  units: number[];
  firstSeenActive?: number;
}

/**
 * Keeps a window of jobs in the queue, and stores their answers. The store alone says what is done,
 * so anything in Redis may vanish, come twice or be junk: its units are dealt again.
 */
export class Dispatcher {
  readonly pace = new Pace();
  /** How many jobs and results were thrown away. */
  junk = 0;
  private readonly plan: CountPlan;
  private readonly store: UnitStore;
  private readonly checks: JobChecks;
  private readonly queue: Queue<Task, unknown>;
  /** The units that were never dealt, which are too many to list, and those to deal again. */
  private readonly fresh: Iterator<number>;
  private readonly returned: number[] = [];
  /** The units that are in jobs. */
  private readonly held = new Set<number>();
  private readonly jobs = new Map<string, Outstanding>();
  private stopped = false;

  constructor(connection: Connection, { plan, units, store }: Assignment) {
    this.plan = plan;
    this.store = store;
    this.checks = jobChecks(plan);
    this.fresh = units[Symbol.iterator]();
    this.queue = new Queue(this.checks.countId, {
      ...connection.queueOptions,
      streams: { events: { maxLen: 100 } },
    });
    this.queue.on("error", () => {}); // The connection reports these.
  }

  /** Stores the answers that have come, and clears their jobs away. */
  async collect(): Promise<void> {
    const ids = await this.queue.getRanges(["completed", "failed"], 0, JOBS_AT_ONCE, true);
    const jobs = await Promise.all(ids.map((id) => this.fetch(id)));
    if (this.stopped) return;
    jobs.forEach((job, index) => {
      const task = this.checks.task(job?.data);
      const answer = task && this.checks.answer(job?.returnvalue, task);
      if (answer) {
        for (const [unit, sum] of answer.sums) {
          if (!this.store.has(unit)) this.store.add(unit, BigInt(sum), this.plan.scheme);
        }
        this.pace.learn(answer.sums.length, answer.ms);
      } else if (job?.failedReason === undefined || !task) this.junk++;
      this.forget(ids[index]);
    });
    await Promise.all(ids.map((id) => this.queue.remove(id)));
  }

  /** Fills the window. */
  async deal(threads: number): Promise<void> {
    const window = SPARE_JOBS + JOBS_FOR_EACH_THREAD * threads;
    const added: Parameters<typeof this.queue.addBulk>[0] = [];
    while (this.jobs.size < window && added.length < JOBS_AT_ONCE) {
      const units = this.take(this.pace.jobSize(this.undealt(), window));
      if (units.length === 0) break;
      const jobId = randomUUID();
      this.jobs.set(jobId, { units });
      added.push({ name: "sum", data: { countId: this.checks.countId, units }, opts: { jobId } });
    }
    if (added.length > 0) await this.queue.addBulk(added);
  }

  /** Squares what is thought to be queued with what is. */
  async reconcile(): Promise<void> {
    const present = new Set(
      await this.queue.getRanges(["wait", "active", "completed", "failed"], 0, -1),
    );
    for (const id of this.jobs.keys()) if (!present.has(id)) this.forget(id);
    await Promise.all([...present].filter((id) => !this.jobs.has(id)).map((id) => this.adopt(id)));
    if (this.undealt() <= 0 && (await this.queue.getWaitingCount()) === 0)
      await this.reassignLateJobs();
  }

  /** Removes the queue from Redis. */
  async clear(): Promise<void> {
    await this.queue.obliterate({ force: true });
  }

  /** After this the store is left alone, even by a call that is still waiting for Redis. */
  async stop(): Promise<void> {
    this.stopped = true;
    await this.queue.close();
  }

  private undealt(): number {
    return this.plan.units - this.store.size - this.held.size;
  }

  /** Up to `most` units that are neither done nor in a job. They are held from now on. */
  private take(most: number): number[] {
    const units: number[] = [];
    while (units.length < most) {
      const unit = this.returned.pop() ?? (this.fresh.next().value as number | undefined);
      if (unit === undefined) break;
      if (this.held.has(unit) || this.store.has(unit)) continue;
      this.held.add(unit);
      units.push(unit);
    }
    return units;
  }

  /** Those of the units that are not done will be dealt again. */
  private release(units: readonly number[]): void {
    for (const unit of units) {
      if (this.held.delete(unit) && !this.store.has(unit)) this.returned.push(unit);
    }
  }

  /** Takes on an earlier coordinator's job. */
  private async adopt(id: string): Promise<void> {
    const task = this.checks.task((await this.fetch(id))?.data);
    if (task) {
      this.jobs.set(id, { units: task.units });
      for (const unit of task.units) this.held.add(unit);
    } else if ((await this.queue.remove(id)) === 1) this.junk++;
  }

  /** At the end, deals late jobs' units again, rather than wait for a slow, hung or dead worker. */
  private async reassignLateJobs(): Promise<void> {
    const now = performance.now();
    for (const id of await this.queue.getRanges(["active"], 0, -1)) {
      const job = this.jobs.get(id);
      if (!job) continue;
      job.firstSeenActive ??= now;
      if (now - job.firstSeenActive < this.pace.patienceMs(job.units.length)) continue;
      this.release(job.units);
      job.units = [];
    }
  }

  private forget(id: string): void {
    this.release(this.jobs.get(id)?.units ?? []);
    this.jobs.delete(id);
  }

  private async fetch(id: string): Promise<Job<unknown, unknown> | undefined> {
    try {
      return await this.queue.getJob(id);
    } catch (error) {
      if (error instanceof SyntaxError) return undefined; // Its data is not JSON.
      throw error;
    }
  }
}
