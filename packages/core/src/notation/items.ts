import type { RulesName } from "../rules/rules.js";
import type { Squares } from "../board/flat-board.js";
import type { Doubt, InputFormat, ParseError } from "./reading.js";
import type { SquareList } from "./text/int-list.js";

/*
 * Reading has four lazy stages:
 *   text/               bytes → lines
 *   scan.ts             lines → items, by a module of formats/ where one recognises the line, and
 *                       by lenient/line.ts otherwise
 *   lenient/assemble.ts items → drafts: which lines belong to one board
 *   settle.ts           drafts → boards: the size, the base and the rules
 * Every line ends as part of a board, as a gap between boards, or as a refusal.
 */

/** How firmly two lines are parted. No board goes on across a `heading`. */
export const Gap = { none: 0, rule: 1, blank: 2, comment: 3, heading: 4 } as const;

/**
 * Why something may be no board. It is then read only in a text with nothing better, in this
 * order, and a `trace` never is.
 *
 * - `mention`: it stands in a sentence, or in a query at a prompt.
 * - `size`: a size with nothing on the board.
 * - `blank`: a grid that may be decoration.
 * - `statistic`: numbers that are no answer, under a label such as "nodes per level".
 * - `trace`: a step of a search, or a square that nothing calls a queen.
 */
export type Fallback = "mention" | "size" | "blank" | "statistic" | "trace";

interface Data {
  line: number;
  fallback?: Fallback | undefined;
}

/** A row of a grid, a list of numbers, or something that only its neighbours can tell. */
export interface Row extends Data {
  kind: "row";
  /** `fields` are a spreadsheet's, and `digits` are one number such as 0100 or 92. */
  style: "spaced" | "framed" | "fields" | "bracketed" | "digits";
  cells?: Cells | undefined;
  /** The same line as the rows of several boards side by side. */
  panels?: Cells[] | undefined;
  numbers?: Int32Array | undefined;
  digits?: string;
  /** Whether it has nothing but `Q` and `.`. */
  isPlain?: boolean;
  label?: string;
}

/** A row read as squares. */
export interface Cells {
  /** A character for each cell: see text/symbols.ts and lenient/cells.ts. */
  marks: string;
  /** The outermost cells that are not blank, as written, in case they are labels. */
  first: string;
  last: string;
  /** The cell that is no known symbol, as written. */
  stray?: string | undefined;
}

/** The letters above or below a grid. */
export interface Files {
  kind: "files";
  line: number;
  count: number;
  reversed: boolean;
}

/** Squares named on one line, or within one pair of brackets. */
export interface Named extends Data {
  kind: "named";
  /** `table` is pairs written in a way that a 2 × 2 matrix could be. */
  notation: "pairs" | "table" | "chess";
  squares: SquareList;
  areBlocked?: boolean;
  /** The size that their own label gives. */
  n?: number | undefined;
  /** Whether the line ends in a comma. */
  continues?: boolean;
  /** Whether outer brackets show that these are pairs, even if there is only one. */
  enclosed?: boolean;
}

/** A model's variables, such as `q3 = 1` for a row or `x_3_1 = 0` for a square. */
export interface Variables extends Data {
  kind: "variables";
  entries: { name: string; index: number; column?: number; value: number }[];
}

/** A board as it was written, before its base and size are settled. */
export interface Draft extends Data {
  kind: "draft";
  format: InputFormat;
  notes: string[];
  doubt?: Doubt | undefined;
  /** What its numbers count from. `file` is decided with the rest; `none` has no numbers. */
  base: 0 | 1 | "file" | "none";
  n?: number | undefined;
  list?: Int32Array | undefined;
  queens?: SquareList | undefined;
  blocked?: SquareList | undefined;
  /** A grid's squares, which need no checking or sorting. */
  drawn?: { queens: Squares; blocked: Squares };
  rules?: string | undefined;
  regions?: number[][] | undefined;
  /** Whether it is a map alone, which a grid of queens may follow. */
  isMap?: boolean;
  hasDiagonals?: boolean;
}

/** What words say about the boards under them, or what the reader has to say. */
export interface Hint {
  kind: "hint";
  line: number;
  n?: number | undefined;
  base?: 0 | 1 | undefined;
  rules?: RulesName | undefined;
  note?: string;
  doubt?: Doubt;
  /** What a line that was set aside looks like. */
  resembles?: string;
}

export interface Separator {
  kind: "gap";
  strength: number;
  /** What a heading says comes next. `board` is the heading that Queenside itself writes. */
  announces?: "board" | "solution" | "row, column" | "column, row" | "blocked" | undefined;
}

export interface Refusal {
  kind: "refusal";
  error: ParseError;
}

export type Item = Separator | Hint | Row | Files | Named | Variables | Draft | Refusal;

export const RULE: Item = { kind: "gap", strength: Gap.rule };
export const BLANK: Item = { kind: "gap", strength: Gap.blank };
export const COMMENT: Item = { kind: "gap", strength: Gap.comment };
export const HEADING: Item = { kind: "gap", strength: Gap.heading };

export function draftOf(line: number, format: InputFormat, rest: Partial<Draft>): Draft {
  return { kind: "draft", line, format, notes: [], base: "none", ...rest };
}

export function listDraft(line: number, list: Int32Array, base: Draft["base"] = "file"): Draft {
  return { kind: "draft", line, format: "list", notes: [], base, n: undefined, list };
}

/** A size that is stated by itself: a hint for the boards under it, and a board if there are none. */
export function sizeItems(line: number, format: InputFormat, n: number): Item[] {
  if (n === 0) return [draftOf(line, format, { n })];
  return [{ kind: "hint", line, n }, draftOf(line, format, { n, fallback: "size" })];
}

export function isData(item: Item): item is Row | Named | Variables | Draft {
  return ["row", "named", "variables", "draft"].includes(item.kind);
}

/** The same items, as ones that may be no board. */
export function asFallback(items: Iterable<Item>, fallback: Fallback): Item[] {
  const marked = Array.from(items, (item) => (isData(item) ? { ...item, fallback } : item));
  return [HEADING, ...marked, HEADING];
}
