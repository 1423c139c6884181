import { type ErrorCode, QueensideError } from "../base/errors.js";
import type { Board } from "../board/board.js";
import type { RulesName } from "../rules/rules.js";

/**
 * The notations that are read. `param` is CSPLib's, `lp` is an answer set program, `dzn` is
 * MiniZinc data, and `size` is a size with nothing on the board.
 */
// prettier-ignore
export type InputFormat =
  | "grid" | "matrix" | "list" | "pairs" | "chess" | "fen" | "json" | "svg" | "param" | "lp" | "dzn"
  | "size" | "regions" | "csv" | "sat" | "smt" | "xcsp3";

// prettier-ignore
export const INPUT_FORMATS: readonly InputFormat[] = [
  "grid", "matrix", "list", "pairs", "chess", "fen", "json", "svg", "param", "lp", "dzn", "size",
  "regions", "csv", "sat", "smt", "xcsp3",
];

export const X_MEANINGS = ["queen", "blocked", "empty"] as const;

/** What settles the things that a text leaves open. */
export interface ReadOptions {
  /** The board's size, where the text does not give it. A text that gives another is refused. */
  size?: number | undefined;
  /** The number of the first row and column, in lists and pairs. */
  base?: 0 | 1 | undefined;
  /** The notation, where two fit. A board in another is refused. */
  from?: InputFormat | undefined;
  /** How many entries of a CSPLib diagonals file to use. The default is all of them. */
  diagonals?: number | undefined;
  /** What `X` stands for in a grid, where the grid does not show it. */
  xMeans?: "queen" | "blocked" | "empty" | undefined;
  /** The rules of boards that do not state theirs. One that states others is refused. */
  rules?: RulesName | undefined;
  /** What `#` stands for in a grid. The default is a blocked square. */
  hashMeans?: "queen" | "blocked" | "empty" | undefined;
  /** What `*` stands for in a grid, where the grid does not show it. */
  starMeans?: "queen" | "blocked" | "empty" | undefined;
  /**
   * Whether a square of numbers in which no row is a permutation is a map, even one with scattered
   * regions, rather than so many wrong answers. It is the default of {@link parseBoard} alone.
   */
  preferMaps?: boolean | undefined;
}

/** Another reading that a board's text allows. A note says so in words. */
export interface Doubt {
  /** The option that gives the other reading. */
  option: keyof ReadOptions;
  /** Its values that do. */
  choices: readonly string[];
}

/** A board, and how it was read. */
export interface ParsedBoard {
  /** The board, with its squares in reading order. */
  board: Board & Required<Pick<Board, "queens" | "blocked">>;
  /** The notation that it was written in. A map is a `grid`, and a table or a model is what it holds. */
  format: Exclude<InputFormat, "regions" | "csv" | "sat" | "smt" | "xcsp3">;
  /** What was decided while reading, as phrases for people: `counting from 1`. */
  notes: readonly string[];
  /** Another reading that may have been meant, such as `#` for the empty squares. */
  doubt?: Doubt;
  /** The line on which the board starts, counted from 1. */
  line: number;
  /** Its place among the text's boards, counted from 1. Those that were refused count too. */
  number: number;
  /** What its numbers counted from, if it was written in numbers. */
  base?: 0 | 1;
}

/** What a program's output says of the solutions without showing them. */
export interface Claim {
  /** That there is no solution, or how many there are. */
  claim: "none" | "count";
  /** The number of solutions. */
  count: bigint;
  /** The line that says so, counted from 1. */
  line: number;
  /** The board's size, if that line gives it. */
  n?: number;
  /** Whether the line says so in words, and says nothing else. A bare number may count anything. */
  isExplicit?: boolean;
}

/** What a text holds in the place of a board. `steps` are those that a search printed. */
export type Found = "nothing" | "no-solution" | "steps" | "source-code" | "tikz";

/** The option that would settle a doubt, and the values to choose from where there are few. */
export interface Remedy {
  /** The option to give. */
  option: keyof ReadOptions;
  /** Its possible values. Empty for `size` and `diagonals`, which take any number. */
  choices: readonly (string | number)[];
}

/** Text that is not a board, or that can be read in more than one way. */
export class ParseError extends QueensideError {
  /** Always `ParseError`. */
  override readonly name: string = "ParseError";
  /** The line at fault, counted from 1, if one is. */
  readonly line: number | undefined;
  /** The message without its advice on flags, for a program that offers the choice itself. */
  readonly problem: string;
  /** The option that settles it, if one does. */
  readonly remedy: Remedy | undefined;
  /** What the text holds instead, where it is not a faulty board. */
  readonly found: Found | undefined;

  constructor(code: ErrorCode, line: number | undefined, cause: string, more?: Remedy | Found) {
    const [remedy, found] = typeof more === "string" ? [undefined, more] : [more];
    const problem = line === undefined ? cause : `Line ${line}: ${cause}`;
    const advice = remedy ? advise(remedy) : found && COMMANDS[found];
    super(code, advice ? `${problem} ${advice}` : problem);
    this.line = line;
    this.problem = problem;
    this.remedy = remedy;
    this.found = found;
  }
}

type Choice = [option: keyof ReadOptions, ...choices: (string | number)[]];

const COMMANDS: Partial<Record<Found, string>> = {
  "source-code": "queenside profile measures a program, and queenside judge marks it.",
  steps: "queenside trace --replay follows them.",
  tikz: "LaTeX draws it, and queenside convert writes it from a board in another format.",
};

export function flagOf(option: keyof ReadOptions): string {
  return `--${option.replace("Means", "-means")}`;
}

function advise({ option, choices }: Remedy): string {
  const values = choices.length > 0 ? choices : [option === "size" ? "N" : "M"];
  return `Settle it with ${values.map((value) => `${flagOf(option)} ${value}`).join(" or ")}.`;
}

export function notABoard(found: Found, line: number | undefined, cause: string): ParseError {
  return new ParseError("unreadable", line, cause, found);
}

export function unreadable(line: number | undefined, cause: string): ParseError {
  return new ParseError("unreadable", line, cause);
}

export function ambiguous(line: number, cause: string, ...remedy: Choice): ParseError {
  const [option, ...choices] = remedy;
  return new ParseError("ambiguous", line, cause, { option, choices });
}

/** Bad input as the refusal of the board on a line. Any other error is thrown on. */
export function asRefusal(error: unknown, line: number | undefined): ParseError {
  if (error instanceof ParseError) return error;
  if (error instanceof QueensideError) return new ParseError(error.code, line, error.message);
  throw error;
}
