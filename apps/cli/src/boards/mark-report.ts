import { statSync } from "node:fs";
import type { Board } from "@queenside/core";
import { unflattenBoard } from "@queenside/core/board";
import {
  type Expectation,
  type Mark,
  Marker,
  commonSize,
  describeFaults,
  describeMark,
  describeMarks,
  describeQuestion,
  marksAsCsv,
  sizeAnswered,
  unreadMark,
} from "@queenside/studio/marking";
import { describeNaming } from "@queenside/studio/wording";
import { readBoard } from "../io/board-input.js";
import { CommandError, ExitStatus } from "../io/exit.js";
import { readInputFile } from "../io/input-file.js";
import { asOneLine, print, printJson, write } from "../io/output.js";
import type { CheckFlags } from "./check-report.js";

export interface MarkFlags extends CheckFlags {
  expect: Expectation;
  against?: string;
  csv?: boolean;
}

const LISTED_IN_WORDS = 3;

/** What came through a pipe, which cannot be read twice. */
const piped = new Map<string, Uint8Array>();

export async function runMarking(files: readonly string[], flags: MarkFlags): Promise<void> {
  const { expect, json, csv, limit } = flags;
  if (flags.against === "-" && files.includes("-")) {
    throw new CommandError("Standard input can hold the board or an answer, but not both.");
  }
  const reading = { ...flags, diagonals: undefined };
  const against = await boardSet(files, flags);
  const question = describeQuestion(expect, against);
  if (!json && !csv && flags.against === undefined) {
    await print(
      `${question}, as ${flags.size ? "--size says" : "most files have"}. --against sets another.\n`,
    );
  }
  const listed = limit ?? (json ? undefined : LISTED_IN_WORDS);
  const marker = new Marker({ expect, against, reading, limit: listed });
  const width = Math.max(...files.map((file) => file.length));
  const marks: Mark[] = [];
  for (const file of files) {
    const text = contentOf(file);
    const mark =
      text instanceof CommandError
        ? unreadMark(file, against.n, text.message)
        : await marker.mark(file, text);
    if (!mark.passed) process.exitCode = ExitStatus.no;
    if (json) await printJson({ ...markAsJson(mark), question });
    else if (!csv) await print(markAsText(mark, width));
    if (!json) marks.push(mark);
  }
  if (csv) await write(marksAsCsv(marks, question));
  else if (!json) await print(summary(marks));
}

/** One question holds for all the files, and none of them can set its rules. */
async function boardSet(files: readonly string[], flags: MarkFlags): Promise<Board> {
  // The flags about notation describe the answers, which need not be written as the board is.
  const { against, rules, size, diagonals } = flags;
  if (against !== undefined) return readBoard(against, { rules, size, diagonals });
  if (rules === "regions")
    throw new CommandError("Give the map that was set, with --against FILE.");
  const sizeOf = (file: string): number | undefined => {
    const text = contentOf(file);
    if (text instanceof CommandError && files.length === 1) throw text;
    return text instanceof CommandError ? undefined : sizeAnswered(text, flags);
  };
  const sizes = size === undefined ? files.map(sizeOf) : [size];
  const n = commonSize(sizes);
  if (n !== undefined) return { n, rules };
  const cause = sizes.some((each) => each !== undefined)
    ? "No one size is that of most files"
    : "No board was found that shows the size";
  throw new CommandError(`${cause}. Say which was set, as in --against 8.`);
}

function contentOf(file: string): Uint8Array | CommandError {
  try {
    const bytes = piped.get(file) ?? readInputFile(file);
    if (file === "-" || !statSync(file).isFile()) piped.set(file, bytes);
    return bytes;
  } catch (error) {
    if (error instanceof CommandError) return error;
    throw error;
  }
}

export function markAsJson({ wrongBoards, ...mark }: Mark): object {
  const listed = wrongBoards.map(({ board, ...wrong }) => ({
    ...wrong,
    queens: unflattenBoard(board).queens,
  }));
  return { ...mark, wrongBoards: listed };
}

function markAsText(mark: Mark, width: number): string {
  const verdict = `${mark.passed ? "pass" : "FAIL"}  ${mark.file.padEnd(width)}  ${describeMark(mark)}`;
  const faults = mark.passed ? [] : describeFaults(mark, Infinity);
  return [verdict, ...faults].map(asOneLine).join("\n        ");
}

function summary(marks: readonly Mark[]): string {
  const namings = new Set(
    marks.flatMap(({ wrongBoards }) => wrongBoards.map(({ board }) => describeNaming(board.n))),
  );
  if (marks.some(({ missing, correct }) => missing.length > 0 && correct > 0)) {
    namings.add(
      "a missing solution is each row's column, counted as its file counts, or else from 0",
    );
  }
  const passed = marks.filter((mark) => mark.passed).length;
  return [
    "",
    ...[...namings].map((naming) => `(${naming})`),
    describeMarks(passed, marks.length),
  ].join("\n");
}
