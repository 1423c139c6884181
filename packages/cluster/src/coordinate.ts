import { randomUUID } from "node:crypto";
import { type BoardLike, QueensideError } from "@queenside/core";
import { planCount, CheckpointFormat, Tally, totalOf } from "@queenside/core/counting";
import { Connection } from "./connection.js";
import { Dispatcher } from "./dispatcher.js";
import { ClusterError } from "./errors.js";
import { type Announcement, PROTOCOL } from "./messages.js";
import { LEASE_MS, Noticeboard, progressOf } from "./noticeboard.js";
import { BEAT_MS, farewell, pause, unlessAborted } from "./timing.js";
import type { CoordinateOptions, UnitStore } from "./types.js";

const CLAIM_AGAIN_MS = 100;

/**
 * Counts a board's solutions on a cluster: queues the work a window at a time, stores what workers
 * send back, and resolves with the count. It does none of the work itself, and waits for as long as
 * there are no workers or Redis is away. Calling it again with the same store resumes the count.
 */
export async function coordinate(board: BoardLike, options: CoordinateOptions): Promise<bigint> {
  if (options.store?.size && options.store.scheme === undefined) {
    throw new QueensideError(
      "invalid-option",
      "The store holds units but has no scheme. Keep the scheme that add is given.",
    );
  }
  const plan = await planCount(board, options.store?.scheme);
  const store = options.store ?? new Tally(plan);
  return Connection.use(options, (connection) =>
    new Coordinator(connection, new CheckpointFormat(plan), store, options).run(),
  );
}

class Coordinator {
  private readonly connection: Connection;
  private readonly format: CheckpointFormat;
  private readonly store: UnitStore;
  private readonly options: CoordinateOptions;
  private readonly noticeboard: Noticeboard;
  private readonly dispatcher: Dispatcher;
  private readonly session = randomUUID();
  private threads = 0;
  private nextBeat = 0;
  private junk = 0;

  constructor(
    connection: Connection,
    format: CheckpointFormat,
    store: UnitStore,
    options: CoordinateOptions,
  ) {
    this.connection = connection;
    this.format = format;
    this.store = store;
    this.options = options;
    this.noticeboard = new Noticeboard(connection);
    this.dispatcher = new Dispatcher(connection, format, store, () => this.junk++);
  }

  async run(): Promise<bigint> {
    const { noticeboard, dispatcher, store } = this;
    const { plan } = this.format;
    const { signal } = this.options;
    try {
      await this.takePlace();
      await unlessAborted(this.round(), signal);
      while (store.size < plan.units) {
        await pause(dispatcher.pace.roundMs(), signal);
        await unlessAborted(this.round(), signal).catch((error: unknown) => {
          if (!this.connection.report(error)) throw error;
        });
      }
      const count = totalOf(plan, store.sum);
      await farewell(noticeboard.announce({ ...this.announcement(0), count: String(count) }));
      await farewell(dispatcher.clear());
      return count;
    } finally {
      await farewell(Promise.all([dispatcher.stop(), noticeboard.resign(this.session)]));
    }
  }

  /** A coordinator that was killed keeps its place until its lease runs out. */
  private async takePlace(): Promise<void> {
    const { signal } = this.options;
    const deadline = performance.now() + LEASE_MS + BEAT_MS;
    for (;;) {
      const late = performance.now() > deadline;
      if (await unlessAborted(this.noticeboard.announce(this.announcement(0)), signal)) return;
      if (late) throw busy();
      await pause(CLAIM_AGAIN_MS, signal);
    }
  }

  private async round(): Promise<void> {
    if (performance.now() >= this.nextBeat) await this.beat();
    await this.dispatcher.collect();
    await this.dispatcher.deal(this.threads);
    if (this.junk > 0) {
      this.options.onNote?.(`Threw away junk from the queue (jobs or results: ${this.junk}).`);
      this.junk = 0;
    }
  }

  private async beat(): Promise<void> {
    const { noticeboard, dispatcher } = this;
    const now = performance.now();
    this.nextBeat = now + BEAT_MS;
    const { workers, gone } = await noticeboard.roll();
    this.threads = workers.reduce((sum, { threads }) => sum + threads, 0);
    const rate = dispatcher.pace.rate(now, this.store.size, workers.length > 0);
    const announcement = this.announcement(rate);
    if (!(await noticeboard.announce(announcement))) throw busy();
    await Promise.all([noticeboard.signOut(...gone), dispatcher.survey()]);
    this.options.onProgress?.(progressOf(announcement, workers));
  }

  private announcement(unitsPerSecond: number): Announcement {
    const { header, plan } = this.format;
    return {
      protocol: PROTOCOL,
      session: this.session,
      header,
      n: plan.board.n,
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
