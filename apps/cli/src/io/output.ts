import { fstatSync, writeFileSync } from "node:fs";
import { asJson, asOneLine, asPlainText } from "@queenside/studio/wording";
import { ExitStatus } from "./exit.js";

export { asJson, asOneLine, asPlainText };

const STANDARD_OUTPUT = 1;

let goesToFile: boolean | undefined;

export function watchOutput(): void {
  process.stdout.on("error", endOnFailedWrite);
  process.stderr.on("error", () => {});
}

/** Ends quietly when the reader goes away, as `head` does, and says why on any other failure. */
function endOnFailedWrite(error: NodeJS.ErrnoException): never {
  if (error.code === "EPIPE") process.exit();
  const limit =
    error.code === "EFBIG" ? ". It has reached the limit on a file's size (ulimit -f)." : "";
  note(`error: Could not write the output: ${error.message}${limit}`);
  process.exit(ExitStatus.badInput);
}

/** Writes results. Awaiting it keeps memory flat, and lets a closed pipe or Ctrl-C be noticed. */
export function write(chunk: string | Uint8Array): Promise<void> {
  return new Promise((resolve) => {
    const done = (): void => void setImmediate(resolve);
    if (!(goesToFile ??= fstatSync(STANDARD_OUTPUT).isFile()))
      return void process.stdout.write(chunk, done);
    try {
      // Node's stream takes a short write to a file for a whole one. This goes on until it fails.
      writeFileSync(STANDARD_OUTPUT, chunk);
      done();
    } catch (error) {
      endOnFailedWrite(error as NodeJS.ErrnoException);
    }
  });
}

export function print(line: string): Promise<void> {
  return write(`${line}\n`);
}

export function printJson(value: unknown): Promise<void> {
  return print(asJson(value));
}

/** Writes a line that is not a result. File names and the like cannot drive the terminal. */
export function note(message: string): void {
  process.stderr.write(`${asPlainText(message)}\n`);
}

/** Commander's complaints quote arguments, which may hold anything, such as a URL's password. */
export function asSafeComplaint(text: string): string {
  const lines = text.split(/\n(?=\(Did you mean [\w ,-]+\?\)\n$|$)/);
  return lines.map((line) => asOneLine(line).replace(/:\/\/.*@/g, "://***@")).join("\n");
}
