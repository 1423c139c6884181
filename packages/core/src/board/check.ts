import { requireWholeNumber } from "../base/options.js";
import { type Board, type BoardLike, type Square, flatColumnsOf } from "./board.js";
import { type Placement, countAttacks, listAttacks } from "./check-attacks.js";
import { type FlatBoard, type Squares, flattenBoard, hasSquare } from "./flat-board.js";
import { ANY_BOARD } from "./size.js";

/** Two queens that attack each other, or a queen on a blocked square. */
export interface Conflict {
  /** The line that two queens share, or `blocked`. */
  kind: "row" | "column" | "diagonal" | "blocked";
  /** The two queens in reading order, or the one on a blocked square. */
  squares: Square[];
}

/** What {@link check} found. */
export interface CheckResult {
  /** The board's size. */
  n: number;
  /** `solution` has n queens and no conflict. `partial` has fewer, and may be a dead end. */
  status: "solution" | "partial" | "conflict";
  /** Every pair of queens on one line, whatever stands between them, plus the blocked queens. */
  conflictCount: number;
  /** The conflicts in reading order: all of them, or `limit` from the top of the board. */
  conflicts: Conflict[];
}

/** Options for {@link check}. */
export interface CheckOptions {
  /** The most conflicts to list. The default is 100. `conflictCount` always counts them all. */
  limit?: number | undefined;
}

const LISTED_BY_DEFAULT = 100;

/**
 * Finds the queens that attack each other or stand on blocked squares, in time linear in the size
 * and the number of queens.
 */
export function check(board: BoardLike, options?: CheckOptions): CheckResult {
  const limit = requireWholeNumber("limit", options?.limit ?? LISTED_BY_DEFAULT, 0);
  const columns = fullColumnsOf(board);
  return columns
    ? judge({ n: columns.length, rows: undefined, columns }, undefined, limit)
    : checkFlat(flattenBoard(board), limit);
}

export function checkFlat(board: FlatBoard, limit: number = LISTED_BY_DEFAULT): CheckResult {
  return judge({ n: board.n, ...board.queens }, board.blocked, limit);
}

/** Whether `columns` is a solution that keeps the board's queens and avoids its blocked squares. */
export function solvesBoard(board: FlatBoard, columns: Int32Array): boolean {
  const { n, queens, blocked } = board;
  return (
    columns.length === n &&
    hasQueenInEveryRow(columns) &&
    queens.rows.every((row, index) => columns[row] === queens.columns[index]) &&
    blocked.rows.every((row, index) => columns[row] !== blocked.columns[index]) &&
    countAttacks({ n, rows: undefined, columns }) === 0
  );
}

/** A filled board's flat array, which can be checked where it lies: a copy would triple the memory. */
export function fullColumnsOf(board: BoardLike): Int32Array | undefined {
  if (typeof board !== "object" || board === null) return undefined;
  const { blocked } = board as Board;
  const unblocked = blocked === undefined || (Array.isArray(blocked) && blocked.length === 0);
  const columns = board instanceof Int32Array ? board : flatColumnsOf(board as Board);
  const fits = unblocked && columns && columns.length <= ANY_BOARD.most;
  return fits && hasQueenInEveryRow(columns) ? columns : undefined;
}

function hasQueenInEveryRow(columns: Int32Array): boolean {
  const n = columns.length;
  for (let row = 0; row < n; row++) {
    if (columns[row] < 0 || columns[row] >= n) return false;
  }
  return true;
}

function judge(queens: Placement, blocked: Squares | undefined, limit: number): CheckResult {
  const { n, rows, columns } = queens;
  let conflictCount = countAttacks(queens);
  const conflicts: Conflict[] = conflictCount > 0 ? listAttacks(queens, limit) : [];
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
  return { n, status, conflictCount, conflicts: conflicts.sort(inReadingOrder).slice(0, limit) };
}

function inReadingOrder({ squares: first }: Conflict, { squares: second }: Conflict): number {
  const compare = (a: Square, b: Square): number => a[0] - b[0] || a[1] - b[1];
  return compare(first[0], second[0]) || compare(first.at(-1)!, second.at(-1)!);
}
