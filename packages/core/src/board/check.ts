import { requireOptions, requireWholeNumber } from "../base/options.js";
import { rulesOf } from "../rules/rules-of.js";
import type { AttackKind, RulesChoice, RulesName } from "../rules/rules.js";
import type { BoardInput, Square } from "./board.js";
import { countClassicAttacks, listClassicAttacks } from "./classic-attacks.js";
import { type FlatBoard, type Squares, flatListOf, flattenBoard, hasSquare } from "./flat-board.js";
import { type Attack, type Placement, countAttacks, listAttacks } from "./rule-attacks.js";
import { ANY_BOARD } from "./size.js";

/** Two queens that attack each other, or a queen on a blocked square. */
export interface Conflict {
  /** How the two queens attack, or `blocked`. */
  kind: AttackKind | "blocked";
  /** The two queens in reading order, or the one on a blocked square. */
  squares: Square[];
}

/** What `check` found. */
export interface CheckResult {
  /** The board's size. */
  n: number;
  /** The board's rules, unless they are the classic ones. */
  rules?: RulesName;
  /** `solution` has n queens and no conflict. `partial` has fewer, and may be a dead end. */
  status: "solution" | "partial" | "conflict";
  /** Every pair of attacking queens, whatever stands between them, plus the blocked queens. */
  conflictCount: number;
  /** The conflicts in reading order: all of them, or `limit` from the top of the board. */
  conflicts: Conflict[];
}

/** Options for `check`. */
export interface CheckOptions {
  /** The most conflicts to list. The default is 100. `conflictCount` always counts them all. */
  limit?: number | undefined;
}

const LISTED_BY_DEFAULT = 100;

/**
 * Finds the queens that attack each other or stand on blocked squares, in time linear in the size
 * and the number of queens.
 */
export function check(board: BoardInput, options?: CheckOptions): CheckResult {
  const { limit: given } = requireOptions(options, { limit: "value" });
  const limit = requireWholeNumber("limit", given ?? LISTED_BY_DEFAULT, 0);
  const columns = fullColumnsOf(board);
  if (!columns) return checkFlat(flattenBoard(board), limit);
  const n = columns.length;
  return judge({ n, rules: "classic" }, { n, rows: undefined, columns }, undefined, limit);
}

export function checkFlat(board: FlatBoard, limit: number = LISTED_BY_DEFAULT): CheckResult {
  return judge(board, { n: board.n, ...board.queens }, board.blocked, limit);
}

/** Whether `columns` is a solution that keeps the board's queens and avoids its blocked squares. */
export function solvesBoard(board: FlatBoard, columns: Int32Array): boolean {
  const { n, queens, blocked } = board;
  return (
    columns.length === n &&
    hasQueenInEveryRow(columns) &&
    queens.rows.every((row, index) => columns[row] === queens.columns[index]) &&
    blocked.rows.every((row, index) => columns[row] !== blocked.columns[index]) &&
    findAttacks(board, { n, rows: undefined, columns }, 0).pairs === 0
  );
}

/** A filled classic board's flat array, to be checked where it lies: a copy would triple the memory. */
export function fullColumnsOf(board: BoardInput): Int32Array | undefined {
  if (typeof board !== "object" || board === null) return undefined;
  // Any field beyond n, queens and blocked must go through flattenBoard.
  const isPlain = "n" in board && Object.keys(board).length <= 3 && !flatListOf(board, "blocked");
  const n = "n" in board ? board.n : board.length;
  const columns = isPlain && board.blocked?.length === 0 ? flatListOf(board, "queens") : board;
  const fits = columns instanceof Int32Array && columns.length === n && n <= ANY_BOARD.most;
  return fits && hasQueenInEveryRow(columns) ? columns : undefined;
}

function hasQueenInEveryRow(columns: Int32Array): boolean {
  const n = columns.length;
  for (let row = 0; row < n; row++) {
    if (columns[row] < 0 || columns[row] >= n) return false;
  }
  return true;
}

function findAttacks(
  choice: RulesChoice,
  queens: Placement,
  limit: number,
): { pairs: number; listed: Attack[] } {
  const rules = choice.rules === "classic" ? undefined : rulesOf(choice);
  const pairs = rules ? countAttacks(rules, queens) : countClassicAttacks(queens);
  if (pairs === 0 || limit === 0) return { pairs, listed: [] };
  const listed = rules ? listAttacks(rules, queens, limit) : listClassicAttacks(queens, limit);
  return { pairs, listed };
}

function judge(
  choice: RulesChoice,
  queens: Placement,
  blocked: Squares | undefined,
  limit: number,
): CheckResult {
  const { n, rows, columns } = queens;
  const { pairs, listed } = findAttacks(choice, queens, limit);
  const conflicts: Conflict[] = listed;
  let conflictCount = pairs;
  if (rows && blocked && blocked.rows.length > 0) {
    let blockedQueens = 0;
    rows.forEach((row, index) => {
      if (!hasSquare(blocked, row, columns[index])) return;
      if (blockedQueens++ >= limit) return;
      conflicts.push({ kind: "blocked", squares: [[row, columns[index]]] });
    });
    conflictCount += blockedQueens;
  }
  const status = conflictCount > 0 ? "conflict" : columns.length === n ? "solution" : "partial";
  return {
    n,
    ...(choice.rules !== "classic" && { rules: choice.rules }),
    status,
    conflictCount,
    conflicts: conflicts.sort(inReadingOrder).slice(0, limit),
  };
}

function inReadingOrder({ squares: first }: Conflict, { squares: second }: Conflict): number {
  const compare = (a: Square, b: Square): number => a[0] - b[0] || a[1] - b[1];
  return compare(first[0], second[0]) || compare(first.at(-1)!, second.at(-1)!);
}
