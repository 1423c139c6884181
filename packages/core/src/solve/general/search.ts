import type { Random } from "../../base/random.js";
import { depthFirst } from "../../search/depth-first.js";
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
  const slice = Math.ceil(LOOKS_PER_SLICE / (LOOKS_PER_STEP_AND_ROW * (candidates.open.size + 1)));
  for (let budget = FIRST_BUDGET + candidates.missing; ; budget *= 2) {
    const cursor = new TightestCursor(candidates, random);
    const walk = depthFirst(cursor);
    let steps = 0;
    while (steps < budget && !walk.next().done && !cursor.isSolution()) {
      if (++steps % slice === 0) yield slice;
    }
    const columns = cursor.isSolution() ? candidates.columns() : undefined;
    walk.return();
    yield steps % slice;
    if (steps < budget) return columns;
  }
}
