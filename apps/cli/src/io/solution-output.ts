import type { BoardInput, OutputFormat, Reason, Board } from "@queenside/core";
import { requireFormatHolds } from "@queenside/core/formats";
import { LARGEST_GRID } from "../options.js";
import { note, print } from "./output.js";

export interface SolutionFlags {
  format?: OutputFormat;
  json?: boolean;
}

/** The format to write in. One that cannot hold the board is refused before any work is done. */
export function solutionFormat(n: number, { format }: SolutionFlags): OutputFormat {
  if (format === undefined) return n <= LARGEST_GRID ? "grid" : "list";
  requireFormatHolds(format, n);
  return format;
}

/** Whether a board has more to it than its size and its queens. */
export function isMarked({ blocked = [], rules = "classic" }: Board): boolean {
  return blocked.length > 0 || rules !== "classic";
}

/** A solution, with the board's blocked squares and rules where the format can show them. */
export function solutionBoard(
  board: Board,
  columns: number[] | Int32Array,
  format: OutputFormat,
): BoardInput {
  const showsAll = format === "grid" || format === "json" || format === "svg";
  if (!showsAll || !isMarked(board)) return columns;
  const { n, blocked, rules, regions } = board;
  return { n, columns, blocked, rules, regions };
}

/** Says why there is no solution: as the result, or as a note when a program expects a format. */
export async function sayImpossible(
  reason: Reason,
  { format, json }: SolutionFlags,
): Promise<void> {
  const words = `Impossible. ${reason.message}`;
  if (json || format) note(words);
  else await print(words);
}
