import type { Square } from "@queenside/core";
import { MOST_LETTERED, rowName, squareName } from "@queenside/core/board";
import { attackBetween } from "@queenside/core/rules";
import type { BoardCursor, Placement, Stepper, Strategy } from "@queenside/core/search";
import { plural, withCommas } from "../wording/quantities.js";

/** What a strategy's current step does, and why. */
export function describeStep(stepper: Stepper<BoardCursor>, strategy: Strategy): string {
  const { cursor, counters, step } = stepper;
  const { placement } = cursor;
  const { n, queens } = placement.board;
  const square = step.square && squareName(n, step.square);
  const row = step.row === undefined ? "" : rowInWords(n, step.row);
  const retreat = placement.path.length > 0 ? ", so go back" : "";
  switch (step.kind) {
    case "start":
      if (placement.hasConflict) return describeConflict(placement);
      return queens.length > 0
        ? "Start from the queens already placed, and skip their rows."
        : "Start with no queen on the board.";
    case "choose":
      return `Fill ${row} next${whyThatRow(placement, cursor.childCount())}.`;
    case "reject":
      return `Try ${square}: ${step.attacker ? describeAttack(placement, step.attacker, step.square!) : "it is blocked"}.`;
    case "accept":
      return strategy.test
        ? `Try ${square}: no queen attacks it.`
        : `Take ${square}, the next free square in its row.`;
    case "place":
      return `Place a queen on ${square}${strategy.placingChecks ? ", and rule out what she attacks" : ""}.`;
    case "solution":
      return `Every row has a queen: this is solution ${withCommas(counters.solutions)}.${retreat && " The search goes on, to look for more."}`;
    case "prune":
      return `Look ahead: ${row} has no free square${retreat}.`;
    case "exhausted":
      return cursor.childCount() === 0
        ? `Dead end: no square in ${row} is safe${retreat}.`
        : `Nothing is left to try in ${row}${retreat}.`;
    case "lift":
      return `Backtrack: lift the queen from ${square}${whyLifted(stepper)}.`;
    default:
      return placement.hasConflict
        ? describeConflict(placement)
        : `The search is over: ${plural(counters.solutions, "solution")} in ${plural(counters.nodes, "node")}.`;
  }
}

/** The code's variables, with the board's name for the same place. */
export function describeVariables({ cursor, step }: Stepper<BoardCursor>): string {
  const { board, path } = cursor.placement;
  const queens = `queens = ${board.queens.length + path.length}`;
  if (step.row === undefined) return queens;
  const place = `${queens}, row = ${step.row}${step.square ? `, col = ${step.square[1]}` : ""}`;
  if (board.n > MOST_LETTERED) return `${place} (from 0)`;
  return `${place} (${step.square ? squareName(board.n, step.square) : endsOfRow(board.n, step.row)})`;
}

/** The code counts rows down from 0 and chess counts them up from 1, so a row goes by its squares. */
function rowInWords(n: number, row: number): string {
  return n <= MOST_LETTERED ? `the row ${endsOfRow(n, row)}` : `row ${rowName(n, row)}`;
}

function endsOfRow(n: number, row: number): string {
  return `${squareName(n, [row, 0])}–${squareName(n, [row, n - 1])}`;
}

function whyLifted({ cursor, childrenDone }: Stepper<BoardCursor>): string {
  cursor.enter(childrenDone - 1);
  const last = cursor.steps().findLast((step) => typeof step !== "number")!;
  const hadChildren = cursor.childCount() > 0;
  cursor.leave();
  if (last.kind === "solution") return ". That solution is recorded, and the search goes on";
  return hadChildren
    ? ", because every way on from her has been tried"
    : `, because with her there ${rowInWords(cursor.placement.board.n, last.row!)} has no safe square`;
}

function describeAttack({ board, attacks }: Placement, queen: Square, square: Square): string {
  const subject = `the queen on ${squareName(board.n, queen)}`;
  const kind = attackBetween(attacks.rules, queen, square)!;
  if (kind === "region") return `${subject} is in the same region`;
  if (kind === "touch") return `${subject} touches it`;
  if (kind === "knight") return `${subject} attacks it by a knight's move`;
  const wraps =
    kind === "diagonal" && Math.abs(queen[0] - square[0]) !== Math.abs(queen[1] - square[1]);
  return `${subject} attacks it along a ${kind}${wraps ? " that wraps round the edge" : ""}`;
}

/** The board's own queens that are attacked or stand on a blocked square. */
export function conflictsOf(placement: Placement): Square[] {
  const queens = placement.hasConflict ? placement.board.queens : [];
  return queens.filter((queen) => placement.isBlocked(queen) || attackerOf(placement, queen));
}

function attackerOf({ board, attacks }: Placement, queen: Square): Square | undefined {
  return board.queens.find(
    (other) => other !== queen && attackBetween(attacks.rules, other, queen),
  );
}

function describeConflict(placement: Placement): string {
  const [queen] = conflictsOf(placement);
  const attacker = attackerOf(placement, queen);
  const why = attacker ? describeAttack(placement, attacker, queen) : "it is blocked";
  return `Nothing to search: a queen stands on ${squareName(placement.board.n, queen)}, but ${why}.`;
}

function whyThatRow(placement: Placement, freeSquares: number): string {
  const free = plural(freeSquares, "free square");
  for (let row = 0; row < placement.board.n; row++) {
    if (placement.isOpen(row) && placement.freeCount(row) < freeSquares) return `: it has ${free}`;
  }
  return `: with ${free}, no row has fewer`;
}
