import { ProgramError } from "./program-error.js";
import { type SourceFile, parseFile } from "./source/parse.js";

const NAME = "program.js";

/** One file of JavaScript or TypeScript with no name to say which, as a script for a worker. */
export function parsePasted(source: string): SourceFile {
  try {
    return parseFile(NAME, source, { isTypeScript: false, kind: "script" });
  } catch (error) {
    if (!(error instanceof ProgramError)) throw error;
    return parseFile(NAME, source, { isTypeScript: true, kind: "script" });
  }
}
