import { type Remote, wrap } from "comlink";
import type { Jobs } from "./jobs.worker.js";

/** Lends a worker of its own to `work`, until that ends or the signal aborts it. */
export function inWorker<Result>(
  work: (jobs: Remote<Jobs>) => Promise<Result>,
  signal?: AbortSignal,
): Promise<Result> {
  const worker = new Worker(new URL("./jobs.worker.ts", import.meta.url), { type: "module" });
  return new Promise<Result>((resolve, reject) => {
    worker.onerror = ({ message }) => reject(new Error(message || "A worker did not load."));
    signal?.addEventListener("abort", () => reject(signal.reason as Error));
    work(wrap<Jobs>(worker)).then(resolve, reject);
  }).finally(() => worker.terminate());
}
