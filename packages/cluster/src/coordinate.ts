import { randomUUID } from "node:crypto";
import { type BoardInput, QueensideError } from "@queenside/core";
import { headerOf } from "@queenside/core/checkpoint";
import { planCount, runCount } from "@queenside/core/counting";
import { Connection } from "./connection.js";
import { type Assignment, Dispatcher } from "./dispatcher.js";
import { type Announcement, PROTOCOL } from "./messages.js";
import { LEASE_MS, SharedState, progressOf } from "./shared-state.js";
import { HEARTBEAT_MS, bestEffort, pause, unlessAborted } from "./timing.js";
import { ClusterError, type CoordinateOptions } from "./types.js";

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
      Connection.use(options, (connection) => lead(connection, { plan, units, store }, options)),
  });
}

async function lead(
  connection: Connection,
  assignment: Assignment,
  { onNote, onProgress }: CoordinateOptions,
): Promise<void> {
  const { plan, store } = assignment;
  const { board, scheme, units } = plan;
  const { signal } = connection;
  const header = headerOf(plan);
  const session = randomUUID();
  const shared = new SharedState(connection);
  const dispatcher = new Dispatcher(connection, assignment);
  let threads = 0;
  let nextHeartbeat = 0;

  const announcement = (unitsPerSecond: number): Announcement => ({
    protocol: PROTOCOL,
    session,
    header,
    n: board.n,
    rules: board.rules === "classic" ? undefined : board.rules,
    scheme,
    units,
    unitsDone: store.size,
    unitsPerSecond,
  });

  /** A coordinator that was killed keeps its place until its lease runs out. */
  const acquireLease = async (): Promise<void> => {
    const deadline = performance.now() + LEASE_MS + HEARTBEAT_MS;
    for (;;) {
      const late = performance.now() > deadline;
      if (await unlessAborted(shared.announce(announcement(0)), signal)) return;
      if (late) throw busy();
      await pause(CLAIM_AGAIN_MS, signal);
    }
  };

  const heartbeat = async (): Promise<void> => {
    const now = performance.now();
    nextHeartbeat = now + HEARTBEAT_MS;
    const { workers, gone } = await shared.listWorkers();
    threads = workers.reduce((sum, worker) => sum + worker.threads, 0);
    const latest = announcement(dispatcher.pace.rate(now, store.size, workers.length > 0));
    if (!(await shared.announce(latest))) throw busy();
    await Promise.all([shared.unregister(...gone), dispatcher.reconcile()]);
    onProgress?.(progressOf(latest, workers));
  };

  const round = async (): Promise<void> => {
    if (performance.now() >= nextHeartbeat) await heartbeat();
    await dispatcher.collect();
    await dispatcher.deal(threads);
    const { junk } = dispatcher;
    if (junk > 0) onNote?.(`Threw away junk from the queue (jobs or results: ${junk}).`);
    dispatcher.junk = 0;
  };

  try {
    await acquireLease();
    await unlessAborted(round(), signal);
    while (store.size < units) {
      await pause(dispatcher.pace.roundMs(), signal);
      await connection.tolerateRefusal(unlessAborted(round(), signal));
    }
    // With every unit in the store, this only adds them up, or refuses a sum that must be wrong.
    const count = await runCount(plan, { store });
    await bestEffort(shared.announce({ ...announcement(0), count: String(count) }));
    await bestEffort(dispatcher.clear());
  } finally {
    await bestEffort(Promise.all([dispatcher.stop(), shared.releaseLease(session)]));
  }
}

function busy(): ClusterError {
  return new ClusterError(
    "busy",
    "Another count is running on this cluster. Stop it, or give this one another name.",
  );
}
