import { ExitStatus } from "./exit.js";

/** Ends quietly when the reader goes away, as `head` does, and says why on any other failure. */
export function watchOutput(): void {
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code === "EPIPE") process.exit();
    note(`error: Could not write the output: ${error.message}`);
    process.exit(ExitStatus.badInput);
  });
  process.stderr.on("error", () => {});
}

/** Writes results. Awaiting it keeps memory flat, and lets a closed pipe or Ctrl-C be noticed. */
export function write(chunk: string | Uint8Array): Promise<void> {
  return new Promise((resolve) => process.stdout.write(chunk, () => setImmediate(resolve)));
}

export function print(line: string): Promise<void> {
  return write(`${line}\n`);
}

export function printJson(value: unknown): Promise<void> {
  return print(JSON.stringify(value));
}

/** Writes a line that is not a result. File names and the like cannot drive the terminal. */
export function note(message: string): void {
  process.stderr.write(`${asPlainText(message)}\n`);
}

/** Replaces control characters other than the line break. */
export function asPlainText(text: string): string {
  return text.replace(/(?!\n)[\p{Cc}\u202A-\u202E\u2066-\u2069]/gu, "\uFFFD");
}

/** A complaint about a misplaced argument quotes it, and it may be a URL with a password. */
export function hidePasswords(text: string): string {
  return text.replace(/:\/\/.*@/g, "://***@");
}
