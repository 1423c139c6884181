import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { isatty } from "node:tty";
import { CommandError } from "./exit.js";

const MOST_MEGABYTES = 256;
const MOST_BYTES = MOST_MEGABYTES * 2 ** 20;
const CHUNK_BYTES = 1 << 16;
const STANDARD_INPUT = 0;
const RETRY_MS = 2;
const REASONS: Record<string, string> = {
  ENOENT: "there is no such file",
  ENOTDIR: "there is no such file",
  EACCES: "permission was denied",
  EPERM: "permission was denied",
  EISDIR: "it is a folder, not a file",
  ENAMETOOLONG: "the name is too long",
};

/** A file, or standard input for `-`, that is read in chunks up to the size limit. */
export class InputFile {
  readonly name: string;
  private readonly descriptor: number;

  constructor(path: string) {
    this.name = path === "-" ? "standard input" : path;
    this.descriptor = path === "-" ? STANDARD_INPUT : this.attempt(() => openSync(path, "r"));
  }

  get isTerminal(): boolean {
    return isatty(this.descriptor);
  }

  /** Each chunk is overwritten by the next. */
  *chunks(): Generator<Uint8Array> {
    this.requireWithinLimit(this.attempt(() => fstatSync(this.descriptor).size));
    const buffer = new Uint8Array(CHUNK_BYTES);
    let total = 0;
    for (let length; (length = this.attempt(() => readWaiting(this.descriptor, buffer))) > 0;) {
      this.requireWithinLimit((total += length));
      yield buffer.subarray(0, length);
    }
  }

  close(): void {
    if (this.descriptor !== STANDARD_INPUT) closeSync(this.descriptor);
  }

  private requireWithinLimit(bytes: number): void {
    if (bytes <= MOST_BYTES) return;
    throw new CommandError(
      `Cannot read ${this.name}: the limit is ${MOST_MEGABYTES} MB. Split many boards over several files, or give one large board as a list of columns.`,
    );
  }

  private attempt<Result>(action: () => Result): Result {
    try {
      return action();
    } catch (error) {
      const { code = "", message } = error as NodeJS.ErrnoException;
      throw new CommandError(`Cannot read ${this.name}: ${REASONS[code] ?? message}.`);
    }
  }
}

/** A whole file's bytes, within the size limit. Prints nothing. */
export function readInputFile(path: string): Uint8Array {
  const file = new InputFile(path);
  try {
    return Buffer.concat(Array.from(file.chunks(), (chunk) => chunk.slice()));
  } finally {
    file.close();
  }
}

/** A pipe that another program has made non-blocking says EAGAIN, and Windows ends one with EOF. */
function readWaiting(descriptor: number, buffer: Uint8Array): number {
  for (;;) {
    try {
      return readSync(descriptor, buffer);
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code === "EOF") return 0;
      if (code !== "EAGAIN") throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RETRY_MS);
    }
  }
}
