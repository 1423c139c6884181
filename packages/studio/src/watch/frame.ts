import type { Board, Square } from "@queenside/core";
import { rowName, sharedLine, squareName } from "@queenside/core/board";
import { plural, withCommas } from "../wording/quantities.js";
import { NONE, type SearchNode } from "./search-node.js";
import type { Counters, Run } from "./run.js";
import { STRATEGIES, type StepKind, type StrategyName } from "./strategies.js";

/** Everything that a screen shows of one step. It is plain data, and never changes. */
export interface Frame {
  /** The starting board, whose queens the search never moves. */
  readonly board: Required<Board>;
  readonly strategy: StrategyName;
  readonly step: number;
  readonly kind: StepKind;
  /** The row being filled, chosen or found dead. */
  readonly row: number | undefined;
  /** The square being tried, or the one where a queen was just placed or lifted. */
  readonly square: Square | undefined;
  /** The queen who makes `square` unsafe. A blocked square is rejected without one. */
  readonly attacker: Square | undefined;
  /** The queens that the search has placed, in order: the path from the root of the tree. */
  readonly path: readonly Square[];
  /** For each queen of `path`, which of how many free squares she took, counting from 1. */
  readonly branches: readonly { readonly taken: number; readonly of: number }[];
  /** The attacked squares of the rows that have no queen. */
  readonly ruledOut: readonly Square[];
  /** The index of the running line in the strategy's listing. */
  readonly line: number;
  readonly sentence: string;
  readonly counters: Readonly<Counters>;
}

export function frameOf(run: Run): Frame {
  const { node, kind, row, column } = run;
  const attackerRow = kind === "reject" ? node.test(row, column).attackerRow : NONE;
  const attacker = attackerRow === NONE ? undefined : node.queenOf(attackerRow);
  return {
    board: node.board,
    strategy: node.strategy,
    step: run.step,
    kind,
    row: row === NONE ? undefined : row,
    square: column === NONE ? undefined : [row, column],
    attacker,
    path: [...node.path],
    branches: branchesOf(node),
    ruledOut: ruledOutOf(node),
    line: STRATEGIES[node.strategy].lines[kind]!,
    sentence: sentenceOf(run, attacker),
    counters: { ...run.counters },
  };
}

function branchesOf(node: SearchNode): Frame["branches"] {
  const path = [...node.path];
  while (node.path.length > 0) node.lift();
  return path.map(([row, column]) => {
    const moves = node.moves();
    node.put(row, column);
    return { taken: moves.findIndex((move) => move[1] === column) + 1, of: moves.length };
  });
}

function ruledOutOf(node: SearchNode): Square[] {
  const squares: Square[] = [];
  for (let row = 0; row < node.n; row++) {
    if (!node.isOpen(row)) continue;
    for (let column = 0; column < node.n; column++) {
      if (!node.isFree(row, column) && !node.isBlocked(row, column)) {
        squares.push([row, column]);
      }
    }
  }
  return squares;
}

function sentenceOf({ node, kind, row, column, counters }: Run, attacker?: Square): string {
  const { n } = node;
  const square = squareName(n, [row, column]);
  const rowLabel = `row ${rowName(n, row)}`;
  const retreat = node.path.length > 0 ? ", so go back" : "";
  switch (kind) {
    case "start":
      return node.board.queens.length > 0
        ? "Start from the queens already placed, and skip their rows."
        : "Start with no queen on the board.";
    case "choose":
      return `Fill ${rowLabel} next: with ${plural(node.freeCount(row), "free square")}, no row has fewer.`;
    case "reject":
      return attacker
        ? `Try ${square}: the queen on ${squareName(n, attacker)} attacks it along a ${sharedLine(attacker, [row, column])}.`
        : `Try ${square}: it is blocked.`;
    case "accept":
      return node.looksAhead
        ? `Take ${square}, the next free square in its row.`
        : `Try ${square}: no queen attacks it.`;
    case "place":
      return `Place a queen on ${square}${node.looksAhead ? ", and rule out what she attacks" : ""}.`;
    case "solution":
      return `Every row has a queen: this is solution ${withCommas(counters.solutions)}.`;
    case "prune":
      return `Look ahead: ${rowLabel} has no free square${retreat}.`;
    case "exhausted":
      return node.freeCount(row) === 0
        ? `Dead end: no square in ${rowLabel} is safe${retreat}.`
        : `Nothing is left to try in ${rowLabel}${retreat}.`;
    case "lift":
      return `Backtrack: lift the queen from ${square}.`;
    case "done":
      return node.isSpoilt
        ? "Nothing to search: a queen already placed is attacked, or is on a blocked square."
        : `The search is over: ${plural(counters.solutions, "solution")} in ${plural(counters.nodes, "node")}.`;
  }
}
