import { randomUUID } from "node:crypto";
import { hostname } from "node:os";
import { QueensideError } from "@queenside/core";
import { resolveThreads, type CheckpointFormat, formatOfHeader } from "@queenside/core/counting";
import { Connection } from "./connection.js";
import { ClusterError } from "./errors.js";
import type { Announcement } from "./messages.js";
import { Noticeboard } from "./noticeboard.js";
import { Shift } from "./shift.js";
import { BEAT_MS, farewell, pause, unlessAborted } from "./timing.js";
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
  const noticeboard = new Noticeboard(connection);
  const id = randomUUID();
  const look = async (): Promise<Announcement | undefined> => {
    const both = Promise.all([noticeboard.announcement(), noticeboard.signIn(id, self)]);
    return (await unlessAborted(both, signal))[0];
  };

  let shift: Shift | undefined;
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
        await shift?.end();
        shift = undefined;
      } else if (seen && seen.count === undefined && seen.header !== shift?.format.header) {
        const format = await formatToJoin(seen);
        await shift?.end();
        shift = new Shift(connection, format, {
          threads: self.threads,
          onUnit: () => self.unitsDone++,
          onFault: (error) => fault.abort(error),
        });
        onNote(`Working on the count of n = ${seen.n}.`);
      }
      await pause(shift ? BEAT_MS : LOOK_FOR_COUNT_MS, signal);
      shift?.carryOn();
      seen = await look().catch((error: unknown) => {
        if (!connection.report(error)) throw error;
        return undefined;
      });
    }
  } finally {
    await Promise.all([shift?.end(), farewell(noticeboard.signOut(id))]);
  }
}

/** Sums made under any other scheme would be wrong, so a worker that lacks this one is turned away. */
async function formatToJoin({ header }: Announcement): Promise<CheckpointFormat> {
  try {
    return await formatOfHeader(header, "The cluster's count");
  } catch (error) {
    throw error instanceof QueensideError ? new ClusterError("incompatible", error.message) : error;
  }
}
