import { type SearchCost, type StepCursor, estimateCost } from "@queenside/core/search";

const PATHS = 40;

/** The order of magnitude of the work below a cursor, at once. */
export function roughCost(cursor: StepCursor): SearchCost {
  const estimating = estimateCost(cursor, PATHS);
  for (;;) {
    const next = estimating.next();
    if (next.done) return next.value;
  }
}
