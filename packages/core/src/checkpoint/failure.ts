import { getSystemErrorMap } from "node:util";

const REASONS: Readonly<Record<string, string>> = {
  ENOSPC: "the disk is full",
  EDQUOT: "the disk quota is used up",
  EFBIG: "the file has reached its size limit",
  EMFILE: "the limit on open files (ulimit -n) is too low",
};

/** The error thrown when a checkpoint's file cannot be used. Bad content is a `QueensideError`. */
export class CheckpointError extends Error {
  /** Always `CheckpointError`. */
  override readonly name: string = "CheckpointError";
  /** `busy`: another process has the file. `file`: it could not be opened, read or written. */
  readonly code: "busy" | "file";

  constructor(code: "busy" | "file", message: string, cause?: unknown) {
    super(message, cause === undefined ? {} : { cause });
    this.code = code;
  }
}

/** A system's error as a plain message. Any other error is returned as it is. */
export function fileFailure(error: unknown, attempt: string, advice: string = ""): unknown {
  const { code, errno } = (error ?? {}) as NodeJS.ErrnoException;
  if (code === undefined || errno === undefined) return error;
  const reason = REASONS[code] ?? getSystemErrorMap().get(errno)?.[1] ?? code;
  return new CheckpointError("file", `Could not ${attempt}: ${reason}. ${advice}`.trimEnd(), error);
}
