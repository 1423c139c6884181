import type { Strategy } from "./strategy.js";

/** Forward checking. */
export const ahead: Strategy = {
  title: "Look ahead",
  summary:
    "Each queen rules out the squares it attacks, and the search turns back as soon as any row has none left.",

  listing: () => [
    ["function placeQueen(row) {", "start"],
    ["  if (row === n) return record();", "solution"],
    ["  if (someRowHasNoSquare()) return;", "prune"],
    ["  for (const col of freeSquares(row)) {", "accept"],
    ["    placeAndRuleOut(row, col);", "place"],
    ["    placeQueen(row + 1);"],
    ["    liftAndRestore(row, col);", "lift"],
    ["  } // no square left: go back", "exhausted"],
    ["}", "done"],
  ],

  deadRow(placement) {
    for (let row = 0; row < placement.board.n; row++) {
      if (placement.isOpen(row) && placement.freeCount(row) === 0) return row;
    }
    return undefined;
  },

  /** One for each square that she rules out in the open rows. */
  placingChecks(placement, queen) {
    let checks = 0;
    for (const other of placement.attacks.attackedBy(queen))
      if (placement.isOpen(other[0])) checks++;
    return checks;
  },
};
