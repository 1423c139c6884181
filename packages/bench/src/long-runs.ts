// What the suites for checkpoints and the cluster share.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { PUBLISHED_COUNTS } from "@queenside/core/counting";
import { type Outcome, startProcess } from "./background.js";
import { queenside, scratch } from "./processes.js";

export type Times = Pick<Outcome, "seconds" | "cpuSeconds">;

let files = 0;

export function newCheckpoint(): string {
  return join(scratch, `checkpoint-${++files}.txt`);
}

export function recordsIn(file: string): number {
  return existsSync(file) ? (readFileSync(file, "latin1").match(/^\d.*\n/gm)?.length ?? 0) : 0;
}

/** Runs a command that must print the number of solutions for n. */
export async function countRightly(n: number, ...args: (string | number)[]): Promise<Outcome> {
  const outcome = await startProcess(queenside(...args)).ended;
  if (outcome.stdout.trim() === String(PUBLISHED_COUNTS[n])) return outcome;
  throw new Error(`${args.join(" ")} printed ${outcome.stdout}, not ${PUBLISHED_COUNTS[n]}.`);
}

/** The least wall-clock time and the least CPU time, which need not be of the same run. */
export function least(runs: readonly Times[]): Times {
  return {
    seconds: Math.min(...runs.map(({ seconds }) => seconds)),
    cpuSeconds: Math.min(...runs.map(({ cpuSeconds }) => cpuSeconds)),
  };
}

/** A table row that compares two times, by the wall clock and by CPU time. */
export function ratioRow(name: string, time: Times, base: Times, target: string): string[] {
  const cell = (a: number, b: number): string =>
    `${(a / b).toFixed(3)} (${a.toFixed(2)} s / ${b.toFixed(2)} s)`;
  return [name, cell(time.seconds, base.seconds), cell(time.cpuSeconds, base.cpuSeconds), target];
}

export const RATIO_HEADINGS = ["Ratio", "Wall clock", "CPU time", "Target"];
