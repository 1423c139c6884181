import { coreCount, spawnThread } from "#threads";
import { requireWholeNumber } from "../base/options.js";
import type { Thread } from "./messages.js";

const MOST_THREADS = 1024;
/** Long enough for the next call to find a warm worker, short enough to give its memory back. */
const IDLE_MS = 3000;

const idle = new Map<Thread, ReturnType<typeof setTimeout>>();

/** The caller's number of threads, checked, or one for each core. */
export function resolveThreads(threads: number | undefined): number {
  return requireWholeNumber("threads", threads ?? coreCount(), 1, MOST_THREADS);
}

export function borrowThread(): Thread {
  const [waiting] = idle.keys();
  if (!waiting) return spawnThread();
  leaveIdle(waiting);
  waiting.setBusy(true);
  return waiting;
}

export function returnThread(thread: Thread): void {
  const retire = (): void => {
    leaveIdle(thread);
    thread.terminate();
  };
  const timer = setTimeout(retire, IDLE_MS);
  if (typeof timer === "object") timer.unref();
  idle.set(thread, timer);
  thread.onCrash = retire;
  thread.setBusy(false);
}

function leaveIdle(thread: Thread): void {
  clearTimeout(idle.get(thread));
  idle.delete(thread);
}
