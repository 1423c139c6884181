import { readFile } from "node:fs/promises";
import type {
  ProgramInput,
  ProgramOptions,
  RecordOptions,
  RecordedCalls,
} from "@queenside/core/profile";
import type { Command } from "commander";
import { positiveNumber } from "../options/values.js";
import { CommandError, untilInterrupted } from "./exit.js";

export interface ProgramFlags {
  function?: string;
  solution?: string;
  input?: string;
  patience?: number;
  seed?: number;
}

/** Adds the flags of a command that runs a user's program. */
export function takesProgram(command: Command): Command {
  return command
    .option("--function <name>", "the recursive function, if the wrong one is chosen")
    .option("--solution <expression>", 'what makes a call a solution, such as "row === n"')
    .option("--input <file>", "the program's standard input, or - for this command's")
    .option(
      "--patience <seconds>",
      "stop the program after this long without a recursive call (default: 5)",
      positiveNumber,
    );
}

/** Runs work on a program with the options that the flags give. The profiler is loaded only now. */
export async function withProgram<Result>(
  args: readonly string[],
  flags: ProgramFlags,
  work: (
    profiler: typeof import("@queenside/core/profile"),
    options: ProgramOptions & ProgramInput & { signal: AbortSignal },
  ) => Promise<Result>,
): Promise<Result> {
  const { solution, seed, patience } = flags;
  const input = flags.input === undefined ? undefined : await readInput(flags.input);
  const options = {
    function: flags.function,
    solution,
    seed,
    patienceMs: patience && 1000 * patience,
    args,
    input,
  };
  const profiler = await import("@queenside/core/profile");
  return untilInterrupted((signal) => work(profiler, { ...options, signal }));
}

/** The calls that a program really makes. */
export function recordProgram(
  path: string,
  args: readonly string[],
  flags: ProgramFlags,
  limits: Pick<RecordOptions, "limit" | "countAll">,
): Promise<RecordedCalls> {
  return withProgram(args, flags, ({ recordCalls }, options) =>
    recordCalls(path, { ...options, ...limits }),
  );
}

async function readInput(name: string): Promise<Uint8Array> {
  const { buffer } = await import("node:stream/consumers");
  try {
    return await (name === "-" ? buffer(process.stdin) : readFile(name));
  } catch (error) {
    throw new CommandError(`Could not read ${name}: ${(error as Error).message}`);
  }
}
