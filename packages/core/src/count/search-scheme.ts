import type { Square } from "../board/board.js";
import type { FlatBoard } from "../board/flat-board.js";
import { sumsCanBeMet } from "../solve/diagonal-sums.js";
import { openSearch } from "../solve/kernel-search.js";
import { findHallViolation } from "../solve/matching.js";
import { type OpenBoard, Remainder, openBoard } from "../solve/open-board.js";
import { finish } from "../solve/pausable.js";
import { type Counter, generalCounter } from "./general/counter.js";
import type { Scheme, UnitSummer } from "./plan.js";
import { listCounter } from "./square-lists.js";

// These numbers define the units of search/1, and must never change.
export const MOST_ROWS_SPLIT = 1000;
const SQUARES_IN_ONE_UNIT = 128;
const SQUARES_PER_DOUBLING = 32;
const MOST_DOUBLINGS = 20;

/** A row on which the count is split, and its free squares from the left. */
interface SplitRow {
  row: number;
  columns: Int32Array;
}

/**
 * Counts any board by the completion search. A unit is one choice of a free square in each of the
 * tightest few rows, and its sum is the number of solutions with those queens. docs/solving.md
 * defines them exactly.
 */
export const searchScheme: Scheme = {
  name: "search/1",
  covers: () => true,
  unitCount: (board) => product(splitRows(rootOf(board))),
  divisor: () => 1n,
  fastSummer: (board) => summer(rootOf(board), fastCounter),
  plainSummer: (board) => summer(rootOf(board), listCounter),
};

/** What is left to fill, unless the board's size or its own queens rule out a solution. */
export function rootOf(board: FlatBoard): OpenBoard | undefined {
  const root = openBoard(board);
  return "code" in root ? undefined : root;
}

function splitRows(remainder: OpenBoard | undefined): SplitRow[] {
  if (!remainder || remainder.size > MOST_ROWS_SPLIT) return [];
  const rows = Array.from(remainder.rows, (row) => ({
    row,
    columns: remainder.freeColumnsOf(row),
  }));
  if (rows.some(({ columns }) => columns.length === 0)) return [];
  rows.sort((first, second) => first.columns.length - second.columns.length);
  const squares = rows.reduce((total, { columns }) => total + columns.length, 0);
  const doublings = Math.floor((squares - SQUARES_IN_ONE_UNIT) / SQUARES_PER_DOUBLING);
  const wanted = 2 ** Math.min(doublings, MOST_DOUBLINGS);
  const split: SplitRow[] = [];
  for (const row of rows) if (product(split) < wanted) split.push(row);
  return split;
}

function product(split: readonly SplitRow[]): number {
  return split.reduce((units, { columns }) => units * columns.length, 1);
}

/** A unit's number is a numeral with a digit for each split row, the first row's lowest. */
export function queensOfUnits(root: OpenBoard): (unit: number) => Square[] {
  const split = splitRows(root);
  return (unit) =>
    split.map(({ row, columns }) => {
      const digit = unit % columns.length;
      unit = (unit - digit) / columns.length;
      return [row, columns[digit]];
    });
}

function summer(root: OpenBoard | undefined, counterFor: (root: OpenBoard) => Counter): UnitSummer {
  if (!root) return () => 0n;
  const queensOf = queensOfUnits(root);
  const countWith = counterFor(root);
  // One at a time, 2^53 solutions would take a thread years.
  return (unit, report) => BigInt(countWith(queensOf(unit), report));
}

export function isRefuted(root: OpenBoard): boolean {
  if (finish(findHallViolation(root))) return true;
  return root instanceof Remainder && !finish(sumsCanBeMet(root));
}

function fastCounter(root: OpenBoard): Counter {
  if (isRefuted(root)) return () => 0;
  if (!(root instanceof Remainder)) return generalCounter(root);
  return (queens, report) => {
    const remainder = root.afterQueens(queens);
    if (!remainder) return 0;
    const search = openSearch(remainder);
    try {
      while (search.advance(Infinity, false) === "paused") report?.(search.share());
      return search.found;
    } finally {
      search.close();
    }
  };
}
