import type { Board, BoardLike, OutputFormat, Reason } from "@queenside/core";
import { queensOfColumns } from "@queenside/core/board";
import { requireFormatHolds } from "@queenside/core/formats";
import { Option } from "commander";
import { note, print } from "./output.js";

/** The widest spaced grid that fits in 80 characters. */
const LARGEST_GRID = 40;

export interface SolutionFlags {
  format?: OutputFormat;
  json?: boolean;
}

export function solutionFormatOption(formats: readonly OutputFormat[]): Option {
  return new Option(
    "--format <format>",
    `how to write a solution (default: a grid up to n = ${LARGEST_GRID}, then a list of columns)`,
  )
    .choices(formats)
    .conflicts("json");
}

/** The format to write in. One that cannot hold the board is refused before any work is done. */
export function solutionFormat(n: number, { format }: SolutionFlags): OutputFormat {
  if (format === undefined) return n <= LARGEST_GRID ? "grid" : "list";
  requireFormatHolds(format, n);
  return format;
}

/** A solution, with the board's blocked squares where the format can show them. */
export function solutionBoard(
  { n, blocked = [] }: Board,
  columns: number[] | Int32Array,
  format: OutputFormat,
): BoardLike {
  const showsBlocked = format === "grid" || format === "json" || format === "svg";
  return showsBlocked && blocked.length > 0
    ? { n, queens: queensOfColumns(columns), blocked }
    : columns;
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
