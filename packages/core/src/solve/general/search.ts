import type { Random } from "../../base/random.js";
import { LOOKS_PER_SLICE, type Pausable } from "../pausable.js";
import type { Candidates } from "./candidates.js";
import { TightestCursor } from "./tightest-cursor.js";

const FIRST_BUDGET = 2048;
const LOOKS_PER_STEP_AND_ROW = 8;

/**
 * A solution that keeps the queens placed so far, as the board's `columns`, or `undefined` if there
 * is none. One search can get lost on an easy board, so it starts again in another order, with a
 * budget that doubles. The candidates are left as they were found.
 */
export function* findSolution(
  candidates: Candidates,
  random: Random,
): Pausable<Int32Array | undefined> {
  for (let budget = FIRST_BUDGET + candidates.missing; ; budget *= 2) {
    const outcome = yield* searchFor(candidates, random, budget);
    if (outcome !== "unsettled") return outcome;
  }
}

function* searchFor(
  candidates: Candidates,
  random: Random,
  budget: number,
): Pausable<Int32Array | undefined | "unsettled"> {
  const cursor = new TightestCursor(candidates);
  const slice = Math.ceil(LOOKS_PER_SLICE / (LOOKS_PER_STEP_AND_ROW * candidates.open.size));
  /** For each node down to the cursor's, the run of children still to try, which wraps round. */
  const path: { next: number; end: number }[] = [];
  const arrive = (): void => {
    const next = random.below(cursor.childCount());
    path.push({ next, end: next + cursor.childCount() });
  };
  let steps = 0;
  let outcome: Int32Array | undefined | "unsettled";
  for (arrive(); !outcome;) {
    const node = path[path.length - 1];
    if (cursor.isSolution()) outcome = candidates.columns();
    else if (steps === budget) outcome = "unsettled";
    else if (node.next < node.end) {
      cursor.enter(node.next++ % cursor.childCount());
      arrive();
      if (++steps % slice === 0) yield slice;
    } else if (path.length === 1) break;
    else {
      path.pop();
      cursor.leave();
    }
  }
  for (let depth = path.length - 1; depth > 0; depth--) cursor.leave();
  yield steps % slice;
  return outcome;
}
