import type { ErrorCode } from "../base/errors.js";

/**
 * Work that can run on any thread. Everything that crosses between threads is structured-cloned.
 * A job must be listed in `worker/jobs.ts`.
 */
export interface Job<Setup, Input, Output, Report = never> {
  readonly name: string;
  /** Runs once on each thread. What it builds is kept for all the inputs that the thread gets. */
  prepare(setup: Setup): (input: Input, report: (report: Report) => void) => Output;
  /** Buffers of an output to move rather than copy. */
  transfer?(output: Output): ArrayBuffer[];
}

/** A job as the worker sees it, which only passes its values along. */
export type AnyJob = Job<never, never, unknown, unknown>;

export type Request =
  { kind: "prepare"; job: string; setup: unknown } | { kind: "run"; input: unknown };

/** A worker first says `ready`. Each `run` gets any number of reports, then an output or failure. */
export type Reply =
  | { kind: "ready" }
  | { kind: "report"; report: unknown }
  | { kind: "output"; output: unknown }
  | { kind: "failure"; error: unknown; code: ErrorCode | undefined };

/** A worker, as the pool sees it on every platform. */
export interface Thread {
  send(request: Request): void;
  onReply: (reply: Reply) => void;
  onCrash: (error: Error) => void;
  /** Whether the thread keeps the process alive. */
  setBusy(busy: boolean): void;
  terminate(): void;
}
