import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { constants, tmpdir, totalmem } from "node:os";
import { join } from "node:path";
import { onExit } from "signal-exit";
import which from "which";
import { ProgramError } from "../program-error.js";
import { CONFINING, type Confinement } from "./means.js";
import { WorkingFolder } from "./working-folder.js";

export interface Launch {
  file: string;
  args: readonly string[];
  /** The one folder in which it can write. The default is the stand-in for the program's own. */
  cwd?: string;
  /** Added to the user's. */
  env?: Record<string, string>;
  /** All of its standard input. Without it, that is a pipe. */
  input?: string;
  discardsOutput?: boolean;
  /** The system kills it after this much CPU time, even if this process is gone. */
  cpuSeconds?: number;
}

export interface Process {
  child: ChildProcess;
  /** Its exit status, or the name of the signal that ended it, once its output has been read. */
  ended: Promise<number | string>;
  /** Kills it, and whatever it started. */
  stop(): void;
}

export const MEMORY_MB: number = Math.floor(Math.min(4096, totalmem() / 2 ** 21));
const FILE_BLOCKS = 2 ** 19;

/** A scratch folder, and processes that can change only the part of it in which they start. */
export class Sandbox {
  readonly folder: string;
  readonly working: WorkingFolder;
  private readonly confinement: Confinement | undefined;
  private readonly running = new Set<Process>();
  private readonly forgetExit = onExit(() => this.close());
  private isClosed = false;

  constructor(program: string, confinement: Confinement | undefined) {
    this.confinement = confinement;
    this.folder = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), "queenside-")));
    this.working = new WorkingFolder(join(this.folder, "work"), program, !!confinement);
  }

  /** @throws ProgramError `missing-tool` if there is no such program. */
  start(launch: Launch): Process {
    if (this.isClosed) throw new Error("The program was stopped.");
    const { file, args, cwd = this.working.path, env, input } = launch;
    const path = which.sync(file, { nothrow: true });
    if (!path) throw missingTool(file);
    const confining = this.confinement ? CONFINING[this.confinement](cwd) : [];
    const [command, ...rest] = [...limiting(launch), ...confining, path, ...args];
    const stdin = input === undefined ? "pipe" : this.openInput(input);
    const child = spawn(command, rest, {
      cwd,
      env: { ...process.env, PWD: cwd, TMPDIR: cwd, ...env },
      stdio: [stdin, launch.discardsOutput ? "ignore" : "pipe", "pipe"],
      detached: process.platform !== "win32",
    });
    if (stdin !== "pipe") fs.closeSync(stdin);
    // Writing to one that has died fails, and its death is reported by `ended`.
    child.stdin?.on("error", () => {});
    const stop = (): void => void (this.running.delete(started) && killGroup(child));
    const ended = once(child.on("exit", stop), "close").then(() => this.endOf(child));
    const started: Process = { child, ended, stop };
    this.running.add(started);
    return started;
  }

  /** Ends what still runs, and removes the folder. That also happens on exit and on Ctrl-C. */
  close(): void {
    this.isClosed = true;
    this.forgetExit();
    for (const each of this.running) each.stop();
    fs.rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 });
  }

  /** A file, because a program cannot open one of Node's pipes as /dev/stdin. */
  private openInput(input: string): number {
    const file = join(fs.mkdtempSync(join(this.folder, "input-")), "input");
    fs.writeFileSync(file, input);
    return fs.openSync(file, "r");
  }

  /** Bubblewrap reports a signal as a shell does. */
  private endOf({ exitCode, signalCode }: ChildProcess): number | string {
    const signals = this.confinement === "bubblewrap" ? Object.entries(constants.signals) : [];
    return signalCode ?? signals.find(([, code]) => code + 128 === exitCode)?.[0] ?? exitCode!;
  }
}

export function missingTool(name: string): ProgramError {
  const advice = "Install it, and see that it is on the PATH.";
  return new ProgramError(
    "missing-tool",
    `This program needs ${name}, which was not found. ${advice}`,
  );
}

function limiting({ cpuSeconds }: Launch): string[] {
  if (process.platform === "win32") return [];
  const limits = ["-c 0", `-f ${FILE_BLOCKS}`, `-d ${MEMORY_MB * 1024}`];
  if (cpuSeconds && cpuSeconds < Infinity) limits.push(`-t ${Math.ceil(cpuSeconds)}`);
  const script = limits.map((limit) => `ulimit ${limit} 2>/dev/null; `).join("");
  return ["/bin/sh", "-c", `${script}exec "$@"`, "sh"];
}

function killGroup(child: ChildProcess): void {
  try {
    process.kill(-child.pid!, "SIGKILL");
  } catch {
    // The group has ended, or the system has no groups.
    child.kill("SIGKILL");
  }
}
