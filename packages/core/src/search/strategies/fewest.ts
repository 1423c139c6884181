import { ahead } from "./ahead.js";
import type { Strategy } from "./strategy.js";

/** Forward checking with the minimum remaining values. */
export const fewest: Strategy = {
  ...ahead,
  title: "Fewest choices first",
  summary:
    "Looks ahead, and always fills the row with the fewest free squares, where a mistake shows soonest.",

  listing: () => [
    ["function placeQueen() {", "start"],
    ["  if (queens === n) return record();", "solution"],
    ["  if (someRowHasNoSquare()) return;", "prune"],
    ["  const row = rowWithFewestSquares();", "choose"],
    ["  for (const col of freeSquares(row)) {", "accept"],
    ["    placeAndRuleOut(row, col);", "place"],
    ["    placeQueen();"],
    ["    liftAndRestore(row, col);", "lift"],
    ["  } // no square left: go back", "exhausted"],
    ["}", "done"],
  ],

  /** Ties go to the top. */
  chooseRow(placement) {
    let best = placement.topOpenRow();
    for (let row = best + 1; row < placement.board.n; row++) {
      if (placement.isOpen(row) && placement.freeCount(row) < placement.freeCount(best)) best = row;
    }
    return best;
  },
};
