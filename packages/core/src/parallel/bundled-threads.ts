// The form of threads.ts for browsers' bundlers. A worker with a file of its own passes a strict
// Content-Security-Policy, and shares the page's cache.
import type { Thread } from "./job.js";
import { threadOfWebWorker } from "./platform.js";

export function spawnThread(): Promise<Thread> {
  // Bundlers look for exactly this expression.
  const worker = new Worker(new URL("../worker/main.js", import.meta.url), { type: "module" });
  return Promise.resolve(threadOfWebWorker(worker));
}
