import type { AnyJob } from "./job.js";
import type { Request, Thread } from "./messages.js";
import { serveJobs } from "./serve.js";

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
