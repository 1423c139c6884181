import type { Rules } from "../../rules/rules.js";
import type { Strategy } from "./strategy.js";

export const arrays: Strategy = {
  title: "Arrays",
  summary: "The same tree, but arrays remember what the queens have taken, so nothing is scanned.",

  listing(rules) {
    const [test, skip] = conditionOf(rules);
    return [
      ["function placeQueen(row) {", "start"],
      ["  if (row === n) return record();", "solution"],
      ["  for (let col = 0; col < n; col++) {"],
      [`    ${test}`, "accept"],
      [`      ${skip}`, "reject"],
      ["    markTaken(row, col, true);", "place"],
      ["    placeQueen(row + 1);"],
      ["    markTaken(row, col, false);", "lift"],
      ["  } // no column left: go back", "exhausted"],
      ["}", "done"],
    ];
  },

  /** Asks an array about each of the square's groups, then looks a leap away in the filled rows. */
  test(placement, square) {
    let checks = 0;
    const isFree = placement.isFree(square);
    for (const group of placement.attacks.groupsOf(square)) {
      checks++;
      const attacker = isFree ? undefined : group.find((other) => placement.hasQueen(other));
      if (attacker) return { checks, attacker };
    }
    for (const other of placement.attacks.leapsFrom(square)) {
      if (placement.isOpen(other[0])) continue;
      checks++;
      if (placement.hasQueen(other)) return { checks, attacker: other };
    }
    return { checks, attacker: undefined };
  },
};

/** The `if`, on two lines. The textbook spells out its diagonals; other rules name their attacks. */
function conditionOf({ name, partitions, leaps }: Rules): [string, string] {
  if (name === "classic")
    return ["if (cols[col] || down[row - col + n]", "|| up[row + col]) continue;"];
  const groups = new Set(partitions.slice(2).map(({ kind }) => ` || ${kind}Used(row, col)`));
  const jumps = new Set(leaps.map(({ kind }) => `|| ${kind}Attack(row, col)`));
  const test = `if (cols[col]${[...groups].join("")}`;
  return jumps.size > 0 ? [test, `${[...jumps].join(" ")}) continue;`] : [`${test})`, "continue;"];
}
