import type { Square } from "../../board/board.js";
import { squareName } from "../../board/squares.js";
import { attackBetween } from "../../rules/attacks.js";
import type { AttackKind, Rules } from "../../rules/rules.js";
import type { Move } from "./read-trace.js";
import type { Fault } from "./referee.js";

const HOW: Record<AttackKind, string> = {
  row: "along a row. Is a lift missing?",
  column: "along a column.",
  diagonal: "along a diagonal.",
  region: "from the same region.",
  knight: "by a knight's move.",
  touch: "by touching it.",
};

/** A fault in words. Squares are given as the program numbers them, and as the board names them. */
export function describeFault(fault: Fault, move: Move, rules: Rules, base: number): string {
  const { n } = rules;
  const numbered = ([row, column]: Square): string => `row ${row + base}, column ${column + base}`;
  const named = (square: Square): string => {
    const name = squareName(n, square);
    return name.startsWith("(") ? numbered(square) : `${name} (${numbered(square)})`;
  };
  const columns = (queens: readonly Square[]): string =>
    `the solution with columns ${queens.map(([, column]) => column + base).join(" ")}`;
  switch (fault.kind) {
    case "off-board":
      return `There is no ${numbered(move.square)} on this board: both go from ${base} to ${n - 1 + base}.`;
    case "blocked":
      return `A queen is placed on ${named(move.square)}, which is blocked.`;
    case "attacked":
      return String(fault.attacker) === String(move.square)
        ? `A queen is placed on ${named(move.square)}, which has one already. Is a lift missing?`
        : `A queen is placed on ${named(move.square)}, but the queen on ${named(fault.attacker)} attacks that square ${HOW[attackBetween(rules, fault.attacker, move.square)!]}`;
    case "repeated-solution":
      return `The queen on ${named(move.square)} completes a solution that was reached before, so it would count twice.`;
    case "wrong-lift":
      return `A queen is lifted from ${named(move.square)}, but ${fault.last ? `the last one placed stands on ${named(fault.last)}` : "none is left to lift"}.`;
    case "passed-over":
      return `The queen on ${named(move.square)} is lifted too soon: the search has passed over ${columns(fault.solution)}.`;
    case "unfinished":
      return `The trace ends here, but the search has passed over ${columns(fault.solution)}.`;
  }
}
