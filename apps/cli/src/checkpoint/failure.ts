import { getSystemErrorMap } from "node:util";
import { CommandError } from "../io/exit.js";

const REASONS: Readonly<Record<string, string>> = {
  ENOSPC: "the disk is full",
  EDQUOT: "the disk quota is used up",
  EFBIG: "the file has reached its size limit",
};

/** A system's error as a plain message. Any other error is returned as it is. */
export function fileFailure(error: unknown, attempt: string, advice: string = ""): unknown {
  const { code, errno } = (error ?? {}) as NodeJS.ErrnoException;
  if (code === undefined || errno === undefined) return error;
  const reason = REASONS[code] ?? getSystemErrorMap().get(errno)?.[1] ?? code;
  return new CommandError(`Could not ${attempt}: ${reason}. ${advice}`.trimEnd());
}
