import { createHash, randomBytes } from "node:crypto";
import { readFileSync, readlinkSync } from "node:fs";
import { hostname } from "node:os";

/** A process that holds a lock, or once did. All of it fits in the name of an empty file. */
export interface Holder {
  pid: number;
  /** When the process began, in the system's ticks, or 0 if unknown. It tells reused pids apart. */
  started: number;
  /** Equal for processes that see the same pids: one machine, one boot, one container. */
  place: string;
  host: string;
}

const HOLDER_NAME = /^(\d+)-(\d+)-([\da-f]+)-[\da-f]+@(.*)$/;
const STARTED_FIELD = 19;

/** A new name for this process, which no other lock has ever had. */
export function nameThisProcess(): string {
  const started = processFields(process.pid)?.[STARTED_FIELD] ?? 0;
  const host = hostname().replace(/[^\w.-]/g, "_");
  return `${process.pid}-${started}-${here()}-${randomBytes(4).toString("hex")}@${host.slice(0, 64)}`;
}

export function parseHolder(name: string): Holder | undefined {
  const match = HOLDER_NAME.exec(name);
  if (!match) return undefined;
  return { pid: Number(match[1]), started: Number(match[2]), place: match[3], host: match[4] };
}

/** Whether the holder still runs, or `undefined` where the system cannot tell. */
export function isRunning({ pid, started, place }: Holder): boolean | undefined {
  if (place !== here()) return undefined;
  try {
    process.kill(pid, 0);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ESRCH") return false;
  }
  const fields = processFields(pid);
  if (!fields) return undefined;
  // A killed process stays a zombie until its parent collects it.
  return !["Z", "X"].includes(fields[0]) && Number(fields[STARTED_FIELD]) === started;
}

function here(): string {
  const boot = onLinux(() => readFileSync("/proc/sys/kernel/random/boot_id", "latin1"));
  const pids = onLinux(() => readlinkSync("/proc/self/ns/pid"));
  return createHash("sha256").update([hostname(), boot, pids].join()).digest("hex").slice(0, 12);
}

/** The fields of /proc/PID/stat that follow the program's name. */
function processFields(pid: number): string[] | undefined {
  const stat = onLinux(() => readFileSync(`/proc/${pid}/stat`, "latin1"));
  return stat?.slice(stat.lastIndexOf(")") + 2).split(" ");
}

function onLinux(read: () => string): string | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}
