import type { InputFormat, ParseError } from "../reading.js";
import type { SquareList } from "./int-list.js";

/*
 * Reading has three lazy stages:
 *   text/      bytes → lines
 *   scan/      lines → items: what each line holds, judged by itself
 *   assemble/  items → drafts → boards: which lines belong together, then the base and the size
 */

/** How firmly two lines are parted. No board goes on across a `heading`. */
export const Gap = { none: 0, rule: 1, blank: 2, comment: 3, heading: 4 } as const;

/** In a list of columns, a row with no queen. */
export const NO_QUEEN = -1;

/** No file within the size limit holds a wider one. */
export const WIDEST_GRID = 20_000;

/** A row of a grid, a list of numbers, or something that only its neighbours can tell. */
export interface Row {
  kind: "row";
  line: number;
  /** `fields` are a spreadsheet's, and `digits` are one number such as 0100 or 92. */
  style: "spaced" | "framed" | "fields" | "bracketed" | "digits";
  cells?: Cells | undefined;
  numbers?: Int32Array | undefined;
  digits?: string;
}

/** A row read as squares. */
export interface Cells {
  /** One character for each cell: see scan/cells.ts. */
  marks: string;
  /** The outermost cells that are not blank, as written, in case they are labels. */
  first: string;
  last: string;
}

/** The letters above or below a grid. */
export interface Files {
  kind: "files";
  line: number;
  count: number;
  reversed: boolean;
}

/** Queens named on one line, or within one pair of brackets. */
export interface Named {
  kind: "named";
  line: number;
  /** `table` is pairs written in a way that a 2 × 2 matrix could be. */
  notation: "pairs" | "table" | "chess";
  squares: SquareList;
  /** Whether the line ends in a comma. */
  continues?: boolean;
  /** Whether outer brackets show that these are pairs, even if there is only one. */
  enclosed?: boolean;
}

/** A size on a line of its own or in a title. It is a board only in a text with no other. */
export interface Size {
  kind: "size";
  line: number;
  n: number;
  /** Absent for a title, which is never a board. */
  format?: InputFormat;
  /** A number with no name may be a count, so it says nothing about the boards under it. */
  isBare?: boolean;
}

/** A board as it was written, before its base and size are settled. */
export interface Draft {
  kind: "draft";
  line: number;
  format: InputFormat;
  notes: string[];
  n?: number | undefined;
  list?: Int32Array | undefined;
  queens?: SquareList | undefined;
  blocked?: SquareList | undefined;
  /** What its numbers count from. `file` is decided with the rest; `none` has no numbers. */
  base: 0 | 1 | "file" | "none";
  hasDiagonals?: boolean;
  rules?: unknown;
  regions?: unknown[][] | undefined;
  /** It may well be decoration, so it only counts in a text with no other board. */
  doubtful?: boolean;
}

export type Item =
  | { kind: "gap"; strength: number; announcesBoard?: boolean; columnFirst?: boolean }
  | { kind: "base"; base: 0 | 1 }
  | { kind: "refusal"; error: ParseError }
  | Row
  | Files
  | Named
  | Size
  | Draft;

export const RULE: Item = { kind: "gap", strength: Gap.rule };
export const BLANK: Item = { kind: "gap", strength: Gap.blank };
export const COMMENT: Item = { kind: "gap", strength: Gap.comment };
export const HEADING: Item = { kind: "gap", strength: Gap.heading };

export function listDraft(line: number, list: Int32Array, base: Draft["base"] = "file"): Draft {
  return { kind: "draft", line, format: "list", notes: [], n: undefined, list, base };
}
