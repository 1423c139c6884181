import { existsSync } from "node:fs";
import { type Board, ParseError, type ReadOptions, type ParsedBoard } from "@queenside/core";
import { describeValue } from "@queenside/core/messages";
import { onlyBoard, readEach } from "@queenside/core/formats";
import { describeReading } from "@queenside/studio/wording";
import { CommandError } from "./exit.js";
import { InputFile } from "./input-file.js";
import { note } from "./output.js";
import { textOrTranscript } from "./picture-input.js";

/** The one board in a file. How it was read goes to standard error. */
export async function readOnlyBoard(argument: string, options: ReadOptions): Promise<Board> {
  const parsed = onlyBoard(await boardsIn(argument, { ...options, preferMaps: true }));
  note(describeReading(parsed));
  return parsed.board;
}

/** The boards in a file, up to the first that cannot be read, which is thrown. */
export async function boardsIn(
  argument: string,
  options: ReadOptions,
): Promise<Iterable<ParsedBoard>> {
  return upToRefusal(argument, await eachBoardIn(argument, options));
}

function* upToRefusal(
  argument: string,
  entries: Iterable<ParsedBoard | ParseError>,
): Generator<ParsedBoard> {
  for (const entry of entries) {
    if (!(entry instanceof ParseError)) yield entry;
    else throw existsSync(argument) ? new CommandError(`${argument}: ${entry.message}`) : entry;
  }
}

/**
 * Each board or refusal in a file, in standard input for `-`, or the empty board for a size. A file
 * that cannot be opened is thrown.
 */
export async function eachBoardIn(
  argument: string,
  options: ReadOptions,
): Promise<Iterable<ParsedBoard | ParseError>> {
  if (argument !== "-" && !existsSync(argument)) {
    if (/^\d+$/.test(argument)) return readEach(`n = ${argument}`, options);
    requireFileName(argument);
  }
  const file = new InputFile(argument);
  if (file.isTerminal) note("Type or paste a board, and end with Ctrl-D on a line of its own.");
  return readEach(await textOrTranscript(file), options);
}

/** Each board, and whether there are others: one board's report is laid out differently. */
export function* withCompany(boards: Iterable<ParsedBoard>): Generator<[ParsedBoard, boolean]> {
  let first: ParsedBoard | undefined;
  let count = 0;
  for (const parsed of boards) {
    if (++count === 1) first = parsed;
    if (count === 2) yield [first!, true];
    if (count >= 2) yield [parsed, true];
  }
  if (count === 1) yield [first!, false];
}

/** Says what is wrong with an argument that names no file and was not meant to. */
function requireFileName(argument: string): void {
  const shown = describeValue(argument);
  if (/^\s*[[({]|^\d+([ ,]+\d{1,2}){3}/.test(argument)) {
    throw new CommandError(`${shown} is not a size or a file. Pipe a board in, and give - here.`);
  }
  if (/^\s*([-+]?\.?\d[\w\s.,+×-]*)?$/.test(argument) && !/\.[a-z]\w+$/i.test(argument)) {
    throw new CommandError(
      `A size must be a whole number from 0 up, in plain digits, not ${shown}. No file has that name either.`,
    );
  }
}
