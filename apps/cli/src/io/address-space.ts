// Node reserves 10 GB of addresses for each WebAssembly memory, to catch stray accesses by a trap
// handler. Batch systems limit addresses with `ulimit -v`, so there the handler must be off, which
// only a flag at start-up can do.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { CommandError } from "./exit.js";

const FLAG = "--disable-wasm-trap-handler";
const PAGE_BYTES = 2 ** 16;
const LEAST_PAGES = 2 ** 10;
const MOST_PAGES = 2 ** 16;
/** About what Node reserves before it has any thread. */
const NODE_BYTES = 2 ** 30;
const PASSED_ON = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** The limit on this process's address space in bytes, if there is one. Only Linux enforces it. */
function addressSpaceLimit(): number | undefined {
  try {
    const limit = /^Max address space +(\d+)/m.exec(readFileSync("/proc/self/limits", "latin1"));
    return limit ? Number(limit[1]) : undefined;
  } catch {
    return undefined;
  }
}

/** Under such a limit, runs the command again with the flag and ends as that does. Returns whether it did. */
export async function relaunchIfLimited(): Promise<boolean> {
  if (process.execArgv.includes(FLAG)) {
    // The first process cannot pass on a SIGKILL, but its channel closes.
    process.once("disconnect", () => process.kill(process.pid, "SIGKILL"));
    process.channel?.unref();
    return false;
  }
  const limit = addressSpaceLimit();
  if (limit === undefined || !process.allowedNodeEnvironmentFlags.has(FLAG)) return false;
  const { fork } = await import("node:child_process");
  const child = fork(process.argv[1], process.argv.slice(2), {
    execArgv: [
      ...process.execArgv,
      FLAG,
      `--wasm-max-mem-pages=${await pagesForEachMemory(limit)}`,
    ],
    // Otherwise the C library reserves 64 MB more for each thread.
    env: { MALLOC_ARENA_MAX: "2", ...process.env },
  });
  const passOn = (signal: NodeJS.Signals): void => void child.kill(signal);
  for (const signal of PASSED_ON) process.on(signal, passOn);
  const [status, signal] = (await once(child, "exit")) as [number | null, NodeJS.Signals | null];
  for (const signal of PASSED_ON) process.off(signal, passOn);
  if (signal === "SIGABRT" || signal === "SIGTRAP" || signal === "SIGILL") {
    throw new CommandError(
      `Node ran out of memory under the limit of ${Math.round(limit / 2 ** 20)} MB on its address space. Raise it with ulimit -v, or use fewer --threads.`,
    );
  }
  if (signal) process.kill(process.pid, signal);
  process.exitCode = status ?? undefined;
  return true;
}

/** A memory still reserves all that it may grow to, so the first few threads would leave none. */
async function pagesForEachMemory(limit: number): Promise<number> {
  const { parseArgs } = await import("node:util");
  const { availableParallelism } = await import("node:os");
  const { values } = parseArgs({ options: { threads: { type: "string" } }, strict: false });
  const threads = Math.abs(Number(values.threads)) || availableParallelism();
  // Half of a thread's share is left for its heap, its stack and a second kernel.
  const pages = Math.floor((limit - NODE_BYTES) / (2 * threads) / PAGE_BYTES);
  return Math.min(MOST_PAGES, Math.max(LEAST_PAGES, pages));
}
