import { fstatSync } from "node:fs";
import { type OutputFormat, type Reason, type Board, formatBoard } from "@queenside/core";
import { flattenBoard } from "@queenside/core/board";
import { type Listing, listSolutions } from "@queenside/core/solving";
import { formatDuration, plural } from "@queenside/studio/wording";
import { type BoardFlags, readBoard } from "../io/board-input.js";
import { untilInterrupted } from "../io/exit.js";
import { write } from "../io/output.js";
import { type ProgressLine, withProgress } from "../io/progress.js";
import {
  type SolutionFlags,
  isMarked,
  sayImpossible,
  solutionBoard,
  solutionFormat,
} from "../io/solution-output.js";

/** Solutions are written in batches, but none waits long for its batch to fill. */
const BATCH_CHARACTERS = 1 << 16;
const BATCH_MS = 50;

export interface ListFlags extends BoardFlags, SolutionFlags {
  limit?: number;
  fundamental?: boolean;
}

/** The text of a solution, with its line break. They are numbered from 1. */
type Writer = (columns: number[], number: number) => string;

export async function runList(argument: string, flags: ListFlags): Promise<void> {
  const board = await readBoard(argument, flags);
  const listing = listSolutions(flattenBoard(board), flags);
  const writer = flags.json ? writeJson : writerFor(board, solutionFormat(board.n, flags));
  const reason = await untilInterrupted((signal) =>
    withProgress((line) => printAll(listing, writer, line, signal)),
  );
  if (reason) await sayImpossible(reason, flags);
}

function writeJson(columns: number[]): string {
  return `${JSON.stringify(columns)}\n`;
}

function writerFor(board: Board, format: OutputFormat): Writer {
  const text = (columns: number[]): string =>
    `${formatBoard(solutionBoard(board, columns, format), format)}\n`;
  if (format !== "grid") return text;
  const grid = board.n > 0 && !isMarked(board) ? gridByRows(text) : text;
  return (columns, number) => `${number > 1 ? "\n" : ""}Solution ${number}:\n${grid(columns)}`;
}

/** On a plain board every grid is made of the same n rows, so one is drawn and cut up. */
function gridByRows(draw: (columns: number[]) => string): (columns: number[]) => string {
  const rowWithQueenAt: string[] = [];
  return (columns) => {
    if (rowWithQueenAt.length === 0) {
      draw(columns)
        .split(/(?<=\n)/)
        .forEach((text, row) => (rowWithQueenAt[columns[row]] = text));
    }
    return columns.map((column) => rowWithQueenAt[column]).join("");
  };
}

async function printAll(
  listing: Listing,
  writer: Writer,
  line: ProgressLine,
  signal: AbortSignal,
): Promise<Reason | void> {
  const started = performance.now();
  const goesToFile = fstatSync(process.stdout.fd).isFile();
  for (let found = 0; ;) {
    const deadline = performance.now() + BATCH_MS;
    let batch = "";
    let next;
    do {
      next = listing.next();
      if (!next.done && typeof next.value !== "number") batch += writer(next.value, ++found);
    } while (!next.done && batch.length < BATCH_CHARACTERS && performance.now() < deadline);

    // Down a pipe they may well reach this terminal too, so only a file leaves the line alone.
    const mayBeSeen = batch !== "" && !goesToFile;
    if (mayBeSeen) line.clear();
    await write(batch);
    if (next.done) return next.value;
    signal.throwIfAborted();
    if (mayBeSeen) continue;
    const elapsed = formatDuration(performance.now() - started);
    line.update({ text: `Searching: ${plural(found, "solution")} in ${elapsed}` });
  }
}
