import type { RuledBoard } from "@queenside/core";
import { CommandError, ExitStatus, untilInterrupted } from "./exit.js";
import { note, print, printJson } from "./output.js";
import { type ProgressLine, withProgress } from "./progress.js";

type Counted = Pick<RuledBoard, "n" | "rules">;

/** The fields that name a count in JSON. A classic one has no `rules`. */
export function sizeAndRules({ n, rules = "classic" }: Counted): Counted {
  return rules === "classic" ? { n } : { n, rules };
}

/** `n = 8`, or `n = 13 (toroidal)`. */
export function nameCount({ n, rules = "classic" }: Counted): string {
  return rules === "classic" ? `n = ${n}` : `n = ${n} (${rules})`;
}

/** How `count`, `merge` and `cluster start` end. */
export async function printCount(
  board: Counted,
  count: bigint,
  json: boolean = false,
): Promise<void> {
  if (json) return printJson({ ...sizeAndRules(board), count: String(count) });
  await print(String(count));
  if (count === 0n) note(`No arrangement of ${board.n} queens exists on this board.`);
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
