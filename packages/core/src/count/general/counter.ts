import type { Square } from "../../board/board.js";
import { Candidates } from "../../solve/general/candidates.js";
import type { OpenBoard } from "../../solve/general/open-board.js";
import { TightestCursor, countBelow } from "../../solve/general/tightest-cursor.js";
import { MaskCounter } from "./mask-counter.js";
import { MOST_MASKED } from "./spared-masks.js";

/** Counts the solutions of one board that have queens on some more of its free squares. */
export type Counter = (queens: readonly Square[], report?: (share: number) => void) => number;

/** A counter for any rules. Masks branch only on rows, and on a map it is regions that are tight. */
export function generalCounter(open: OpenBoard): Counter {
  if (open.size <= MOST_MASKED && !open.board.regions) {
    const masks = new MaskCounter(open);
    return (queens, report) => masks.countWith(queens, report);
  }
  const candidates = new Candidates(open);
  return (queens, report) => {
    const allStand = queens.every((queen) => {
      const square = candidates.squareAt(...queen);
      const isLive = candidates.isLive[square] === 1;
      if (isLive) candidates.place(square);
      return isLive;
    });
    const found = allStand ? countBelow(new TightestCursor(candidates), report) : 0;
    while (candidates.placed.length > 0) candidates.lift();
    return found;
  };
}
