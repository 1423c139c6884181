import type { ReadOptions, Board } from "@queenside/core";
import { INPUT_FORMATS, X_MEANINGS } from "@queenside/core/formats";
import { RULES_NAMES } from "@queenside/core/rules";
import { type Command, InvalidArgumentError, Option } from "commander";
import { wholeNumber } from "../options.js";
import { CommandError } from "./exit.js";

/** The flags that settle what a file leaves open. */
export type BoardFlags = ReadOptions;

/** Adds the BOARD argument, and the flags for reading it. */
export function takesBoard(command: Command): Command {
  return withBoardFlags(command.argument("<board>", "a size, a file, or - for standard input"));
}

/** Adds the arguments of a command that goes through `answerEach`, and the same flags. */
export function takesBatch(command: Command): Command {
  return withBoardFlags(command.argument("<board...>", "sizes, files, or - for standard input"));
}

/** Adds the FILE argument of a command that takes any number of boards, and the same flags. */
export function takesBoards(command: Command): Command {
  return withBoardFlags(command.argument("<file>", "a file of boards, or - for standard input"));
}

/** The one board that BOARD names. How a file was read goes to standard error. */
export async function readBoard(argument: string, flags: BoardFlags): Promise<Board> {
  if (!/^\d+$/.test(argument)) {
    // The reader is only loaded when there is something to read.
    const { readOnlyBoard } = await import("./board-file.js");
    return readOnlyBoard(argument, flags);
  }
  const n = Math.min(Number(argument), Number.MAX_VALUE);
  if (flags.diagonals !== undefined || (flags.size ?? n) !== n) {
    const flag = flags.diagonals === undefined ? "--size" : "--diagonals";
    throw new CommandError(`${flag} is for reading a file, but ${argument} is a size.`);
  }
  return flags.rules === undefined || flags.rules === "classic" ? { n } : { n, rules: flags.rules };
}

function rulesOption(): Option {
  return new Option("--rules <rules>", "which squares attack each other").choices(RULES_NAMES);
}

export function withBoardFlags(command: Command): Command {
  command.addOption(rulesOption());
  const options = [
    new Option("--size <n>", "the board's size").argParser(wholeNumber(0)),
    new Option("--base <0|1>", "the number of the first row and column").argParser(parseBase),
    new Option("--from <format>", "the notation").choices(INPUT_FORMATS),
    new Option(
      "--diagonals <m>",
      "use a diagonals file's first m entries (default: all)",
    ).argParser(wholeNumber(0)),
    new Option("--x-means <what>", "what X stands for in a grid").choices(X_MEANINGS),
    new Option("--hash-means <what>", "the same for #").choices(X_MEANINGS),
    new Option("--star-means <what>", "the same for *").choices(X_MEANINGS),
  ];
  for (const option of options) command.addOption(option.helpGroup("Where a file leaves it open:"));
  return command;
}

function parseBase(text: string): number {
  if (text === "0" || text === "1") return Number(text);
  throw new InvalidArgumentError("It must be 0 or 1.");
}
