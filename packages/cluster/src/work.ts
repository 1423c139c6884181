import { randomUUID } from "node:crypto";
import { hostname } from "node:os";
import { QueensideError } from "@queenside/core";
import { planOfHeader } from "@queenside/core/checkpoint";
import { type CountPlan, resolveThreads } from "@queenside/core/counting";
import { Connection } from "./connection.js";
import { ClusterError } from "./errors.js";
import type { Announcement } from "./messages.js";
import { SharedState } from "./shared-state.js";
import { JobConsumer } from "./job-consumer.js";
import { HEARTBEAT_MS, bestEffort, pause, unlessAborted } from "./timing.js";
import type { WorkOptions, WorkerInfo } from "./types.js";

const LOOK_FOR_COUNT_MS = 200;

/**
 * Lends this machine to a cluster. It waits for a count if none is running, works until that is
 * finished, and resolves with the number of units that it summed. It outlasts the loss of Redis and
 * of the coordinator. On an abort it first hands in the units that it has done.
 */
export async function work(options: WorkOptions): Promise<{ unitsDone: number }> {
  const threads = resolveThreads(options.threads);
  const self: WorkerInfo = { host: hostname(), pid: process.pid, threads, unitsDone: 0 };
  await Connection.use(options, (connection) => serve(connection, self, options));
  return { unitsDone: self.unitsDone };
}

async function serve(
  connection: Connection,
  self: WorkerInfo,
  options: WorkOptions,
): Promise<void> {
  const { stay = false, onNote = () => {} } = options;
  const fault = new AbortController();
  const signal = AbortSignal.any([fault.signal, ...(options.signal ? [options.signal] : [])]);
  const shared = new SharedState(connection);
  const id = randomUUID();
  const look = async (): Promise<Announcement | undefined> => {
    const both = Promise.all([shared.announcement(), shared.register(id, self)]);
    return (await unlessAborted(both, signal))[0];
  };

  let consumer: JobConsumer | undefined;
  let header: string | undefined;
  try {
    let seen = await look();
    if (!seen || seen.count !== undefined) onNote("Waiting for a count to start.");
    // A count that ended before this worker came is no reason to leave.
    let over = seen?.count === undefined ? undefined : seen.session;
    for (;;) {
      if (seen?.count !== undefined && seen.session !== over) {
        onNote(`The count of n = ${seen.n} is finished.`);
        if (!stay) return;
        over = seen.session;
        await consumer?.end();
        consumer = header = undefined;
      } else if (seen && seen.count === undefined && seen.header !== header) {
        const plan = await planToJoin(seen);
        await consumer?.end();
        header = seen.header;
        consumer = new JobConsumer(connection, plan, {
          threads: self.threads,
          onUnit: () => self.unitsDone++,
          onFault: (error) => fault.abort(error),
        });
        onNote(`Working on the count of n = ${seen.n}.`);
      }
      await pause(consumer ? HEARTBEAT_MS : LOOK_FOR_COUNT_MS, signal);
      consumer?.resume();
      seen = await look().catch((error: unknown) => {
        if (!connection.report(error)) throw error;
        return undefined;
      });
    }
  } finally {
    await Promise.all([consumer?.end(), bestEffort(shared.unregister(id))]);
  }
}

/** Sums made under any other scheme would be wrong, so a worker that lacks this one is turned away. */
async function planToJoin({ header }: Announcement): Promise<CountPlan> {
  try {
    return await planOfHeader(header, "The cluster's count");
  } catch (error) {
    throw error instanceof QueensideError ? new ClusterError("incompatible", error.message) : error;
  }
}
