/*
 * A shape is one way of writing a board. It is shown a line, may look at those that follow, and
 * offers to claim some of their tokens. The ledger picks one offer and has it read. Whatever the
 * shape leaves unclaimed is the ledger's to judge, so a shape need not, and cannot, throw it away.
 */
import type { Squares } from "../../board/flat-board.js";
import type { SquareList } from "../numbers.js";
import type { Claim, InputFormat, ParsedBoard, ReadOptions } from "../reading.js";
import type { Line } from "../text/lines.js";
import type { Token } from "../text/tokens.js";

export interface Shape {
  /** It is shown only the lines whose tokens spell this. */
  pattern: RegExp;
  offer: (line: Line, text: Text) => Offer | undefined;
}

export interface Offer {
  /** The name by which `from` chooses it. */
  format: InputFormat;
  /** The tokens that it claims on each line, from the one that it was shown. They may be in a group. */
  claims: (readonly Token[])[];
  /** A `sure` offer wins at once. A `spare` one gives way to any that claims as much. */
  rank?: "sure" | "spare" | undefined;
  /** Called once those lines are taken. It may take more, and throws if the board is faulty. */
  read(): Finding[];
}

/** The text as a shape sees it. `isAnswers` if it is a program's output, not a board to work on. */
export interface Text {
  readonly options: ReadOptions & { isAnswers?: boolean };
  /** Whether these lines were unfolded from another. */
  readonly isInner: boolean;
  /** The last line taken that was not blank. */
  readonly above: Line | undefined;
  /** The next line, or one that many after it. */
  peek(distance?: number): Line | undefined;
  /** The tokens of each of the next few lines. */
  tokensAhead(count: number): Offer["claims"];
  /** How far it is to the first line, from `start` on, that does not pass. Blank ones pass by default. */
  past(start: number, passes?: (line: Line) => boolean): number;
  /** Takes the next line, claiming these of its tokens, or all. So many are first passed over. */
  take(claimed?: readonly Token[], passed?: number): Line;
}

/** A board, lines to be read in the place of those claimed, data that is no board, or a claim. */
export type Finding = Draft | { inner: Iterable<Line> } | Aside | (Claim & { isVerdict?: boolean });

export const STEPS = "a step of a search";

export interface Aside {
  line: number;
  resembles: string;
  /** Whether the rest of the line was read. */
  isPart?: boolean;
}

/** A board as it was written, before its base and size are settled. */
export interface Draft extends Pick<ParsedBoard, "line" | "format" | "doubt"> {
  notes: string[];
  /** What its numbers count from. `text` is decided with the other boards; `none` has no numbers. */
  base: 0 | 1 | "text" | "none";
  n?: number | undefined;
  list?: Int32Array;
  queens?: SquareList;
  blocked?: SquareList;
  /** A grid's squares, which need no checking or sorting. */
  drawn?: { queens: Squares; blocked?: Squares | undefined };
  rules?: string | undefined;
  regions?: number[][];
  hasDiagonals?: boolean;
  /** Why it may be no board: it is only mentioned, is a size alone, may be decoration, or is labelled as a figure or a step. */
  mayBe?: "mention" | "size" | "blank" | "unlikely" | undefined;
  /** Whether only a heading can tell which number of a pair is the row. */
  isUnordered?: boolean;
  /** The outermost format that it was found in, and the size that a title gives. */
  within?: InputFormat;
  title?: { n: number; line: number } | undefined;
}

export function shape(pattern: RegExp, offer: Shape["offer"]): Shape {
  return { pattern, offer };
}

export function draftOf(line: number, format: Draft["format"], rest: Partial<Draft>): Draft {
  return { line, format, notes: [], base: "none", ...rest };
}

export function listDraft(line: number, list: Int32Array, ...notes: string[]): Draft {
  return { line, format: "list", notes, base: "text", list };
}

/** An offer that cannot be mistaken. With no claims, `read` takes its own lines. */
export function sure(format: InputFormat, claims: Offer["claims"], read: Offer["read"]): Offer {
  return { format, claims, rank: "sure", read };
}
