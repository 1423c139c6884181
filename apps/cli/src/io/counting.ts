import { CommandError, ExitStatus, untilInterrupted } from "./exit.js";
import { note, print, printJson } from "./output.js";
import { type ProgressLine, withProgress } from "./progress.js";

/** How `count`, `merge` and `cluster start` end. */
export async function printCount(n: number, count: bigint, json: boolean = false): Promise<void> {
  if (json) return printJson({ n, count: String(count) });
  await print(String(count));
  if (count === 0n) note(`No arrangement of ${n} queens exists on this board.`);
}

/** Runs a count with a progress line. If Ctrl-C stops one that has a checkpoint, it says how to go on. */
export function untilInterruptedSaving<Result>(
  checkpoint: string | undefined,
  work: (signal: AbortSignal, line: ProgressLine) => Promise<Result>,
): Promise<Result> {
  return untilInterrupted((signal) =>
    withProgress((line) => work(signal, line)).catch((error: unknown) => {
      if (checkpoint === undefined || error !== signal.reason) throw error;
      throw new CommandError(
        `Interrupted. The finished work is in ${checkpoint}, and the same command resumes it.`,
        ExitStatus.interrupted,
      );
    }),
  );
}
