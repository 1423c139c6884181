import { QueensideError } from "../base/errors.js";
import type { AnyJob, Reply, Request, Thread } from "./job.js";

/** The worker's side of the pool. Returns the handler for its messages. */
export function serveJobs(
  jobs: readonly AnyJob[],
  send: (reply: Reply, transfer: ArrayBuffer[]) => void,
): (request: Request) => void {
  let job: AnyJob | undefined;
  let setup: unknown;
  let work: ((input: never, report: (report: unknown) => void) => unknown) | undefined;
  const sendReport = (report: unknown): void => send({ kind: "report", report }, []);

  return (request) => {
    if (request.kind === "prepare") {
      job = jobs.find(({ name }) => name === request.job);
      setup = request.setup;
      work = undefined;
      return;
    }
    try {
      if (!job) throw new Error("This job is not listed in the worker.");
      work ??= job.prepare(setup as never);
      const output = work(request.input as never, sendReport);
      send({ kind: "output", output }, job.transfer?.(output) ?? []);
    } catch (error) {
      // Cloning keeps an error's message and stack, but not its class or fields.
      const code = error instanceof QueensideError ? error.code : undefined;
      send({ kind: "failure", error, code }, []);
    }
  };
}

/** Signals, timers and the screen get a turn this often, as far as the inputs' length allows. */
const SLICE_MS = 20;

/** Stands in for a worker where none can be had, by working on the caller's thread. */
export function localThread(job: AnyJob): Thread {
  const handle = serveJobs([job], (reply) => thread.onReply(reply));
  let ended = false;
  let sliceEnd = 0;
  let queue = Promise.resolve();
  const serve = async (request: Request): Promise<void> => {
    if (performance.now() >= sliceEnd) {
      await new Promise((resolve) => setTimeout(resolve));
      sliceEnd = performance.now() + SLICE_MS;
    }
    if (!ended) handle(request);
  };
  const thread: Thread = {
    send: (request) => void (queue = queue.then(() => serve(request))),
    onReply: () => {},
    onCrash: () => {},
    setBusy: () => {},
    terminate: () => void (ended = true),
  };
  return thread;
}
