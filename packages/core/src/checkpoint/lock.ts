// Node has no flock. So each process that wants FILE makes an entry in the folder .FILE.lock, and
// then looks for others: of two that come at once, at least one sees the other. Entries have names
// of their own, so clearing a dead one can never remove a live one.
// Lock libraries, such as proper-lockfile, go by a lock's age alone: they take it from a suspended
// holder, keep a killed one's for seconds, and trust the clocks of machines that share a disk.
import * as fs from "node:fs";
import { basename, dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { type Holder, isRunning, nameThisProcess, parseHolder } from "./holder.js";

/** A holder calls `renew` this often. */
export const RENEW_MS = 1000;
const PATIENCE_MS = 15 * RENEW_MS;
const WATCH_MS = 100;
const ATTEMPTS = 3;
const MOST_BACK_OFF_MS = 100;

export interface Lock {
  /** Shows other machines that the holder lives. It returns false if the lock has been taken away. */
  renew(): boolean;
  release(): void;
}

export interface LockOptions {
  signal?: AbortSignal | undefined;
  /** Called before waiting to see whether a holder that cannot be asked about still lives. */
  onWait?: (holder: Holder) => void;
  /** How long such a holder may stay silent. */
  patienceMs?: number;
}

/** Locks the file at a real path, or says who has it. */
export async function lockFile(
  path: string,
  options: LockOptions = {},
): Promise<Lock | { heldBy: Holder }> {
  const folder = join(dirname(path), `.${basename(path)}.lock`);
  for (let attempt = 1; ; attempt++) {
    const entry = join(folder, nameThisProcess());
    const lock = { renew: () => touch(entry), release: () => leave(entry) };
    enter(entry);
    const heldBy = await findRival(entry, options).catch((error: unknown) => {
      lock.release();
      throw error;
    });
    if (!heldBy && lock.renew()) return lock;
    lock.release();
    if (heldBy && attempt >= ATTEMPTS) return { heldBy };
    await sleep(Math.random() * MOST_BACK_OFF_MS);
  }
}

function enter(entry: string): void {
  for (let attempt = 1; ; attempt++) {
    ignoring(["EEXIST"], () => fs.mkdirSync(dirname(entry)));
    // A process that is leaving may remove the folder between these two steps.
    const forgiven = attempt < ATTEMPTS ? ["ENOENT"] : [];
    if (ignoring(forgiven, () => fs.writeFileSync(entry, "", { flag: "wx" }))) return;
  }
}

function leave(entry: string): void {
  try {
    fs.rmSync(entry, { force: true });
    fs.rmdirSync(dirname(entry));
  } catch {
    // Others are in the folder, or the disk has failed. An entry that stays is only stale.
  }
}

function touch(entry: string): boolean {
  const now = new Date();
  return ignoring(["ENOENT", "ESTALE"], () => fs.utimesSync(entry, now, now));
}

async function findRival(own: string, options: LockOptions): Promise<Holder | undefined> {
  const folder = dirname(own);
  for (const name of fs.readdirSync(folder)) {
    const holder = parseHolder(name);
    if (!holder || name === basename(own)) continue;
    const entry = join(folder, name);
    if (isRunning(holder) ?? (await isRenewed(entry, holder, options))) return holder;
    fs.rmSync(entry, { force: true });
  }
  return undefined;
}

/** Watches for a change, rather than compare times, since machines' clocks differ. */
async function isRenewed(
  entry: string,
  holder: Holder,
  { signal, onWait, patienceMs = PATIENCE_MS }: LockOptions,
): Promise<boolean> {
  const first = lastRenewed(entry);
  onWait?.(holder);
  for (let waited = 0; waited < patienceMs; waited += WATCH_MS) {
    await sleep(WATCH_MS);
    signal?.throwIfAborted();
    const latest = lastRenewed(entry);
    if (latest === undefined) return false;
    if (latest !== first) return true;
  }
  return false;
}

/** Opening the entry makes NFS ask the server, where `stat` would answer from its cache. */
function lastRenewed(entry: string): number | undefined {
  let time: number | undefined;
  ignoring(["ENOENT", "ESTALE"], () => {
    const descriptor = fs.openSync(entry, "r");
    try {
      time = fs.fstatSync(descriptor).mtimeMs;
    } finally {
      fs.closeSync(descriptor);
    }
  });
  return time;
}

/** Returns whether the action succeeded. Only the listed failures are forgiven. */
function ignoring(codes: readonly string[], action: () => void): boolean {
  try {
    action();
    return true;
  } catch (error) {
    if (codes.includes((error as NodeJS.ErrnoException).code ?? "")) return false;
    throw error;
  }
}
