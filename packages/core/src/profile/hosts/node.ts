import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import { deserialize } from "node:v8";
import { QueensideError, describeValue } from "../../base/errors.js";
import { source } from "../../generated/profile-process-source.js";
import type { Report } from "../probe/protocol.js";
import { profileProgram } from "../profile-program.js";
import { recordProgram } from "../record-program.js";
import type {
  Host,
  ProfileOptions,
  ProfileResult,
  Program,
  RecordOptions,
  RecordedCalls,
} from "../types.js";
import { type FileOnDisk, readProgram } from "./node-files.js";
import { type ProcessTask, REPORT_DESCRIPTOR } from "./process-task.js";

/** What a program is run with. */
export interface ProgramInput {
  /** They follow the file's path in `process.argv`. */
  args?: readonly string[] | undefined;
  /** Its standard input, in every run. The default is none. */
  input?: string | Uint8Array | undefined;
}

/**
 * Predicts the calls and the running time of a recursive JavaScript or TypeScript program, as it was
 * written. **It runs the program**, with your rights and many times over, in processes of its own.
 * Check `reliable` before trusting the figures.
 *
 * @throws ProgramError if the program does not parse, throws, never recurses or never ends.
 * @example
 * ```ts
 * const { nodes, time, reliable } = await profile("queens.js", { args: ["20"] });
 * ```
 */
export async function profile(
  path: string,
  options: ProfileOptions & ProgramInput = {},
): Promise<ProfileResult> {
  return profileProgram(openProgram(path, options), options);
}

/**
 * Runs a program, with your rights, and records the calls that it really makes, with their
 * arguments. The result is a tree that `drawTree` takes.
 */
export async function recordCalls(
  path: string,
  options: RecordOptions & ProgramInput = {},
): Promise<RecordedCalls> {
  return recordProgram(openProgram(path, options), options);
}

const BOOTSTRAP = `process.once("message", ({ source, task }) => {
  process.disconnect();
  delete process.send;
  new Function("require", source + ";return bundle")(require).runTask(task);
});`;
/** The probe's frames lie between the program's. In KB, and half of the stack that Unix gives. */
const STACK_FLAGS = process.platform === "win32" ? [] : ["--stack-size=4000"];
const KEPT_ERROR_TEXT = 4000;

function openProgram(path: string, options: ProgramInput | null): Program {
  const { args = [], input } = options ?? {};
  if (typeof path !== "string") {
    throw new QueensideError(
      "invalid-option",
      `A program is a file's path, not ${describeValue(path)}.`,
    );
  }
  if (!Array.isArray(args)) {
    throw new QueensideError(
      "invalid-option",
      `args must be an array, not ${describeValue(args)}.`,
    );
  }
  const files = readProgram(path);
  return { files, host: processHost(files, args.map(String), input) };
}

/** A process, unlike a thread, can be killed whatever it is blocked on, and crashes alone. */
function processHost(originals: FileOnDisk[], args: string[], input: ProgramInput["input"]): Host {
  return ({ plan, files: rewritten }, onReport) => {
    const child = spawn(process.execPath, [...STACK_FLAGS, "-e", BOOTSTRAP], {
      stdio: ["pipe", "ignore", "pipe", "ipc", "pipe"],
      serialization: "advanced",
    });
    const files = originals.map(({ path, isModule, imports }, index) => ({
      path,
      isModule,
      imports,
      text: rewritten[index].text,
    }));
    const crash = (text: string): void =>
      onReport({ type: "failed", failure: { cause: "crashed", text } });
    child.on("error", (error) => crash(`Node could not start: ${error.message}`));
    if (child.pid === undefined) return () => {};

    child.send({ source, task: { plan, files, args, parent: process.pid } satisfies ProcessTask });
    // A program need not read its input.
    child.stdin!.on("error", () => {}).end(input);
    let errorText = "";
    child.stderr!.on(
      "data",
      (chunk) => (errorText = `${errorText}${chunk}`.slice(-KEPT_ERROR_TEXT)),
    );
    createInterface(child.stdio[REPORT_DESCRIPTOR] as Readable).on("line", (line) => {
      if (!child.killed) onReport(deserialize(Buffer.from(line, "base64")) as Report);
    });
    child.on("close", (status, signal) => {
      const isOutOfMemory = /out of memory|allocation failed|invalid size error/i.test(errorText);
      crash(
        isOutOfMemory
          ? "it ran out of memory"
          : `its process ended with ${signal ?? `status ${status}`}`,
      );
    });
    return () => {
      child.kill("SIGKILL");
      // Whatever the program started may hold these open.
      for (const stream of child.stdio) stream?.destroy();
    };
  };
}
