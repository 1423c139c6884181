import { setImmediate } from "node:timers/promises";
import { type CountPlan, sumUnits } from "@queenside/core/counting";
import { UnrecoverableError, Worker } from "bullmq";
import type { Connection } from "./connection.js";
import { type Answer, type JobChecks, jobChecks } from "./messages.js";
import { HEARTBEAT_MS, bestEffort } from "./timing.js";

export interface ConsumerOptions {
  threads: number;
  onUnit: () => void;
  /** Called when this machine cannot do the work, such as for lack of memory. */
  onFault: (error: unknown) => void;
}

/** Takes one count's jobs from its queue. Sums are made on other threads, so job locks keep renewing. */
export class JobConsumer {
  private readonly plan: CountPlan;
  private readonly connection: Connection;
  private readonly options: ConsumerOptions;
  private readonly checks: JobChecks;
  private readonly worker: Worker<unknown, Answer>;
  private readonly running = new Set<AbortController>();
  private ending = false;

  constructor(connection: Connection, plan: CountPlan, options: ConsumerOptions) {
    this.connection = connection;
    this.plan = plan;
    this.options = options;
    this.checks = jobChecks(plan);
    this.worker = new Worker(this.checks.countId, (job) => this.answer(job.data), {
      ...connection.queueOptions,
      concurrency: options.threads,
      runRetryDelay: HEARTBEAT_MS,
    });
    // BullMQ would ask a refusing server again at once. Other errors cost one job, which is redone.
    this.worker.on("error", (error) => {
      if (connection.report(error)) void this.worker.pause(true);
    });
  }

  /** Takes jobs again, if a refusal had stopped that. */
  resume(): void {
    if (this.worker.isPaused()) void this.worker.resume();
  }

  /** Stops at once, and hands in the units that are done. */
  async end(): Promise<void> {
    this.ending = true;
    await this.worker.pause(true);
    for (const controller of this.running) controller.abort();
    // Commands run in order, so once the ping is answered, so are the results sent before it.
    await setImmediate();
    await bestEffort(this.connection.redis.ping());
    await bestEffort(this.worker.close(true));
  }

  private async answer(data: unknown): Promise<Answer> {
    const task = this.checks.task(data);
    if (!task) throw new UnrecoverableError("This is not a job of this count.");
    const answer: Answer = { countId: this.checks.countId, sums: [], ms: 0 };
    if (this.ending) return answer;
    const started = performance.now();
    const controller = new AbortController();
    this.running.add(controller);
    try {
      await sumUnits(this.plan, task.units, {
        threads: 1,
        signal: controller.signal,
        onUnit: (unit, sum) => {
          answer.sums.push([unit, String(sum)]);
          answer.ms = performance.now() - started;
          this.options.onUnit();
        },
      });
    } catch (error) {
      if (!this.ending) this.options.onFault(error);
    } finally {
      this.running.delete(controller);
    }
    return answer;
  }
}
