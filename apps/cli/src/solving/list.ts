import { fstatSync } from "node:fs";
import { type OutputFormat, type Reason, type Board, formatBoard } from "@queenside/core";
import { flattenBoard } from "@queenside/core/board";
import { type Batch, jsonLines, listBatches, solutionsIn } from "@queenside/core/solving";
import { formatDuration, plural } from "@queenside/studio/wording";
import { type BoardFlags, readBoard } from "../io/board-input.js";
import { untilInterrupted } from "../io/exit.js";
import { write } from "../io/output.js";
import { type ProgressLine, withProgress } from "../io/progress.js";
import { allowRelaxedSimd } from "../io/relaxed-simd.js";
import {
  type SolutionFlags,
  isMarked,
  sayImpossible,
  solutionBoard,
  solutionFormat,
} from "../io/solution-output.js";

const CHUNK_CHARACTERS = 1 << 16;
/** A search with nothing to write still shows progress, and heeds Ctrl-C, this often. */
const PAUSE_MS = 50;

export interface ListFlags extends BoardFlags, SolutionFlags {
  limit?: number;
  fundamental?: boolean;
  threads?: number;
}

/** The text of a batch, which follows so many solutions. */
type Writer = (batch: Batch, before: number) => Iterable<string | Uint8Array>;

export async function runList(argument: string, flags: ListFlags): Promise<void> {
  const board = await readBoard(argument, flags);
  if (flags.threads === 1) allowRelaxedSimd();
  const writer = flags.json ? jsonLines : writerFor(board, solutionFormat(board.n, flags));
  const reason = await untilInterrupted((signal) =>
    withProgress(async (line) => {
      const batches = listBatches(flattenBoard(board), { ...flags, signal });
      return printAll(batches, flags.limit ?? Infinity, writer, line, signal).finally(() =>
        batches.return(),
      );
    }),
  );
  if (reason) await sayImpossible(reason, flags);
}

function writerFor(board: Board, format: OutputFormat): Writer {
  // From this size a list of columns is the same as JSON.
  if (format === "list" && board.n > 3) return jsonLines;
  const text = (columns: number[]): string =>
    `${formatBoard(solutionBoard(board, columns, format), format)}\n`;
  const draw = format === "grid" && board.n > 0 && !isMarked(board) ? gridByRows(text) : text;
  return function* (batch, number) {
    for (const columns of solutionsIn(batch)) {
      const heading = format === "grid" ? `${number++ > 0 ? "\n" : ""}Solution ${number}:\n` : "";
      yield heading + draw(columns);
    }
  };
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
  batches: ReturnType<typeof listBatches>,
  limit: number,
  writer: Writer,
  line: ProgressLine,
  signal: AbortSignal,
): Promise<Reason | void> {
  const started = performance.now();
  const goesToFile = fstatSync(process.stdout.fd).isFile();
  let [found, lastWrite] = [0, started];
  const send = async (chunk: string | Uint8Array): Promise<void> => {
    // Down a pipe they may well reach this terminal too, so only a file leaves the line alone.
    if (chunk.length > 0 && !goesToFile) line.clear();
    else
      line.update({
        text: `Searching: ${plural(found, "solution")} in ${formatDuration(performance.now() - started)}`,
      });
    await write(chunk);
    lastWrite = performance.now();
    signal.throwIfAborted();
  };
  while (found < limit) {
    const { done, value } = await batches.next();
    if (done) return value;
    if (typeof value === "number") {
      if (performance.now() > lastWrite + PAUSE_MS) await send("");
      continue;
    }
    const count = Math.min(value.count, limit - found);
    let text = "";
    for (const piece of writer({ ...value, count }, found)) {
      if (typeof piece !== "string") await send(piece);
      else if ((text += piece).length >= CHUNK_CHARACTERS) await send(text).then(() => (text = ""));
    }
    if (text !== "") await send(text);
    found += count;
  }
}
