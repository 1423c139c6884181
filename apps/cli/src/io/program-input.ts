import { readFile } from "node:fs/promises";
import type { ProgramError, ProgramOptions } from "@queenside/profile";
import type { Command } from "commander";
import { positiveNumber } from "../options.js";
import { CommandError, untilInterrupted } from "./exit.js";
import { asOneLine } from "./output.js";
import { withProgress } from "./progress.js";

export interface ProgramFlags {
  call?: string;
  sizeFrom?: string;
  function?: string;
  solution?: string;
  input?: string;
  patience?: number;
  unconfined?: boolean;
  seed?: number;
}

/** A line that says what is being done, and for how long. */
export interface Activity {
  show(text: string): void;
  clear(): void;
}

/** The library's messages name no flags. */
const FLAG_FOR: Record<string, string> = {
  "name one": "--size-from",
  "give a call": "--call",
  "more patience": "--patience",
};

/** Adds the flags of a command that runs a user's program. */
export function takesProgram(command: Command): Command {
  return command
    .option("--call <expression>", 'start a file that has no call, such as "solve(n)"')
    .option(
      "--size-from <what>",
      "the variable or line that sets the size, if the wrong one is chosen",
    )
    .option("--function <name>", "the recursive function, if the wrong one is chosen")
    .option("--solution <expression>", 'what makes a call a solution, such as "row === n"')
    .option("--input <file>", "the program's standard input, or - for this command's")
    .option(
      "--patience <seconds>",
      "stop the program after this long without a recursive call (default: 5)",
      positiveNumber,
    )
    .option("--unconfined", "do not ask, where the system cannot keep it from your files");
}

/** Runs work on programs with the options that the flags give, and asks before an unconfined run. */
export async function withProgramOptions<Result>(
  args: readonly string[],
  flags: ProgramFlags,
  work: (options: ProgramOptions, activity: Activity) => Promise<Result>,
): Promise<Result> {
  const { call, sizeFrom, solution, seed, patience } = flags;
  const input = flags.input === undefined ? undefined : await readInput(flags.input);
  const patienceMs = patience && 1000 * patience;
  const options = {
    function: flags.function,
    call,
    sizeFrom,
    solution,
    seed,
    patienceMs,
    args,
    input,
  };
  const attempt = (allowUnconfined: boolean | undefined): Promise<Result> =>
    untilInterrupted((signal) =>
      withActivity((activity) => work({ ...options, allowUnconfined, signal }, activity)),
    );
  try {
    return await attempt(flags.unconfined);
  } catch (error) {
    const { problem, message } = error as ProgramError;
    if (problem === "unconfined" && (await agrees(`${asOneLine(message)} Run it anyway? [y/N] `)))
      return attempt(true);
    if (problem === "unconfined")
      throw new CommandError(`${message} If you trust it, add --unconfined.`);
    if (!problem || problem === "threw") throw error;
    throw new CommandError(
      message.replace(
        /Name one|[Gg]ive a call|more patience/g,
        (words) => `${words} (${FLAG_FOR[words.toLowerCase()]})`,
      ),
    );
  }
}

function withActivity<Result>(work: (activity: Activity) => Promise<Result>): Promise<Result> {
  return withProgress((line) => {
    const began = performance.now();
    let text = "running the program";
    const draw = (): void =>
      line.update({ text: `${Math.round((performance.now() - began) / 1000)} s  ${text}` });
    const timer = setInterval(draw, 200);
    return work({ show: (news) => (text = news), clear: () => line.clear() }).finally(() =>
      clearInterval(timer),
    );
  });
}

async function agrees(question: string): Promise<boolean> {
  if (!process.stdin.isTTY || !process.stderr.isTTY) return false;
  const { createInterface } = await import("node:readline/promises");
  const dialogue = createInterface(process.stdin, process.stderr);
  const answer = await dialogue.question(question).catch(() => "");
  dialogue.close();
  return /^y(es)?$/i.test(answer.trim());
}

async function readInput(name: string): Promise<string> {
  const { buffer } = await import("node:stream/consumers");
  const { decodeText } = await import("@queenside/core/formats");
  try {
    return decodeText(await (name === "-" ? buffer(process.stdin) : readFile(name)));
  } catch (error) {
    throw new CommandError(`Could not read ${name}: ${(error as Error).message}`);
  }
}
