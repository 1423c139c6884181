import { type WorkerGroupOptions, openWorkerGroup } from "./worker-group.js";
import type { Job } from "./job.js";

export interface RunAllOptions<Input, Output, Report> extends WorkerGroupOptions {
  /** Inputs in flight for each thread. 2 hides the wait for the next one. The default is 1. */
  depth?: number;
  /** Called in the order of finishing. If it throws, the run stops and rejects. */
  onOutput: (output: Output, input: Input) => void;
  onReport?: ((report: Report, input: Input) => void) | undefined;
}

/**
 * Runs every input. They are drawn only as threads come free, so a generator can size its inputs,
 * or end them, by the outputs so far. Every input that was drawn is finished.
 */
export async function runAll<Setup, Input, Output, Report>(
  job: Job<Setup, Input, Output, Report>,
  setup: Setup,
  inputs: Iterable<Input>,
  options: RunAllOptions<Input, Output, Report>,
): Promise<void> {
  const { threads, depth = 1, signal, onOutput, onReport } = options;
  const group = openWorkerGroup(job, setup, options);
  const source = inputs[Symbol.iterator]();
  let failed = false;
  const feed = async (): Promise<void> => {
    for (let next = source.next(); !next.done; next = source.next()) {
      const input = next.value;
      const output = await group.run(input, onReport && ((report) => onReport(report, input)));
      if (failed) return;
      onOutput(output, input);
    }
  };
  try {
    await Promise.all(Array.from({ length: Math.max(1, threads * depth) }, feed));
    signal?.throwIfAborted();
  } catch (error) {
    failed = true;
    throw error;
  } finally {
    group.close();
  }
}

/** Runs a job on one input. */
export async function runOne<Setup, Input, Output, Report>(
  job: Job<Setup, Input, Output, Report>,
  setup: Setup,
  input: Input,
  options: WorkerGroupOptions & { onReport?: ((report: Report) => void) | undefined },
): Promise<Output> {
  const group = openWorkerGroup(job, setup, options);
  try {
    return await group.run(input, options.onReport);
  } finally {
    group.close();
  }
}
