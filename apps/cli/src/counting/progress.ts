import type { CountProgress } from "@queenside/core";
import { formatDuration } from "@queenside/studio/wording";
import type { ProgressLine } from "../io/progress.js";

const LONG_COUNT_MS = 60_000;
const HOPELESS_MS = 30 * 24 * 3_600_000;
/** A guess at the time left is announced only once it has stayed long for this time. */
const ANNOUNCE_AFTER_MS = 2000;
const ADMIT_UNKNOWN_AFTER_MS = 10_000;
const TRY_ESTIMATE = "`queenside estimate` gives about how many there are, in seconds.";

/** Draws the bar, and says once how long a long count will take, on a terminal or not. */
export function showCountProgress(
  line: Pick<ProgressLine, "note" | "update">,
  canSave: boolean,
): (progress: CountProgress) => void {
  let said: "nothing" | "unknown" | "time" = "nothing";
  let lastShortMs = 0;
  return ({ fraction, elapsedMs, remainingMs }) => {
    const totalMs = elapsedMs + (remainingMs ?? -Infinity);
    if (totalMs <= LONG_COUNT_MS) lastShortMs = elapsedMs;
    if (said !== "time" && elapsedMs - lastShortMs >= ANNOUNCE_AFTER_MS) {
      line.note(describeLength(totalMs, canSave));
      said = "time";
    } else if (
      said === "nothing" &&
      remainingMs === undefined &&
      elapsedMs >= ADMIT_UNKNOWN_AFTER_MS
    ) {
      line.note(`How long this count will take cannot be told yet. ${TRY_ESTIMATE}`);
      said = "unknown";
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
