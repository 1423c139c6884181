import { readFile } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import { type Board, type ParseOptions, type ParsedBoard, parseBoards } from "@queenside/core";
import { INPUT_FORMATS, onlyBoard } from "@queenside/core/internal/notation";
import { describeReading } from "@queenside/studio/wording";
import { type Command, Option } from "commander";
import { wholeNumber } from "../options/values.js";
import { note } from "./output.js";

/** The flags that settle what a file leaves open. */
export type BoardFlags = ParseOptions;

/** Adds the BOARD argument, and the flags for reading it. */
export function takesBoard(command: Command): Command {
  return command
    .argument("<board>", "a size, a file, or - for standard input")
    .option("--size <n>", "the board's size", wholeNumber(0))
    .option("--base <0|1>", "the first row's number", wholeNumber(0))
    .addOption(new Option("--from <format>", "the notation").choices(INPUT_FORMATS))
    .option("--diagonals <m>", "use the first m excluded diagonals", wholeNumber(0));
}

/** The one board that BOARD names. */
export async function readBoard(argument: string, flags: BoardFlags): Promise<Board> {
  if (/^\d+$/.test(argument)) return { n: Number(argument) };
  const parsed = await readBoardFile(argument, flags);
  note(describeReading(parsed));
  return parsed.board;
}

/** The one board in a file, and how it was read. Prints nothing. */
export async function readBoardFile(path: string, flags: BoardFlags = {}): Promise<ParsedBoard> {
  return onlyBoard(
    parseBoards(await (path === "-" ? buffer(process.stdin) : readFile(path)), flags),
  );
}
