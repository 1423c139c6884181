import type { Board } from "@queenside/core";
import { describeValue } from "@queenside/core/internal/base";
import type { Command } from "commander";
import { CommandError } from "./exit.js";

/** The flags that settle what a file leaves open. */
export type BoardFlags = Record<never, never>;

/** Adds the BOARD argument, and the flags for reading it. */
export function takesBoard(command: Command): Command {
  return command.argument("<board>", "a size");
}

/** The one board that BOARD names. */
export function readBoard(argument: string, flags: BoardFlags): Promise<Board> {
  void flags;
  if (/^\d+$/.test(argument)) return Promise.resolve({ n: Number(argument) });
  throw new CommandError(`A size must be a whole number, not ${describeValue(argument)}.`);
}
