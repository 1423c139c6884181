import type { OutputFormat } from "@queenside/core";
import { Option } from "commander";

/** The widest spaced grid that fits in 80 characters. */
export const LARGEST_GRID = 40;

export function solutionFormatOption(formats: readonly OutputFormat[]): Option {
  return new Option(
    "--format <format>",
    `how to write a solution (default: a grid up to n = ${LARGEST_GRID}, then a list of columns)`,
  )
    .choices(formats)
    .conflicts("json");
}
