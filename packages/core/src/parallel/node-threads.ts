import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import type { Reply, Thread } from "./messages.js";

export function coreCount(): number {
  return availableParallelism();
}

export function spawnThread(): Thread {
  // The caller's flags, such as --input-type, may not apply to a worker's file.
  const worker = new Worker(new URL("../worker/node.js", import.meta.url), { execArgv: [] });
  const thread: Thread = {
    send: (request) => worker.postMessage(request),
    onReply: () => {},
    onCrash: () => {},
    setBusy: (busy) => (busy ? worker.ref() : worker.unref()),
    terminate: () => void worker.terminate(),
  };
  worker.on("message", (reply: Reply) => thread.onReply(reply));
  worker.on("error", (error) => thread.onCrash(error));
  worker.on("exit", (status) => thread.onCrash(new Error(`A worker ended with status ${status}.`)));
  return thread;
}
