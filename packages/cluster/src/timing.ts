import { setTimeout as sleep } from "node:timers/promises";

/** How often the coordinator and each worker say that they live. */
export const HEARTBEAT_MS = 1000;
/** How long tidying up in Redis may take, since it may be down. */
const TIDYING_MS = 2000;

/** Settles as the promise does, or rejects on an abort. A command to a lost server never settles. */
export function unlessAborted<Result>(
  promise: Promise<Result>,
  signal: AbortSignal | undefined,
): Promise<Result> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal?.reason as Error);
    if (signal?.aborted) abort();
    signal?.addEventListener("abort", abort);
    promise.then(resolve, reject).finally(() => signal?.removeEventListener("abort", abort));
  });
}

export async function pause(ms: number, signal: AbortSignal | undefined): Promise<void> {
  await sleep(ms, undefined, { signal }).catch(() => signal?.throwIfAborted());
}

/** Waits a little for tidying up whose failure does no harm. */
export async function bestEffort(tidying: Promise<unknown>): Promise<void> {
  await unlessAborted(tidying, AbortSignal.timeout(TIDYING_MS)).catch(() => {});
}
