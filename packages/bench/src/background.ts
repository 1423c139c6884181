import { spawn } from "node:child_process";
import { once } from "node:events";
import type { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { type CommandLine, REPORT_USAGE, readUsage } from "./processes.js";

export interface Outcome {
  stdout: string;
  seconds: number;
  /** With `megabytes`, NaN for a process that was killed. */
  cpuSeconds: number;
  megabytes: number;
}

export interface Background {
  /** Rejects if the process fails without having been stopped. */
  ended: Promise<Outcome>;
  stop(signal: "SIGINT" | "SIGKILL"): Promise<Outcome>;
}

/** Starts a Node process that runs beside others, or is to be stopped. */
export function startProcess([program, ...args]: CommandLine): Background {
  const started = performance.now();
  const child = spawn(program, ["--require", REPORT_USAGE, ...args], {
    stdio: ["ignore", "pipe", "pipe", "pipe"],
  });
  const killChild = (): boolean => child.kill("SIGKILL");
  process.on("exit", killChild);
  const streams = Promise.all([1, 2, 3].map((fd) => text(child.stdio[fd] as Readable)));
  const ended = once(child, "exit").then(async ([status]) => {
    const seconds = (performance.now() - started) / 1000;
    process.off("exit", killChild);
    const [stdout, stderr, report] = await streams;
    if (status !== 0 && !child.killed) throw new Error(`${args.join(" ")} failed:\n${stderr}`);
    return { stdout, seconds, cpuSeconds: NaN, megabytes: NaN, ...readUsage(report) };
  });
  return { ended, stop: (signal) => (child.kill(signal), ended) };
}
