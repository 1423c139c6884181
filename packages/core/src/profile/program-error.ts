import { type ErrorCode, QueensideError } from "../base/errors.js";

/**
 * Why a program could not be profiled.
 *
 * - `syntax`: it does not parse.
 * - `threw`: it threw an error, or crashed.
 * - `no-recursion`: no function called itself.
 * - `endless`: it loops or recurses without end, or seems to.
 * - `unsupported`: it has a shape that cannot be followed.
 */
export type ProgramProblem = "syntax" | "threw" | "no-recursion" | "endless" | "unsupported";

/** A line of one of a program's files, from 1. */
export interface SourceLine {
  file: string;
  line: number;
}

const CODES: Readonly<Record<ProgramProblem, ErrorCode>> = {
  syntax: "unreadable",
  threw: "unsupported",
  "no-recursion": "unsupported",
  endless: "limit-exceeded",
  unsupported: "unsupported",
};

/** A fault in the program that was to be profiled. Its message starts with the place, if known. */
export class ProgramError extends QueensideError {
  override readonly name: string = "ProgramError";
  readonly problem: ProgramProblem;
  readonly at: SourceLine | undefined;
  /** The message without the place. */
  readonly reason: string;

  constructor(problem: ProgramProblem, reason: string, at?: SourceLine) {
    super(CODES[problem], at ? `${at.file}, line ${at.line}: ${reason}` : reason);
    this.problem = problem;
    this.at = at && { file: at.file, line: at.line };
    this.reason = reason;
  }
}
