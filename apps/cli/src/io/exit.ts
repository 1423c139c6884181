import { setImmediate } from "node:timers/promises";
import { QueensideError } from "@queenside/core";

export const ExitStatus = {
  answer: 0,
  no: 1,
  badInput: 2,
  unfinished: 3,
  fault: 70,
  interrupted: 130,
  terminated: 143,
} as const;

/** Ends a command with a message and no stack trace. */
export class CommandError extends Error {
  readonly status: number;

  constructor(message: string, status: number = ExitStatus.badInput) {
    super(message);
    this.status = status;
  }
}

/** The exit status for a failure, and what to say. Bad input's message still needs `error:`. */
export function describeFailure(error: unknown): { status: number; message: string } {
  if (error instanceof CommandError) return { status: error.status, message: error.message };
  if (isExplained(error)) return { status: ExitStatus.badInput, message: error.message };
  const limit = limitBehind(error);
  if (limit) return { status: ExitStatus.badInput, message: limit };
  const detail = error instanceof Error ? (error.stack ?? error.message) : String(error);
  return { status: ExitStatus.fault, message: `Queenside failed. Please report this:\n${detail}` };
}

/** A checkpoint's error is known by its name, since its class is loaded only with its commands. */
function isExplained(error: unknown): error is Error {
  return (
    error instanceof QueensideError || (error instanceof Error && error.name === "CheckpointError")
  );
}

/** Node gives some of these no code, or the code of what it was trying, so the text is searched. */
function limitBehind(error: unknown): string | undefined {
  const text = error instanceof Error ? error.message : "";
  if (/\bE[MN]FILE\b/.test(text)) {
    return "The limit on open files is too low. Raise it with ulimit -n, or use fewer --threads.";
  }
  if (/allocation failed|out of memory|\bENOMEM\b/i.test(text)) {
    return "There is not enough memory. Raise any limit on it, such as ulimit -v, or use fewer --threads.";
  }
  return undefined;
}

/** Batch systems end a job with SIGTERM. Each status is the one that a shell gives that signal. */
const STATUS_OF = { SIGINT: ExitStatus.interrupted, SIGTERM: ExitStatus.terminated } as const;
const SIGNALS = ["SIGINT", "SIGTERM"] as const;
/** One signal often comes twice: sent to a whole job, and passed on by a parent such as npm. */
const ECHO_MS = 1000;

const interruption = new AbortController();

function interrupt(signal: keyof typeof STATUS_OF): void {
  interruption.abort(new CommandError("Interrupted.", STATUS_OF[signal]));
  // After that, another ends the process at once, in case tidying up has stuck.
  setTimeout(stopListening, ECHO_MS).unref();
}

function stopListening(): void {
  for (const signal of SIGNALS) process.off(signal, interrupt);
}

/**
 * Runs work that Ctrl-C or SIGTERM aborts, so that it can tidy up. Work that blocks this thread
 * should not use it: without a handler, either ends the process at once.
 */
export async function untilInterrupted<Result>(
  work: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const { signal } = interruption;
  signal.throwIfAborted();
  for (const name of SIGNALS) process.on(name, interrupt);
  try {
    return await work(signal);
  } finally {
    // A signal that came during quick work waits in the event loop, and must stop the next board.
    await setImmediate();
    if (!signal.aborted) stopListening();
  }
}
