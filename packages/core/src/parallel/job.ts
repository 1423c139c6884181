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
