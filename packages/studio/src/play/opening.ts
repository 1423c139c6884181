import { ParseError, type ParseOptions, type ParsedBoard, parseBoards } from "@queenside/core";
import { messageOf } from "../store/index.js";
import { describeReading, plural } from "../wording/index.js";
import { Position } from "./position.js";

/** What came of reading a text. Nothing is thrown, and no editor is changed. */
export type Opening =
  | {
      status: "read";
      position: Position;
      /** How it was read, in one line. */
      reading: string;
      /** Whether another board follows this one in the text. */
      more: boolean;
    }
  | {
      /** Read it again with `option` set to one of `choices`, or to a number if there are none. */
      status: "question";
      problem: string;
      question: string;
      option: keyof ParseOptions;
      choices: readonly (string | number)[];
    }
  | { status: "refused"; message: string };

const QUESTIONS: Record<keyof ParseOptions, string> = {
  size: "What size is the board?",
  base: "Which number do rows and columns count from?",
  from: "Which notation is it?",
  diagonals: "How many of the diagonals are excluded?",
  xMeans: "What does X stand for?",
};

/** Reads one board, the first unless `index` says otherwise, from a paste or a file's bytes. */
export function openText(
  text: string | Uint8Array,
  options: ParseOptions = {},
  index: number = 0,
): Opening {
  try {
    const boards = parseBoards(text, options);
    let seen = 0;
    for (const parsed of boards) {
      if (seen++ < index) continue;
      const position = Position.of(parsed.board);
      return { status: "read", position, reading: describeReading(parsed), more: hasMore(boards) };
    }
    return { status: "refused", message: `The text holds only ${plural(seen, "board")}.` };
  } catch (error) {
    if (!(error instanceof ParseError)) return { status: "refused", message: messageOf(error) };
    const { problem, remedy } = error;
    // An answer that did not help is not asked for again.
    return remedy && options[remedy.option] === undefined
      ? { status: "question", problem, question: QUESTIONS[remedy.option], ...remedy }
      : { status: "refused", message: problem };
  }
}

/** A later board that cannot be read still counts, and is reported when it is asked for. */
function hasMore(boards: Iterator<ParsedBoard>): boolean {
  try {
    return !boards.next().done;
  } catch {
    return true;
  }
}
