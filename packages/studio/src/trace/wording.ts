import type { Replay } from "@queenside/core/replay";
import { plural, withCommas } from "../wording/quantities.js";

/** A replay's outcome in a sentence or two. */
export function describeReplay(replay: Replay): string {
  const { mistake, solutions, stoppedAtFirst, fullyChecked } = replay;
  if (mistake) return `Line ${withCommas(mistake.line)}: ${mistake.message}`;
  if (!fullyChecked) {
    return `No mistake was found, and the program reached ${plural(solutions, "solution")}. Some branches were too large to search, so one may have been passed over.`;
  }
  if (stoppedAtFirst) return "No mistake: the program stops at its first solution.";
  return solutions === 0
    ? "No mistake: this board has no solution, and the program reaches none."
    : `No mistake: the program reaches ${plural(solutions, "solution")}, and there is no other.`;
}
