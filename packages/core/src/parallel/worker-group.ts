import { QueensideError } from "../base/errors.js";
import type { Job, Reply, Thread } from "./job.js";
import { type Claim, claimThread, discardThread, returnThread, withdrawClaim } from "./pool.js";
import { localThread } from "./serve.js";

/** Threads that work on one job with one setup. */
export interface WorkerGroup<Input, Output, Report = never> {
  /** Runs one input on the first thread to come free. */
  run(input: Input, onReport?: (report: Report) => void): Promise<Output>;
  /** Stops whatever still runs, rejecting its promises, and gives idle threads back to the pool. */
  close(): void;
}

export interface WorkerGroupOptions {
  /** The most workers to use; the pool may have fewer. 0 works on the caller's thread, which suits very small jobs. */
  threads: number;
  signal?: AbortSignal | undefined;
}

interface Task<Output, Report> {
  input: unknown;
  resolve: (output: Output) => void;
  reject: (reason: unknown) => void;
  onReport: ((report: Report) => void) | undefined;
}

interface Member<Output, Report> {
  thread: Thread;
  isBorrowed: boolean;
  queue: Task<Output, Report>[];
}

/** Opens a group, which the caller must close. An abort or a failure closes it too. */
export function openWorkerGroup<Setup, Input, Output, Report>(
  job: Job<Setup, Input, Output, Report>,
  setup: Setup,
  { threads, signal }: WorkerGroupOptions,
): WorkerGroup<Input, Output, Report> {
  signal?.throwIfAborted();
  if (threads === 0) return workInPlace(job, setup, signal);

  const members: Member<Output, Report>[] = [];
  const claims = new Set<Claim>();
  const unsent: Task<Output, Report>[] = [];
  let closed: { reason: unknown } | undefined;

  // Terminating is the one way to interrupt a worker that needs no shared memory, and so no
  // special headers in a browser.
  const close = (reason: unknown, crashed?: Thread): void => {
    closed ??= { reason };
    signal?.removeEventListener("abort", abort);
    claims.forEach(withdrawClaim);
    for (const { thread, isBorrowed, queue } of members.splice(0)) {
      thread.onReply = thread.onCrash = () => {};
      if (!isBorrowed) thread.terminate();
      else if (queue.length === 0 && thread !== crashed) returnThread(thread);
      else discardThread(thread);
      unsent.push(...queue);
    }
    for (const task of unsent.splice(0)) task.reject(reason);
  };
  const abort = (): void => close(signal?.reason);
  signal?.addEventListener("abort", abort);

  const receive = (queue: Task<Output, Report>[], reply: Reply): void => {
    if (reply.kind === "output") queue.shift()?.resolve(reply.output as Output);
    else if (reply.kind === "report") queue[0].onReport?.(reply.report as Report);
    else if (reply.kind === "failure") {
      throw reply.code
        ? new QueensideError(reply.code, (reply.error as Error).message)
        : reply.error;
    }
  };

  const orClose = (action: () => void): void => {
    try {
      action();
      dispatch();
    } catch (error) {
      close(error);
    }
  };

  const join = (borrowed: Thread | undefined): void => {
    if (closed) return borrowed && returnThread(borrowed);
    const thread = borrowed ?? localThread(job);
    const queue: Task<Output, Report>[] = [];
    members.push({ thread, isBorrowed: borrowed !== undefined, queue });
    thread.onCrash = (error) => close(error, thread);
    thread.onReply = (reply) => orClose(() => receive(queue, reply));
    orClose(() => thread.send({ kind: "prepare", job: job.name, setup }));
  };

  const recruit = (): void => {
    const claim: Claim = {
      spareUpTo: members.length + claims.size > 0 ? threads : undefined,
      receive: (thread) => {
        claims.delete(claim);
        join(thread);
      },
    };
    claims.add(claim);
    claimThread(claim);
  };

  /** While more threads may come, inputs wait for them rather than queue behind a busy one. */
  const dispatch = (): void => {
    while (unsent.length > 0 && members.length > 0) {
      const { thread, queue } = members.reduce((best, next) =>
        next.queue.length < best.queue.length ? next : best,
      );
      if (queue.length > 0 && members.length < threads) break;
      thread.send({ kind: "run", input: unsent[0].input });
      queue.push(unsent.shift()!);
    }
    while (claims.size < Math.min(unsent.length, threads - members.length)) recruit();
  };

  return {
    run: (input, onReport) =>
      new Promise((resolve, reject) => {
        if (closed) throw closed.reason;
        orClose(() => unsent.push({ input, resolve, reject, onReport }));
      }),
    close: () => close(new Error("The work was stopped.")),
  };
}

function workInPlace<Setup, Input, Output, Report>(
  job: Job<Setup, Input, Output, Report>,
  setup: Setup,
  signal: AbortSignal | undefined,
): WorkerGroup<Input, Output, Report> {
  const work = job.prepare(setup);
  return {
    run: (input, onReport = () => {}) =>
      new Promise((resolve) => {
        signal?.throwIfAborted();
        resolve(work(input, onReport));
      }),
    close: () => {},
  };
}
