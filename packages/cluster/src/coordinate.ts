import { randomUUID } from "node:crypto";
import { type BoardInput, QueensideError } from "@queenside/core";
import { headerOf } from "@queenside/core/checkpoint";
import { type CountPlan, type UnitStore, planCount, runCount } from "@queenside/core/counting";
import { Connection } from "./connection.js";
import { type Assignment, Dispatcher } from "./dispatcher.js";
import { ClusterError } from "./errors.js";
import { type Announcement, PROTOCOL } from "./messages.js";
import { LEASE_MS, SharedState, progressOf } from "./shared-state.js";
import { HEARTBEAT_MS, bestEffort, pause, unlessAborted } from "./timing.js";
import type { CoordinateOptions } from "./types.js";

const CLAIM_AGAIN_MS = 100;

/**
 * Counts a board's solutions on a cluster: queues the work a window at a time, stores what workers
 * send back, and resolves with the count. It does none of the work itself, and waits for as long as
 * there are no workers or Redis is away. Calling it again with the same store resumes the count.
 */
export async function coordinate(board: BoardInput, options: CoordinateOptions): Promise<bigint> {
  if (options.store?.size && options.store.scheme === undefined) {
    throw new QueensideError(
      "invalid-option",
      "The store holds units but has no scheme. Keep the scheme that add is given.",
    );
  }
  const { store, fundamental, signal } = options;
  const plan = await planCount(board, store?.scheme, signal);
  return runCount(plan, {
    store,
    fundamental,
    signal,
    delegate: (units, store) =>
      Connection.use(options, (connection) =>
        new Coordinator(connection, { plan, units, store }, options).run(),
      ),
  });
}

class Coordinator {
  private readonly connection: Connection;
  private readonly plan: CountPlan;
  private readonly header: string;
  private readonly store: UnitStore;
  private readonly options: CoordinateOptions;
  private readonly shared: SharedState;
  private readonly dispatcher: Dispatcher;
  private readonly session = randomUUID();
  private threads = 0;
  private nextHeartbeat = 0;
  private junk = 0;

  constructor(connection: Connection, assignment: Assignment, options: CoordinateOptions) {
    this.connection = connection;
    this.plan = assignment.plan;
    this.header = headerOf(this.plan);
    this.store = assignment.store;
    this.options = options;
    this.shared = new SharedState(connection);
    this.dispatcher = new Dispatcher(connection, assignment, () => this.junk++);
  }

  async run(): Promise<void> {
    const { shared, dispatcher, store, plan } = this;
    const { signal } = this.connection;
    try {
      await this.acquireLease();
      await unlessAborted(this.round(), signal);
      while (store.size < plan.units) {
        await pause(dispatcher.pace.roundMs(), signal);
        await unlessAborted(this.round(), signal).catch((error: unknown) => {
          if (!this.connection.report(error)) throw error;
        });
      }
      // With every unit in the store, this only adds them up, or refuses a sum that must be wrong.
      const count = await runCount(plan, { store });
      await bestEffort(shared.announce({ ...this.announcement(0), count: String(count) }));
      await bestEffort(dispatcher.clear());
    } finally {
      await bestEffort(Promise.all([dispatcher.stop(), shared.releaseLease(this.session)]));
    }
  }

  /** A coordinator that was killed keeps its place until its lease runs out. */
  private async acquireLease(): Promise<void> {
    const { signal } = this.connection;
    const deadline = performance.now() + LEASE_MS + HEARTBEAT_MS;
    for (;;) {
      const late = performance.now() > deadline;
      if (await unlessAborted(this.shared.announce(this.announcement(0)), signal)) return;
      if (late) throw busy();
      await pause(CLAIM_AGAIN_MS, signal);
    }
  }

  private async round(): Promise<void> {
    if (performance.now() >= this.nextHeartbeat) await this.heartbeat();
    await this.dispatcher.collect();
    await this.dispatcher.deal(this.threads);
    if (this.junk > 0) {
      this.options.onNote?.(`Threw away junk from the queue (jobs or results: ${this.junk}).`);
      this.junk = 0;
    }
  }

  private async heartbeat(): Promise<void> {
    const { shared, dispatcher } = this;
    const now = performance.now();
    this.nextHeartbeat = now + HEARTBEAT_MS;
    const { workers, gone } = await shared.listWorkers();
    this.threads = workers.reduce((sum, { threads }) => sum + threads, 0);
    const rate = dispatcher.pace.rate(now, this.store.size, workers.length > 0);
    const announcement = this.announcement(rate);
    if (!(await shared.announce(announcement))) throw busy();
    await Promise.all([shared.unregister(...gone), dispatcher.reconcile()]);
    this.options.onProgress?.(progressOf(announcement, workers));
  }

  private announcement(unitsPerSecond: number): Announcement {
    const { header, plan } = this;
    return {
      protocol: PROTOCOL,
      session: this.session,
      header,
      n: plan.board.n,
      rules: plan.board.rules === "classic" ? undefined : plan.board.rules,
      scheme: plan.scheme,
      units: plan.units,
      unitsDone: this.store.size,
      unitsPerSecond,
    };
  }
}

function busy(): ClusterError {
  return new ClusterError(
    "busy",
    "Another count is running on this cluster. Stop it, or give this one another name.",
  );
}
