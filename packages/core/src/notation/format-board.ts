import { requireOneOf } from "../base/options.js";
import type { BoardInput } from "../board/board.js";
import { fullColumnsOf } from "../board/check.js";
import { type FlatBoard, flattenBoard } from "../board/flat-board.js";
import { MOST_LETTERED } from "../board/squares.js";
import { listChunks } from "./write/list-chunks.js";
import { svgPieces } from "./write/svg.js";
import {
  type Pieces,
  cannotHold,
  chessPieces,
  fenPieces,
  gridPieces,
  jsonPieces,
  listSuffix,
  requireAtMost,
} from "./write/text.js";

/** The formats that a board can be written in. `json` holds any board. */
export type OutputFormat = "grid" | "json" | "list" | "chess" | "fen" | "svg";

export const OUTPUT_FORMATS: readonly OutputFormat[] = [
  "grid",
  "json",
  "list",
  "chess",
  "fen",
  "svg",
];

/** A grid of this size takes 200 MB, and can still be read back. */
const MOST_DRAWN = 10_000;
const CHUNK_CHARACTERS = 1 << 16;
const NAMES = { grid: "A grid", list: "A list", chess: "Chess names", fen: "FEN", svg: "SVG" };

/**
 * Writes a board, with no line break at the end. Reading the text back gives the same board. A
 * format that cannot hold the board is refused with the code `unsupported`.
 */
export function formatBoard(board: BoardInput, format: OutputFormat = "grid"): string {
  let text = "";
  for (const chunk of boardChunks(board, format)) {
    text += typeof chunk === "string" ? chunk : new TextDecoder().decode(chunk);
  }
  return text;
}

/**
 * The text of {@link formatBoard} in chunks, for boards in the millions. Use each chunk before
 * asking for the next. A refusal is thrown at once, before any chunk.
 */
export function boardChunks(
  board: BoardInput,
  format: OutputFormat,
): Iterable<string | Uint8Array> {
  requireOneOf("format", format, OUTPUT_FORMATS);
  const columns = format === "list" ? fullColumnsOf(board) : undefined;
  if (columns) return labelledList(columns);
  const flat = flattenBoard(board);
  requireFormatHolds(format, flat.n);
  if (format === "grid") return gathered(gridPieces(flat));
  if (format === "json") return gathered(jsonPieces(flat));
  if (format === "svg") return gathered(svgPieces(flat));
  if (flat.blocked.rows.length > 0) {
    throw cannotHold(NAMES[format], "blocked squares", "the grid or json format");
  }
  if (format === "list") return labelledList(columnsOf(flat));
  return gathered(format === "chess" ? chessPieces(flat) : fenPieces(flat));
}

/** Refuses a size that the format cannot hold, so that a command can say so before it works. */
export function requireFormatHolds(format: OutputFormat, n: number): void {
  if (format === "chess") requireAtMost(MOST_LETTERED, n, NAMES.chess);
  if (format === "grid" || format === "svg") requireAtMost(MOST_DRAWN, n, NAMES[format]);
}

function columnsOf({ n, queens }: FlatBoard): Int32Array {
  const columns = new Int32Array(n).fill(-1);
  queens.rows.forEach((row, index) => {
    if (columns[row] >= 0) {
      throw cannotHold(NAMES.list, "two queens in one row", "the grid or json format");
    }
    columns[row] = queens.columns[index];
  });
  return columns;
}

function* labelledList(columns: Int32Array): Generator<string | Uint8Array> {
  if (columns.length <= MOST_DRAWN) yield `[${columns.join(",")}]`;
  else yield* listChunks(columns);
  const suffix = listSuffix(columns);
  if (suffix) yield suffix;
}

function* gathered(pieces: Pieces): Generator<string> {
  let batch: string[] = [];
  let length = 0;
  for (const piece of pieces) {
    batch.push(piece);
    length += piece.length;
    if (length < CHUNK_CHARACTERS) continue;
    yield batch.join("");
    batch = [];
    length = 0;
  }
  if (length > 0) yield batch.join("");
}
