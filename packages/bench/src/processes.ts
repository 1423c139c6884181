import { spawnSync } from "node:child_process";
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export type CommandLine = readonly [program: string, ...args: string[]];

export interface Timing {
  seconds: number;
  /** Peak resident memory. Only known for Node processes. */
  megabytes: number | undefined;
  status: number | null;
  /** Holds the process's standard output until the next run. */
  outputFile: string;
}

export const scratch: string = mkdtempSync(join(tmpdir(), "queenside-bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

/** Yes, no, and out of time. */
const ANSWER_STATUSES: readonly (number | null)[] = [0, 1, 3];
const BUILT_COMMAND = new URL("../../../apps/cli/dist/queenside.js", import.meta.url);
export const REPORT_USAGE: string = fileURLToPath(new URL("../report-usage.cjs", import.meta.url));

export function queenside(...args: (string | number)[]): CommandLine {
  return [process.execPath, fileURLToPath(BUILT_COMMAND), ...args.map(String)];
}

/** The same for another build's queenside.js. */
export function otherBuild(file: string, ...args: (string | number)[]): CommandLine {
  return [process.execPath, file, ...args.map(String)];
}

/** What a process that preloads {@link REPORT_USAGE} says it used, unless it was killed. */
export function readUsage(report: string): { cpuSeconds: number; megabytes: number } | undefined {
  if (report === "") return undefined;
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(report) as NodeJS.ResourceUsage;
  return { cpuSeconds: (userCPUTime + systemCPUTime) / 1e6, megabytes: maxRSS / 1024 };
}

/** Times one whole process by the wall clock, with its output going to a file. */
export function timeProcess([program, ...args]: CommandLine): Timing {
  const outputFile = join(scratch, "output");
  const output = openSync(outputFile, "w");
  const preload = program === process.execPath ? ["--require", REPORT_USAGE] : [];
  const started = performance.now();
  const result = spawnSync(program, [...preload, ...args], {
    stdio: ["ignore", output, "pipe", "pipe"],
    encoding: "utf8",
  });
  const seconds = (performance.now() - started) / 1000;
  closeSync(output);
  if (result.error) throw new Error(`Could not run ${program}: ${result.error.message}`);
  if (!ANSWER_STATUSES.includes(result.status)) {
    throw new Error(`${[program, ...args].join(" ")} failed:\n${result.stderr}`);
  }
  const megabytes = readUsage(result.output[3] ?? "")?.megabytes;
  return { seconds, megabytes, status: result.status, outputFile };
}

type Verify = (output: string, index: number) => void;

/**
 * Runs the commands in turn, several times over, and gives each one's runs. Taking turns spreads a
 * shared machine's slow spells over all of them. `verify` throws on a wrong answer.
 */
export function runInTurn(
  commands: readonly CommandLine[],
  rounds: number,
  verify: Verify = () => {},
): Timing[][] {
  const runs = commands.map((): Timing[] => []);
  for (let round = 0; round < rounds; round++) {
    commands.forEach((command, index) => {
      const timing = timeProcess(command);
      verify(readFileSync(timing.outputFile, "utf8"), index);
      runs[index].push(timing);
    });
  }
  return runs;
}

export function bestOf(runs: readonly Timing[]): Timing {
  return runs.reduce((best, run) => (run.seconds < best.seconds ? run : best));
}

/** As {@link runInTurn}, keeping each command's best run. */
export function bestInTurn(
  commands: readonly CommandLine[],
  rounds: number,
  verify?: Verify,
): Timing[] {
  return runInTurn(commands, rounds, verify).map(bestOf);
}
