/* The names alone, so that a command can offer them without loading any format. */

/** The formats that a board can be written in. `json` holds any board. */
// prettier-ignore
export type OutputFormat =
  | "grid" | "json" | "list" | "chess" | "fen" | "svg"
  | "tikz" | "regions" | "cnf" | "dzn" | "param" | "lp";

/** The formats in which a solution is written. */
export const OUTPUT_FORMATS: readonly OutputFormat[] = [
  "grid",
  "json",
  "list",
  "chess",
  "fen",
  "svg",
];

/** The formats in which a board is written. */
export const WRITTEN_FORMATS: readonly OutputFormat[] = [
  ...OUTPUT_FORMATS,
  ...(["tikz", "regions", "cnf", "dzn", "param", "lp"] as const),
];
