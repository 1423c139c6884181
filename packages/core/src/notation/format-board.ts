import { withCommas } from "../base/errors.js";
import { requireOneOf } from "../base/options.js";
import type { BoardInput } from "../board/board.js";
import { fullColumnsOf } from "../board/check.js";
import { flattenBoard } from "../board/flat-board.js";
import { chessWriter } from "./formats/chess.js";
import { cnfWriter } from "./formats/cnf.js";
import { dznWriter, paramWriter } from "./formats/data-file.js";
import { fenWriter } from "./formats/fen.js";
import { gridWriter, regionsWriter } from "./formats/grid.js";
import { jsonWriter } from "./formats/json.js";
import { listPieces, listWriter } from "./formats/list.js";
import { lpWriter } from "./formats/lp.js";
import { WRITTEN_FORMATS, type OutputFormat } from "./formats/names.js";
import { svgWriter } from "./formats/svg.js";
import { tikzWriter } from "./formats/tikz.js";
import { type Pieces, type Writer, cannotHold } from "./formats/writer.js";

const WRITERS: Record<OutputFormat, Writer> = {
  grid: gridWriter,
  json: jsonWriter,
  list: listWriter,
  chess: chessWriter,
  fen: fenWriter,
  svg: svgWriter,
  tikz: tikzWriter,
  regions: regionsWriter,
  cnf: cnfWriter,
  dzn: dznWriter,
  param: paramWriter,
  lp: lpWriter,
};
const CHUNK_CHARACTERS = 1 << 16;

/**
 * Writes a board, with no line break at the end. Reading the text back gives the same board, but
 * for `cnf` and `tikz`, which are not read. A format that cannot hold the board is refused with the
 * code `unsupported`.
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
  const writer = WRITERS[requireOneOf("format", format, WRITTEN_FORMATS)];
  const columns = format === "list" ? fullColumnsOf(board) : undefined;
  if (columns) return listPieces(columns);
  const flat = flattenBoard(board);
  requireFormatHolds(format, flat.n);
  if (flat.rules !== "classic" && !writer.holds.includes("rules")) {
    throw cannotHold(writer.title, `the ${flat.rules} rules`);
  }
  if (flat.blocked.rows.length > 0 && !writer.holds.includes("blocked")) {
    throw cannotHold(writer.title, "blocked squares");
  }
  return gathered(writer.write(flat));
}

/** Refuses a size that the format cannot hold, so that a command can say so before it works. */
export function requireFormatHolds(format: OutputFormat, n: number): void {
  const { title, largest = n } = WRITERS[format];
  if (n <= largest) return;
  const what = `a board of size ${withCommas(n)}, only up to ${withCommas(largest)}`;
  throw cannotHold(title, what, "the json format");
}

/** What goes above a board that shares its file with others. A format for one board refuses. */
export function headingAmongMany(format: OutputFormat, number: number): string {
  const { title, holds } = WRITERS[format];
  if (!holds.includes("many")) throw cannotHold(title, "more than one board", "a file for each");
  if (format === "tikz") return number > 1 ? "\n" : "";
  // Without one, neighbours in these formats could be read back as a single board.
  if (format !== "grid" && format !== "chess" && format !== "regions") return "";
  return `${number > 1 ? "\n" : ""}Board ${number}:\n`;
}

function* gathered(pieces: Pieces): Pieces {
  let batch = "";
  for (const piece of pieces) {
    if (typeof piece === "string") batch += piece;
    if (typeof piece === "string" && batch.length < CHUNK_CHARACTERS) continue;
    if (batch) yield batch;
    if (typeof piece !== "string") yield piece;
    batch = "";
  }
  if (batch) yield batch;
}
