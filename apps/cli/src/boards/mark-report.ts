import { unflattenBoard } from "@queenside/core/board";
import {
  type Expectation,
  type Mark,
  Marker,
  describeFaults,
  describeMark,
  describeMarks,
  marksAsCsv,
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

export async function runMarking(files: readonly string[], flags: MarkFlags): Promise<void> {
  const { expect, json, csv, limit } = flags;
  if (flags.against === "-" && files.includes("-")) {
    throw new CommandError("Standard input can hold the board or an answer, but not both.");
  }
  // The flags about notation describe the answers, which need not be written as the board is.
  const { rules, size, diagonals } = flags;
  const against =
    flags.against === undefined
      ? undefined
      : await readBoard(flags.against, { rules, size, diagonals });
  const reading = { ...flags, diagonals: undefined };
  const listed = limit ?? (json ? undefined : LISTED_IN_WORDS);
  const marker = new Marker({ expect, against, reading, limit: listed });
  const width = Math.max(...files.map((file) => file.length));
  const marks: Mark[] = [];
  for (const file of files) {
    const mark = await markFile(marker, file);
    if (!mark.passed) process.exitCode = ExitStatus.no;
    if (json) await printJson(markAsJson(mark));
    else if (!csv) await print(markAsText(mark, width));
    if (!json) marks.push(mark);
  }
  if (csv) await write(marksAsCsv(marks));
  else if (!json) await print(summary(marks));
}

async function markFile(marker: Marker, file: string): Promise<Mark> {
  try {
    return await marker.mark(file, readInputFile(file));
  } catch (error) {
    if (!(error instanceof CommandError)) throw error;
    return unreadMark(file, error.message);
  }
}

function markAsJson({ wrongBoards, ...mark }: Mark): object {
  const listed = wrongBoards.map(({ line, problem, board }) => ({
    line,
    problem,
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
  if (marks.some(({ missing }) => missing.length > 0)) {
    namings.add("a missing solution is its queens' columns, from 0 at the top left");
  }
  const passed = marks.filter((mark) => mark.passed).length;
  return [
    "",
    ...[...namings].map((naming) => `(${naming})`),
    describeMarks(passed, marks.length),
  ].join("\n");
}
