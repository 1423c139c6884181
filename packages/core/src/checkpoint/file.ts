// Reading a checkpoint's file, and saying why that failed.
import { createReadStream, statSync } from "node:fs";
import { getSystemErrorMap } from "node:util";

const REASONS: Readonly<Record<string, string>> = {
  ENOSPC: "the disk is full",
  EDQUOT: "the disk quota is used up",
  EFBIG: "the file has reached its size limit",
  EMFILE: "the limit on open files (ulimit -n) is too low",
};

/** Options of every call that uses checkpoints. */
export interface FileOptions {
  /** Aborting it stops the work, and the promise rejects with the signal's reason. */
  signal?: AbortSignal | undefined;
  /** Called with a sentence for people, such as how much of the work a file held. */
  onNote?: ((message: string) => void) | undefined;
}

/** The error thrown when a checkpoint's file cannot be used. Bad content is a `QueensideError`. */
export class CheckpointError extends Error {
  /** Always `CheckpointError`. */
  override readonly name: string = "CheckpointError";

  constructor(
    /** `busy`: another process has the file. `file`: it could not be opened, read or written. */
    readonly code: "busy" | "file",
    message: string,
    cause?: unknown,
  ) {
    super(message, cause === undefined ? {} : { cause });
  }
}

/** A system's error as a plain message. Any other error is returned as it is. */
export function fileFailure(error: unknown, attempt: string, advice: string = ""): unknown {
  const { code, errno } = (error ?? {}) as NodeJS.ErrnoException;
  if (code === undefined || errno === undefined) return error;
  const reason = REASONS[code] ?? getSystemErrorMap().get(errno)?.[1] ?? code;
  return new CheckpointError("file", `Could not ${attempt}: ${reason}. ${advice}`.trimEnd(), error);
}

/** A checkpoint file to read. It is streamed, since it can run to gigabytes. */
export function checkpointSource(path: string, signal?: AbortSignal): TextSource {
  return {
    name: path,
    async *read(): AsyncGenerator<string> {
      try {
        requireOrdinaryFile(path);
        for await (const piece of createReadStream(path, "utf8")) {
          signal?.throwIfAborted();
          yield piece as string;
        }
      } catch (error) {
        throw fileFailure(error, `read ${path}`);
      }
    },
  };
}

/** A checkpoint is read more than once and appended to, which a pipe or a device does not allow. */
export function requireOrdinaryFile(path: string): void {
  if (path === "-")
    throw new CheckpointError("file", "A checkpoint must be a file, so - will not do.");
  const found = statSync(path, { throwIfNoEntry: false });
  if (!found || found.isFile()) return;
  const kind = found.isDirectory() ? "a folder" : "a pipe or a device";
  throw new CheckpointError(
    "file",
    `${path} is ${kind}, but a checkpoint must be an ordinary file.`,
  );
}

/** Longer lines are cut short, so that a file without line breaks cannot fill the memory. */
export const LONGEST_LINE = 2 ** 26;

/** Text that can be read from its start any number of times, a piece at a time. */
export interface TextSource {
  /** What messages call it, such as a file's path. */
  readonly name: string;
  read(): AsyncIterable<string> | Iterable<string>;
}

interface Lines {
  lines: string[];
  /** False only for the text's last line, when no line break follows it. */
  ended: boolean;
}

/** The source's lines, a batch at a time. They may end in LF, CRLF or CR. */
export async function* linesOf(source: TextSource): AsyncGenerator<Lines> {
  let unfinished = "";
  let afterReturn = false;
  for await (const piece of source.read()) {
    const lines = (afterReturn ? piece.replace(/^\n/, "") : piece).split(/\r\n?|\n/);
    if (piece !== "") afterReturn = piece.endsWith("\r");
    lines[0] = unfinished.length < LONGEST_LINE ? unfinished + lines[0] : unfinished;
    unfinished = lines.pop() ?? "";
    yield { lines, ended: true };
  }
  if (unfinished !== "") yield { lines: [unfinished], ended: false };
}
