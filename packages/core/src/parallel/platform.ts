import type { Reply, Thread } from "./job.js";

/** A module of Node, Bun or Deno, where there is one. An import would break in browsers. */
export function nodeModule<Name extends keyof NodeModules>(
  name: Name,
): NodeModules[Name] | undefined {
  return globalThis.process?.getBuiltinModule?.(name);
}

interface NodeModules {
  "node:os": typeof import("node:os");
  "node:worker_threads": typeof import("node:worker_threads");
}

export function coreCount(): number {
  const os = nodeModule("node:os");
  return os?.availableParallelism() ?? (globalThis.navigator?.hardwareConcurrency || 1);
}

export function threadOfWebWorker(worker: Worker): Thread {
  const thread: Thread = {
    send: (request) => worker.postMessage(request),
    onReply: () => {},
    onCrash: () => {},
    setBusy: () => {},
    terminate: () => worker.terminate(),
  };
  worker.onmessage = (event: MessageEvent<Reply>) => thread.onReply(event.data);
  worker.onerror = (event) => {
    event.preventDefault();
    thread.onCrash(new Error(event.message || "A worker did not load."));
  };
  return thread;
}
