import type { Reply, Thread } from "./messages.js";

export function coreCount(): number {
  return navigator.hardwareConcurrency || 1;
}

export function spawnThread(): Thread {
  // Bundlers look for exactly this expression.
  const worker = new Worker(new URL("../worker/web.js", import.meta.url), { type: "module" });
  const thread: Thread = {
    send: (request) => worker.postMessage(request),
    onReply: () => {},
    onCrash: () => {},
    setBusy: () => {},
    terminate: () => worker.terminate(),
  };
  worker.onmessage = (event: MessageEvent<Reply>) => thread.onReply(event.data);
  worker.onerror = (event) => thread.onCrash(new Error(event.message || "A worker did not load."));
  return thread;
}
