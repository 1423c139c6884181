import { CommandError, ExitStatus, untilInterrupted } from "../io/exit.js";
import { type ProgressLine, withProgress } from "../io/progress.js";

/** A timer that is set for longer fires at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

export interface StoppingFlags {
  checkpoint?: string | undefined;
  /** In seconds. */
  time?: number | undefined;
}

/**
 * Runs a count with a progress line, until it ends, is interrupted or runs out of time. If it stops
 * early, the error says how to go on.
 */
export function untilStopped<Result>(
  { checkpoint, time = Infinity }: StoppingFlags,
  work: (signal: AbortSignal, line: ProgressLine) => Promise<Result>,
): Promise<Result> {
  return untilInterrupted(async (interrupted) => {
    const stop = new AbortController();
    const interrupt = (): void => stop.abort(interrupted.reason);
    const deadline = performance.now() + 1000 * time;
    let timer: NodeJS.Timeout | undefined;
    const watchClock = (): void => {
      const left = deadline - performance.now();
      if (left > 0) timer = setTimeout(watchClock, Math.min(left, LONGEST_TIMER_MS));
      else
        stop.abort(
          new CommandError(`Stopped after ${time} s with no answer.`, ExitStatus.unfinished),
        );
    };
    interrupted.addEventListener("abort", interrupt);
    watchClock();
    try {
      return await withProgress((line) => work(stop.signal, line));
    } catch (error) {
      if (error !== stop.signal.reason || !(error instanceof CommandError)) throw error;
      throw new CommandError(error.message + adviceOn(error.status, checkpoint), error.status);
    } finally {
      clearTimeout(timer);
      interrupted.removeEventListener("abort", interrupt);
    }
  });
}

function adviceOn(status: number, checkpoint: string | undefined): string {
  if (checkpoint !== undefined) {
    return ` The finished work is in ${checkpoint}, and the same command resumes it.`;
  }
  return status === ExitStatus.unfinished ? " Allow more --time, or use `queenside estimate`." : "";
}
