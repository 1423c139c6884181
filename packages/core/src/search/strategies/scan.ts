import type { Strategy } from "./strategy.js";

export const scan: Strategy = {
  title: "Scan the board",
  summary:
    "The textbook's way: to test a square, look for a queen on each square that could attack it.",

  listing: () => [
    ["function placeQueen(row) {", "start"],
    ["  if (row === n) return record();", "solution"],
    ["  for (let col = 0; col < n; col++) {"],
    ["    if (!isSafe(board, row, col))", "accept"],
    ["      continue;", "reject"],
    ['    board[row][col] = "Q";', "place"],
    ["    placeQueen(row + 1);"],
    ['    board[row][col] = ".";', "lift"],
    ["  } // no column left: go back", "exhausted"],
    ["}", "done"],
  ],

  /** Looks in the filled rows, from the top, until a square holds a queen. */
  test(placement, square) {
    let checks = 0;
    for (const other of placement.attacks.attackedBy(square)) {
      if (placement.isOpen(other[0])) continue;
      checks++;
      if (placement.hasQueen(other)) return { checks, attacker: other };
    }
    return { checks, attacker: undefined };
  },
};
