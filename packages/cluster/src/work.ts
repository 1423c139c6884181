import { randomUUID } from "node:crypto";
import { hostname } from "node:os";
import { QueensideError } from "@queenside/core";
import { planOfHeader } from "@queenside/core/checkpoint";
import { resolveThreads } from "@queenside/core/counting";
import { Connection } from "./connection.js";
import { ClusterError } from "./errors.js";
import type { Announcement } from "./messages.js";
import { SharedState } from "./shared-state.js";
import { JobConsumer } from "./job-consumer.js";
import { HEARTBEAT_MS, bestEffort, pause, unlessAborted } from "./timing.js";
import type { WorkOptions, WorkerInfo } from "./types.js";

const LOOK_FOR_COUNT_MS = 200;
/** However short its wait, a worker sits out a failover or a coordinator's restart of this length. */
const OUTAGE_MS = 10_000;
const WAITED_ENOUGH = new Error("The time to wait for a count is up.");

/**
 * Lends this machine to a cluster. It waits for a count if none is running, works until that is
 * finished, and resolves with the number of units that it summed. It outlasts the loss of Redis and
 * of the coordinator. On an abort it first hands in the units that it has done.
 */
export async function work(options: WorkOptions): Promise<{ unitsDone: number }> {
  const threads = resolveThreads(options.threads);
  const { waitMs = Infinity } = options;
  if (typeof waitMs !== "number" || !(waitMs >= 0)) {
    throw new QueensideError("invalid-option", "waitMs must be a number from 0 up.");
  }
  const self: WorkerInfo = { host: hostname(), pid: process.pid, threads, unitsDone: 0 };
  await Connection.use(options, (connection) => new ClusterWorker(connection, self, options).run());
  return { unitsDone: self.unitsDone };
}

class ClusterWorker {
  private readonly connection: Connection;
  private readonly self: WorkerInfo;
  private readonly options: WorkOptions;
  private readonly shared: SharedState;
  private readonly id = randomUUID();
  private readonly leave = new AbortController();
  private readonly signal: AbortSignal;
  private joined: { header: string; consumer: JobConsumer } | undefined;
  /** When it gives up, unless it sees a count running before then. */
  private waitsUntil: number;
  private lastAnswer = performance.now();

  constructor(connection: Connection, self: WorkerInfo, options: WorkOptions) {
    this.connection = connection;
    this.self = self;
    this.options = options;
    this.shared = new SharedState(connection);
    this.signal = AbortSignal.any([this.leave.signal, connection.signal]);
    this.waitsUntil = performance.now() + (options.waitMs ?? Infinity);
  }

  async run(): Promise<void> {
    // A look at a server that has gone for good never ends.
    const watchdog = setInterval(() => {
      const silentTooLong = Math.max(this.waitsUntil, this.lastAnswer + OUTAGE_MS);
      if (performance.now() > silentTooLong) this.leave.abort(WAITED_ENOUGH);
    }, HEARTBEAT_MS);
    try {
      await this.serve();
    } catch (error) {
      if (error !== WAITED_ENOUGH) throw error;
      this.options.onNote?.("No count is running, and the time to wait for one is up.");
    } finally {
      clearInterval(watchdog);
      await Promise.all([this.quitCount(), bestEffort(this.shared.unregister(this.id))]);
    }
  }

  private async serve(): Promise<void> {
    const { stay = false, onNote = () => {} } = this.options;
    let seen = await this.look();
    if (!seen || seen.count !== undefined) onNote("Waiting for a count to start.");
    // A count that ended before this worker came is no reason to leave.
    let over = seen?.count === undefined ? undefined : seen.session;
    for (;;) {
      if (seen?.count !== undefined && seen.session !== over) {
        onNote(`The count of n = ${seen.n} is finished.`);
        if (!stay) return;
        over = seen.session;
        await this.quitCount();
      }
      if (performance.now() >= this.waitsUntil) throw WAITED_ENOUGH;
      if (seen && seen.count === undefined && seen.header !== this.joined?.header) {
        await this.join(seen);
        onNote(`Working on the count of n = ${seen.n}.`);
      }
      await pause(this.joined ? HEARTBEAT_MS : LOOK_FOR_COUNT_MS, this.signal);
      this.joined?.consumer.resume();
      seen = await this.look().catch((error: unknown) => {
        if (!this.connection.report(error)) throw error;
        return undefined;
      });
    }
  }

  /** Says that this worker lives, and learns of the count. */
  private async look(): Promise<Announcement | undefined> {
    const { shared, id, self } = this;
    const all = Promise.all([
      shared.announcement(),
      shared.hasCoordinator(),
      shared.register(id, self),
    ]);
    const [announcement, hasCoordinator] = await unlessAborted(all, this.signal);
    this.lastAnswer = performance.now();
    if (hasCoordinator) {
      this.waitsUntil = this.lastAnswer + Math.max(this.options.waitMs ?? Infinity, OUTAGE_MS);
    }
    return announcement;
  }

  private async join({ header }: Announcement): Promise<void> {
    // Sums made under another scheme or other rules would be wrong, so one that lacks these is turned away.
    const plan = await planOfHeader(header, "The cluster's count").catch((error: unknown) => {
      throw error instanceof QueensideError
        ? new ClusterError("incompatible", error.message)
        : error;
    });
    await this.quitCount();
    const consumer = new JobConsumer(this.connection, plan, {
      threads: this.self.threads,
      onUnit: () => this.self.unitsDone++,
      onFault: (error) => this.leave.abort(error),
    });
    this.joined = { header, consumer };
  }

  private async quitCount(): Promise<void> {
    await this.joined?.consumer.end();
    this.joined = undefined;
  }
}
