import { QueensideError } from "../base/errors.js";
import type { Job } from "./job.js";
import type { Reply, Thread } from "./messages.js";
import { borrowThread, returnThread } from "./pool.js";

/** Threads that work on one job with one setup. */
export interface WorkerGroup<Input, Output, Report = never> {
  /** Runs one input on the least busy thread. */
  run(input: Input, onReport?: (report: Report) => void): Promise<Output>;
  /** Stops whatever still runs, rejecting its promises, and gives idle threads back to the pool. */
  close(): void;
}

export interface WorkerGroupOptions {
  /** The most workers to use. 0 works on the caller's thread, which suits very small jobs. */
  threads: number;
  signal?: AbortSignal | undefined;
}

interface Pending<Output, Report> {
  resolve: (output: Output) => void;
  reject: (reason: unknown) => void;
  onReport: ((report: Report) => void) | undefined;
}

interface Member<Output, Report> {
  thread: Thread;
  queue: Pending<Output, Report>[];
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
  let closed: { reason: unknown } | undefined;

  // Terminating is the one way to interrupt a worker that needs no shared memory, and so no
  // special headers in a browser.
  const close = (reason: unknown): void => {
    closed ??= { reason };
    signal?.removeEventListener("abort", abort);
    for (const { thread, queue } of members.splice(0)) {
      thread.onReply = thread.onCrash = () => {};
      if (queue.length === 0) returnThread(thread);
      else thread.terminate();
      for (const pending of queue) pending.reject(reason);
    }
  };
  const abort = (): void => close(signal?.reason);
  signal?.addEventListener("abort", abort);

  const receive = (queue: Pending<Output, Report>[], reply: Reply): void => {
    if (reply.kind === "output") queue.shift()?.resolve(reply.output as Output);
    else if (reply.kind === "report") queue[0].onReport?.(reply.report as Report);
    else if (reply.code) throw new QueensideError(reply.code, (reply.error as Error).message);
    else throw reply.error;
  };

  const recruit = (): Member<Output, Report> => {
    const member: Member<Output, Report> = { thread: borrowThread(), queue: [] };
    members.push(member);
    member.thread.onCrash = close;
    member.thread.onReply = (reply) => {
      try {
        receive(member.queue, reply);
      } catch (error) {
        close(error);
      }
    };
    member.thread.send({ kind: "prepare", job: job.name, setup });
    return member;
  };

  const leastBusy = (): Member<Output, Report> =>
    members.length < threads && members.every(({ queue }) => queue.length > 0)
      ? recruit()
      : members.reduce((best, next) => (next.queue.length < best.queue.length ? next : best));

  return {
    run: (input, onReport) =>
      new Promise((resolve, reject) => {
        if (closed) throw closed.reason;
        const { thread, queue } = leastBusy();
        thread.send({ kind: "run", input });
        queue.push({ resolve, reject, onReport });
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
