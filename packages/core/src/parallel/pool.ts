// The workers that all calls share. Each takes about 10 MB, so calls wait in line for them. A call
// never waits long behind slow ones: the pool then grows a little, and past that it works in place.
import { requireWholeNumber } from "../base/options.js";
import type { Thread } from "./job.js";
import { coreCount } from "./platform.js";
import { spawnThread } from "./threads.js";

const MOST_THREADS = 1024;
/** Long enough for the next call to find a warm worker, short enough to give its memory back. */
const IDLE_MS = 3000;
/** Many small calls gain little from more workers than this, whatever the number of cores. */
const MOST_FOR_SMALL_CALLS = 8;
/** If no worker comes free for this long, the pool grows by one, to so many over the cores. */
const GROW_AFTER_MS = 50;
const MOST_OVER_CORES = 6;
const WORK_IN_PLACE_AFTER_MS = 500;

/** A wish for one worker. */
export interface Claim {
  /** Set if the claimant has a worker and can do without more: the most that it would use. */
  readonly spareUpTo: number | undefined;
  /** Gets `undefined` if no worker can be had. A claim for a spare one just goes on waiting. */
  receive(thread: Thread | undefined): void;
}

const idle = new Map<Thread, ReturnType<typeof setTimeout>>();
/** Workers that have yet to say that they are ready. */
const loading = new Set<Thread>();
const claims = new Set<Claim>();
let lent = 0;
let starting = 0;
/** After a worker has failed to start, no other is tried before this time. */
let retryAt = 0;
let stallTimer: ReturnType<typeof setTimeout> | undefined;

/** The caller's number of threads, checked, or one for each core. */
export function resolveThreads(threads: number | undefined): number {
  return requireWholeNumber("threads", threads ?? coreCount(), 1, MOST_THREADS);
}

/**
 * Starts workers ahead of need, until there are so many, or one for each core. They load while the
 * caller does something else, never keep a process alive, and end if they go unused for 3 s.
 */
export function warmUpWorkers(count: number): void {
  const most = Math.min(count, coreCount());
  while (performance.now() >= retryAt && idle.size + lent + starting < most) void start();
}

export function claimThread(claim: Claim): void {
  claims.add(claim);
  supply();
}

export function withdrawClaim(claim: Claim): void {
  if (claims.delete(claim) && claims.size === 0) supply();
}

/** Takes back a worker that has nothing left to do. */
export function returnThread(thread: Thread): void {
  lent--;
  rest(thread);
}

/** Takes back a worker that may be in mid-input or dead, and ends it. */
export function discardThread(thread: Thread): void {
  lent--;
  thread.terminate();
  supply();
}

/** Calls that have no worker yet come first. */
function claimsInOrder(): Claim[] {
  const isSpare = (claim: Claim): number => Number(claim.spareUpTo !== undefined);
  return [...claims].sort((first, second) => isSpare(first) - isSpare(second));
}

function supply(): void {
  const waiting = claimsInOrder();
  for (const thread of [...idle.keys()].slice(0, waiting.length)) settle(waiting.shift()!, thread);
  const cores = waiting.length > 0 ? coreCount() : 0;
  for (const claim of waiting.slice(starting)) {
    const { spareUpTo } = claim;
    const most = spareUpTo ? Math.max(cores, spareUpTo) : Math.min(cores, MOST_FOR_SMALL_CALLS);
    if (performance.now() >= retryAt && lent + starting < most) void start();
    else if (!spareUpTo && lent + starting === 0) settle(claim, undefined);
  }
  watchForStall(0);
  keepAliveForClaims();
}

/** A process that has its answer should not wait for a worker to load. */
function keepAliveForClaims(): void {
  for (const thread of loading) thread.setBusy(claims.size > 0);
}

function settle(claim: Claim, thread: Thread | undefined): void {
  if (thread) {
    leaveIdle(thread);
    thread.setBusy(true);
    lent++;
  }
  claims.delete(claim);
  // Later, so that what the claimant does next finds the pool in order.
  queueMicrotask(() => claim.receive(thread));
}

function watchForStall(stalledMs: number): void {
  clearTimeout(stallTimer);
  const [first] = claimsInOrder();
  if (!first || first.spareUpTo || starting > 0) return;
  stallTimer = setTimeout(() => {
    if (performance.now() >= retryAt && lent < coreCount() + MOST_OVER_CORES) return void start();
    if (stalledMs < WORK_IN_PLACE_AFTER_MS) return watchForStall(stalledMs + GROW_AFTER_MS);
    if (claims.has(first)) settle(first, undefined);
    watchForStall(0);
  }, GROW_AFTER_MS);
}

async function start(): Promise<void> {
  starting++;
  let thread: Thread | undefined;
  try {
    // Through a promise, so that a failure never re-enters `supply`.
    const started: Thread = await Promise.resolve().then(spawnThread);
    thread = started;
    loading.add(started);
    keepAliveForClaims();
    await new Promise((resolve, reject) =>
      Object.assign(started, { onReply: resolve, onCrash: reject }),
    ).finally(() => loading.delete(started));
    starting--;
    rest(started);
  } catch {
    // No workers here, a policy that forbids them, or a limit on threads or open files.
    thread?.terminate();
    starting--;
    retryAt = performance.now() + IDLE_MS;
    supply();
  }
}

function rest(thread: Thread): void {
  const retire = (): void => {
    leaveIdle(thread);
    thread.terminate();
  };
  const timer = setTimeout(retire, IDLE_MS);
  if (typeof timer === "object") timer.unref();
  idle.set(thread, timer);
  thread.onCrash = retire;
  thread.setBusy(false);
  supply();
}

function leaveIdle(thread: Thread): void {
  clearTimeout(idle.get(thread));
  idle.delete(thread);
}
