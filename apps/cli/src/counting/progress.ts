import type { CountProgress } from "@queenside/core";
import { formatDuration } from "@queenside/studio/wording";
import type { ProgressLine } from "../io/progress.js";

const LONG_COUNT_MS = 60_000;
const HOPELESS_MS = 30 * 24 * 3_600_000;
/** The first guesses at the time left are too rough to announce. */
const ANNOUNCE_AFTER_MS = 2000;
const ADMIT_UNKNOWN_AFTER_MS = 10_000;
const TRY_ESTIMATE = "`queenside estimate` gives about how many there are, in seconds.";

/** Draws the bar, and says once how long a long count will take, on a terminal or not. */
export function showCountProgress(
  line: Pick<ProgressLine, "note" | "update">,
  canSave: boolean,
): (progress: CountProgress) => void {
  let said: "nothing" | "unknown" | "time" = "nothing";
  return ({ fraction, elapsedMs, remainingMs }) => {
    if (remainingMs === undefined) {
      if (said === "nothing" && elapsedMs >= ADMIT_UNKNOWN_AFTER_MS) {
        line.note(`How long this count will take cannot be told yet. ${TRY_ESTIMATE}`);
        said = "unknown";
      }
    } else if (said !== "time" && elapsedMs >= ANNOUNCE_AFTER_MS) {
      if (elapsedMs + remainingMs > LONG_COUNT_MS) {
        line.note(describeLength(elapsedMs + remainingMs, canSave));
        said = "time";
      }
    }
    line.update({ fraction, remainingMs: remainingMs === Infinity ? undefined : remainingMs });
  };
}

function describeLength(ms: number, canSave: boolean): string {
  const length = ms === Infinity ? "longer than anyone can wait" : `about ${formatDuration(ms)}`;
  const start = `This count will take ${length}. Ctrl-C stops it.`;
  if (ms > HOPELESS_MS) return `${start} ${TRY_ESTIMATE}`;
  return canSave ? `${start} With --checkpoint FILE it could be resumed.` : start;
}
