import type { Square } from "../../board/board.js";
import { rulesOf } from "../../rules/rules-of.js";
import { MaskSearch, maskBoard, mostMasked } from "../../search/mask-search.js";
import { Candidates } from "../../solve/general/candidates.js";
import { TightestCursor, countBelow } from "../../solve/general/search.js";
import type { OpenBoard } from "../../solve/open-board.js";

/** Hears of some solutions that have a queen on one square, beyond the queens that were given. */
type OnSquare = (row: number, column: number, solutions: number) => void;

/** Counts the solutions of one board that have queens on some more of its free squares. */
export type Counter = (queens: readonly Square[], report?: (share: number) => void) => number;

/** Masks branch only on rows, and on a map it is the regions that are tight. */
export function countsByMasks(open: OpenBoard): boolean {
  return open.size <= mostMasked() && !open.board.regions;
}

/** A counter for any rules. */
export function generalCounter(open: OpenBoard, onSquare?: OnSquare): Counter {
  if (countsByMasks(open)) return maskCounter(open, onSquare);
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

function maskCounter(open: OpenBoard, onSquare: OnSquare | undefined): Counter {
  const search = new MaskSearch(rulesOf(open.board), maskBoard(open));
  return (queens, report) => {
    const levels = search.run(onSquare ? "tally" : "count", queens, (_, share) => report?.(share));
    const found = levels?.at(-1) ?? 0;
    if (!onSquare || found === 0) return found;
    search.tallies().forEach((solutions, square) => {
      if (solutions > 0) onSquare(open.rows[square >> 5], open.columns[square & 31], solutions);
    });
    return found;
  };
}
