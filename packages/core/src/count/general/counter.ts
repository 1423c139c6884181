import type { Square } from "../../board/board.js";
import { Candidates } from "../../solve/general/candidates.js";
import type { OpenBoard } from "../../solve/general/open-board.js";
import { TightestCursor, countBelow } from "../../solve/general/tightest-cursor.js";
import { MaskCounter, type OnSquare } from "./mask-counter.js";
import { MOST_MASKED } from "./spared-masks.js";

/** Counts the solutions of one board that have queens on some more of its free squares. */
export type Counter = (queens: readonly Square[], report?: (share: number) => void) => number;

/** Masks branch only on rows, and on a map it is the regions that are tight. */
export function countsByMasks(open: OpenBoard): boolean {
  return open.size <= MOST_MASKED && !open.board.regions;
}

/** A counter for any rules. */
export function generalCounter(open: OpenBoard, onSquare?: OnSquare): Counter {
  if (countsByMasks(open)) {
    const masks = new MaskCounter(open, onSquare);
    return (queens, report) => masks.countWith(queens, report);
  }
  const candidates = new Candidates(open);
  const onChild =
    onSquare &&
    ((found: number): void => {
      const square = candidates.placed[candidates.placed.length - 1];
      onSquare(candidates.rowOf(square), candidates.columnOf(square), found);
    });
  return (queens, report) => {
    const allStand = queens.every((queen) => {
      const square = candidates.squareAt(...queen);
      const isLive = candidates.isLive[square] === 1;
      if (isLive) candidates.place(square);
      return isLive;
    });
    const found = allStand ? countBelow(new TightestCursor(candidates), report, onChild) : 0;
    while (candidates.placed.length > 0) candidates.lift();
    return found;
  };
}
