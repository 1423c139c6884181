import { type ErrorCode, QueensideError } from "@queenside/core";
import type { Failure } from "./run/protocol.js";

/**
 * Why a program could not be profiled.
 *
 * - `syntax`: it does not parse, or does not compile.
 * - `threw`: it threw an error, or crashed.
 * - `no-recursion`: no function called itself.
 * - `endless`: it loops or recurses without end, or seems to.
 * - `unsupported`: it has a shape that cannot be followed.
 * - `no-size`: nothing in it was found to set its size.
 * - `missing-tool`: its language's compiler or interpreter is not installed.
 * - `unconfined`: this system cannot keep it from the user's files, and `allowUnconfined` is not set.
 */
export type ProgramProblem =
  | "syntax"
  | "threw"
  | "no-recursion"
  | "endless"
  | "unsupported"
  | "no-size"
  | "missing-tool"
  | "unconfined";

/** A line of one of a program's files, from 1. */
export interface SourceLine {
  /** The file's path. */
  file: string;
  /** The line's number. */
  line: number;
}

const CODES: Partial<Record<ProgramProblem, ErrorCode>> = {
  syntax: "unreadable",
  endless: "limit-exceeded",
  "no-size": "ambiguous",
};

/** A fault in the program that was to be profiled. Its message starts with the place, if known. */
export class ProgramError extends QueensideError {
  /** The class's name, as stack traces show it. */
  override readonly name: string = "ProgramError";
  /** What kind of fault it is. */
  readonly problem: ProgramProblem;
  /** The line to look at, if one is known. */
  readonly at: SourceLine | undefined;
  /** The message without the place. */
  readonly reason: string;
  /** The start of what the program had printed, where that was kept. */
  readonly output: string = "";

  constructor(problem: ProgramProblem, reason: string, at?: SourceLine) {
    super(CODES[problem] ?? "unsupported", at ? `${at.file}, line ${at.line}: ${reason}` : reason);
    this.problem = problem;
    this.at = at && { file: at.file, line: at.line };
    this.reason = reason;
  }
}

/**
 * A run's failure in words. `change` says what was changed in the program, and `testedAt` on which
 * lines a test of a solution was put.
 */
export function errorOf(
  { kind, text, line, file }: Failure & { file: string },
  change: string,
  testedAt: readonly number[] | false,
): ProgramError {
  const isTest = testedAt && testedAt.includes(line ?? 0);
  const reason = {
    syntax: testedAt ? `The test of a solution is no expression: ${text}` : text,
    threw: `${isTest ? "The program, or the test of a solution," : "The program"} stopped with ${text}`,
    overflow: "The stack overflowed. The recursion has no end, or is too deep for its language",
    memory: "The program ran out of memory",
    denied: `The program was stopped, since ${text.replace(/^PermissionError: /, "")}`,
  }[kind].replace(/[^.?!]$/, "$&.");
  const at = line === undefined ? undefined : { file, line };
  if (kind === "syntax") return new ProgramError(kind, reason, at);
  return new ProgramError(kind === "overflow" ? "endless" : "threw", reason + change, at);
}
