import { readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { QueensideError } from "@queenside/core";
import { decodeText } from "@queenside/core/formats";
import { describeValue } from "@queenside/core/messages";
import { openHost } from "../confinement/process-host.js";
import { languageOf } from "../languages/all.js";
import { type OpenOptions, Program } from "../program.js";
import { ProgramError } from "../program-error.js";
import type { SourceFile } from "../source/parse.js";

const LARGEST_SOURCE = 2 ** 21;

/** Opens the program in a file for some work, and leaves no process or folder behind. */
export async function withProgram<Result>(
  path: string,
  options: OpenOptions,
  work: (program: Program) => Promise<Result>,
): Promise<Result> {
  if (typeof path !== "string") {
    throw new QueensideError(
      "invalid-option",
      `A program is a file's path, not ${describeValue(path)}.`,
    );
  }
  const main = readSource(path);
  if (!languageOf(path) && /\.(?!txt$)\w+$/.test(path)) {
    throw new ProgramError(
      "unsupported",
      `${path} is not JavaScript, TypeScript, Python, Java, C or C++.`,
    );
  }
  const host = await openHost(path, options);
  let program: Program | undefined;
  try {
    program = await Program.open(host, main, { ...options, readImport });
    return await work(program);
  } finally {
    program?.close();
    host.close();
  }
}

function readImport(from: SourceFile, paths: readonly string[]): SourceFile | undefined {
  const found = paths
    .map((path) => join(dirname(from.name), path))
    .find((path) => statSync(path, { throwIfNoEntry: false })?.isFile());
  return found === undefined ? undefined : readSource(found);
}

function readSource(name: string): SourceFile {
  try {
    if (statSync(name).size > LARGEST_SOURCE) throw new Error("it is over 2 MB");
    return { name, text: decodeText(readFileSync(name)) };
  } catch (error) {
    throw new QueensideError("unreadable", `Could not read ${name}: ${(error as Error).message}`);
  }
}
