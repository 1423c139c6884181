import type { FunctionInfo } from "../source/functions.js";
import type { HasGrammar, ParsedFile, SourceFile, SyntaxNode } from "../source/parse.js";

/** The languages that can be profiled. */
export type LanguageName = "javascript" | "typescript" | "python" | "java" | "c" | "cpp";

/** What is particular to a language's text. It needs no Node. `source/` reads all their trees. */
export interface Language extends HasGrammar {
  /** The text to parse, with everything on its line, where that is not the file's own. */
  normalise?(file: SourceFile, name: LanguageName): string;
  /** For each of the user's own files that this one imports, the relative paths that it may have. */
  imports?(file: ParsedFile): string[][];
  /** Matches code that reads the command line, and code that reads standard input. */
  readsArguments: RegExp;
  readsInput: RegExp;
  /** What to write in place of a whole number so that it is `Plan.size`. It may be a macro. */
  sizeExpression(literal: SyntaxNode): string;
  /** A call of this function with `n` for the size, such as `Solution().solve(n)`, if one can be made. */
  callOf(entry: FunctionInfo): string | undefined;
  /** @throws ProgramError for a shape that cannot be followed. */
  instrument(request: Instrumenting): Build["files"] | Promise<Build["files"]>;
}

export interface Instrumenting {
  language: LanguageName;
  /** The main one first. The size is already written in. */
  files: readonly ParsedFile[];
  /** Every recursive function. There may be none. A plan says which of them count. */
  functions: readonly FunctionInfo[];
  /** An expression to evaluate after the top level and in place of any `main`, with `n` for the size. */
  call: string | undefined;
  /** An expression to test as each watched call begins, in its function's scope. Where it throws, the run fails. */
  solution: string | undefined;
  /** The places in `functions` of those that are to test `solution`. */
  tested: readonly number[];
  /** Whether a plan may ask for steps. */
  hasSteps: boolean;
}

/** A program that is ready for a host. It is plain data. */
export interface Build {
  language: LanguageName;
  /** What messages call the main file. */
  name: string;
  /** The rewritten program and its guest, by file name. */
  files: Record<string, string>;
  /** The sizes that plans are likely to ask for, should each need compiling. Others may come. */
  sizes: readonly number[];
}
