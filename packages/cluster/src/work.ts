import { randomUUID } from "node:crypto";
import { setMaxListeners } from "node:events";
import { hostname } from "node:os";
import { setImmediate } from "node:timers/promises";
import { QueensideError } from "@queenside/core";
import { planOfHeader } from "@queenside/core/checkpoint";
import { type CountPlan, resolveThreads, sumUnits } from "@queenside/core/counting";
import { type Job, UnrecoverableError, Worker } from "bullmq";
import { Connection } from "./connection.js";
import { type Announcement, type Answer, jobChecks } from "./messages.js";
import { SharedState } from "./shared-state.js";
import { HEARTBEAT_MS, bestEffort, pause, unlessAborted } from "./timing.js";
import { ClusterError, type WorkOptions, type WorkerInfo } from "./types.js";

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
  await Connection.use(options, (connection) => serve(connection, self, options));
  return { unitsDone: self.unitsDone };
}

async function serve(
  connection: Connection,
  self: WorkerInfo,
  { stay = false, waitMs = Infinity, onNote = () => {} }: WorkOptions,
): Promise<void> {
  const shared = new SharedState(connection);
  const id = randomUUID();
  const leave = new AbortController();
  const signal = AbortSignal.any([leave.signal, connection.signal]);
  let joined: { header: string; consumer: Consumer } | undefined;
  let lastAnswer = performance.now();
  /** When it gives up, unless it sees a count running before then. */
  let waitsUntil = lastAnswer + waitMs;

  /** Says that this worker lives, and learns of the count. */
  const look = async (): Promise<Announcement | undefined> => {
    const all = Promise.all([
      shared.announcement(),
      shared.hasCoordinator(),
      shared.register(id, self),
    ]);
    const [announcement, hasCoordinator] = await unlessAborted(all, signal);
    lastAnswer = performance.now();
    if (hasCoordinator) waitsUntil = lastAnswer + Math.max(waitMs, OUTAGE_MS);
    return announcement;
  };

  // A look at a server that has gone for good never ends.
  const watchdog = setInterval(() => {
    if (performance.now() > Math.max(waitsUntil, lastAnswer + OUTAGE_MS))
      leave.abort(WAITED_ENOUGH);
  }, HEARTBEAT_MS);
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
        await joined?.consumer.end();
        joined = undefined;
      }
      if (performance.now() >= waitsUntil) throw WAITED_ENOUGH;
      if (seen && seen.count === undefined && seen.header !== joined?.header) {
        const plan = await planToJoin(seen);
        await joined?.consumer.end();
        joined = { header: seen.header, consumer: consume(connection, plan, self, leave) };
        onNote(`Working on the count of n = ${seen.n}.`);
      }
      await pause(joined ? HEARTBEAT_MS : LOOK_FOR_COUNT_MS, signal);
      joined?.consumer.resume();
      seen = await connection.tolerateRefusal(look());
    }
  } catch (error) {
    if (error !== WAITED_ENOUGH) throw error;
    onNote("No count is running, and the time to wait for one is up.");
  } finally {
    clearInterval(watchdog);
    await Promise.all([joined?.consumer.end(), bestEffort(shared.unregister(id))]);
  }
}

/** Sums made under another scheme or other rules would be wrong, so a worker that lacks them is turned away. */
function planToJoin({ header }: Announcement): Promise<CountPlan> {
  return planOfHeader(header, "The cluster's count").catch((error: unknown) => {
    throw error instanceof QueensideError ? new ClusterError("incompatible", error.message) : error;
  });
}

interface Consumer {
  /** Takes jobs again, if a refusal had stopped that. */
  resume(): void;
  /** Stops at once, and hands in the units that are done. */
  end(): Promise<void>;
}

/**
 * Takes one count's jobs from its queue. Sums are made on other threads, so job locks keep renewing.
 * It aborts `leave` if this machine cannot do the work, such as for lack of memory.
 */
function consume(
  connection: Connection,
  plan: CountPlan,
  self: WorkerInfo,
  leave: AbortController,
): Consumer {
  const checks = jobChecks(plan);
  const ending = new AbortController();

  const answerJob = async ({ data }: Job<unknown>): Promise<Answer> => {
    const task = checks.task(data);
    if (!task) throw new UnrecoverableError("This is not a job of this count.");
    const answer: Answer = { countId: checks.countId, sums: [], ms: 0 };
    const started = performance.now();
    await sumUnits(plan, task.units, {
      threads: 1,
      signal: ending.signal,
      onUnit: (unit, sum) => {
        answer.sums.push([unit, String(sum)]);
        answer.ms = performance.now() - started;
        self.unitsDone++;
      },
    }).catch((error: unknown) => ending.signal.aborted || leave.abort(error));
    return answer;
  };
  // Each thread's job listens, which Node would take for a leak.
  setMaxListeners(0, ending.signal);

  const worker = new Worker(checks.countId, answerJob, {
    ...connection.queueOptions,
    concurrency: self.threads,
    runRetryDelay: HEARTBEAT_MS,
  });
  // BullMQ would ask a refusing server again at once. Other errors cost one job, which is redone.
  worker.on("error", (error) => {
    if (connection.report(error)) void worker.pause(true);
  });
  return {
    resume() {
      if (worker.isPaused()) void worker.resume();
    },
    async end() {
      await worker.pause(true);
      ending.abort();
      // Commands run in order, so once the ping is answered, so are the results sent before it.
      await setImmediate();
      await bestEffort(connection.redis.ping());
      await bestEffort(worker.close(true));
    },
  };
}
