import { QueensideError } from "@queenside/core";

export const ExitStatus = {
  answer: 0,
  no: 1,
  badInput: 2,
  unfinished: 3,
  fault: 70,
  interrupted: 130,
} as const;

/** Ends a command with a message and no stack trace. */
export class CommandError extends Error {
  readonly status: number;

  constructor(message: string, status: number = ExitStatus.badInput) {
    super(message);
    this.status = status;
  }
}

/**
 * Runs work that Ctrl-C aborts, so that it can tidy up. Work that blocks this thread should not use
 * it: without a handler, Ctrl-C ends the process at once.
 */
export async function untilInterrupted<Result>(
  work: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const controller = new AbortController();
  const interrupt = (): void =>
    controller.abort(new CommandError("Interrupted.", ExitStatus.interrupted));
  process.once("SIGINT", interrupt);
  try {
    return await work(controller.signal);
  } finally {
    process.off("SIGINT", interrupt);
  }
}

export function describeFailure(error: unknown): { status: number; message: string } {
  if (error instanceof CommandError) {
    const prefix = error.status === ExitStatus.badInput ? "error: " : "";
    return { status: error.status, message: prefix + error.message };
  }
  if (isExplained(error)) {
    return { status: ExitStatus.badInput, message: `error: ${error.message}` };
  }
  const detail = error instanceof Error ? (error.stack ?? error.message) : String(error);
  return { status: ExitStatus.fault, message: `Queenside failed. Please report this:\n${detail}` };
}

/** A checkpoint's error is known by its name, since its class is loaded only with its commands. */
function isExplained(error: unknown): error is Error {
  return (
    error instanceof QueensideError || (error instanceof Error && error.name === "CheckpointError")
  );
}
