// Workers start from their source as text. No bundler can lose that, and a page may load it from
// another origin. Browsers' bundlers take bundled-threads.ts instead, by the manifest's `browser` field.
import type { Reply, Thread } from "./job.js";
import { nodeModule, threadOfWebWorker } from "./platform.js";

let sourceUrl: string | undefined;

export async function spawnThread(): Promise<Thread> {
  const { source } = await import("../generated/worker-source.js");
  const threads = nodeModule("node:worker_threads");
  if (!threads) {
    sourceUrl ??= URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
    return threadOfWebWorker(new Worker(sourceUrl));
  }
  // The caller's flags, such as --input-type, may not apply to a worker.
  // By default each reserves 512 MB of addresses for code, which aborts Node under `ulimit -v`.
  const resourceLimits = { codeRangeSizeMb: 32 };
  const worker = new threads.Worker(source, { eval: true, execArgv: [], resourceLimits });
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
