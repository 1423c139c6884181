import { spawnSync } from "node:child_process";
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

export type CommandLine = readonly [program: string, ...args: string[]];
export type Argument = string | number;
/** Makes command lines for one build of Queenside. */
export type Build = (...args: Argument[]) => CommandLine;

export interface Timing {
  seconds: number;
  /** Peak resident memory. Only known for Node processes. */
  megabytes: number | undefined;
  output: Buffer;
}

export const scratch: string = mkdtempSync(join(tmpdir(), "queenside-bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

/** Yes, no, and out of time. */
const ANSWER_STATUSES: readonly (number | null)[] = [0, 1, 3];
export const REPORT_MEMORY: string = inPackage("report-memory.cjs");

export const queenside: Build = buildAt(inPackage("../../apps/cli/dist/queenside.js"));

export function buildAt(file: string): Build {
  return (...args) => [process.execPath, resolve(file), ...args.map(String)];
}

export function inPackage(path: string): string {
  return fileURLToPath(new URL(`../${path}`, import.meta.url));
}

let savedFiles = 0;

/** The path of a new file that holds this. */
export function saved(content: string | Buffer): string {
  const file = join(scratch, `file-${++savedFiles}`);
  writeFileSync(file, content);
  return file;
}

/** Times one whole process by the wall clock, with its output going to a file. */
export function timeProcess([program, ...args]: CommandLine): Timing {
  const outputFile = join(scratch, "output");
  const output = openSync(outputFile, "w");
  const preload = program === process.execPath ? ["--require", REPORT_MEMORY] : [];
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
  const megabytes = result.output[3] ? Number(result.output[3]) / 1024 : undefined;
  return { seconds, megabytes, output: readFileSync(outputFile) };
}
