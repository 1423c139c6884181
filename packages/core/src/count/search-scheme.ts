import { Random } from "../base/random.js";
import type { FlatBoard } from "../board/flat-board.js";
import { openSearch } from "../solve/complete.js";
import { findHallViolation } from "../solve/matching.js";
import { sumsCanBeMet } from "../solve/diagonal-sums.js";
import { Remainder, cutDown } from "../solve/remainder.js";
import { finish } from "../solve/pausable.js";
import { candidatesOf, countWays, sparedBy, tightestLine } from "./square-lists.js";
import type { Scheme, UnitSummer } from "./plan.js";

// These numbers define the units of search/1, and must never change.
const MOST_ROWS_SPLIT = 1000;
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
  unitCount: (board) => product(splitRows(cutDown(board))),
  divisor: () => 1n,
  fastSummer,
  plainSummer,
};

function splitRows(remainder: ReturnType<typeof cutDown>): SplitRow[] {
  if (!(remainder instanceof Remainder) || remainder.size > MOST_ROWS_SPLIT) return [];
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
function columnsOfUnit(split: readonly SplitRow[], unit: number): number[] {
  return split.map(({ columns }) => {
    const digit = unit % columns.length;
    unit = (unit - digit) / columns.length;
    return columns[digit];
  });
}

function isRefuted(remainder: Remainder): boolean {
  return finish(findHallViolation(remainder)) !== undefined || !finish(sumsCanBeMet(remainder));
}

function fastSummer(board: FlatBoard): UnitSummer {
  const root = cutDown(board);
  if (!(root instanceof Remainder) || isRefuted(root)) return () => 0n;
  const split = splitRows(root);
  const rows = split.map(({ row }) => row);
  return (unit, report) => {
    const remainder = root.after(rows, columnsOfUnit(split, unit));
    if (!remainder) return 0n;
    const search = openSearch(remainder);
    try {
      while (search.advance(Infinity, false) === "paused") report?.(search.share());
      // One at a time, 2^53 solutions would take a thread years.
      return BigInt(search.found);
    } finally {
      search.close();
    }
  };
}

function plainSummer(board: FlatBoard): UnitSummer {
  const root = cutDown(board);
  if (!(root instanceof Remainder)) return () => 0n;
  const split = splitRows(root);
  const squares = candidatesOf(root);
  return (unit) => {
    let left = squares;
    for (const [index, column] of columnsOfUnit(split, unit).entries()) {
      const queen = left.find(
        (square) => square.row === split[index].row && square.column === column,
      );
      if (!queen) return 0n;
      left = sparedBy(queen, left);
    }
    return BigInt(countWays(left, root.size - split.length));
  };
}

/** Measured on the kernel: a branch costs a fixed part, and a part for each free square at the root. */
const SECONDS_PER_BRANCH = 4e-8;
const SECONDS_PER_BRANCH_AND_SQUARE = 2e-10;
const MOST_SQUARES_PREDICTED = 20_000;
const SQUARES_PROBED = 10_000;
const FEWEST_PROBES = 4;
const MOST_PROBES = 32;

/**
 * About how many seconds one thread takes to count a board this way, good to a factor of ten or so.
 * It is Knuth's estimate from a few fixed paths, and so the same on every machine.
 */
export function predictSearchSeconds(board: FlatBoard): number {
  const root = cutDown(board);
  if (!(root instanceof Remainder)) return 0;
  if (root.size > MOST_ROWS_SPLIT) return Infinity;
  if (isRefuted(root)) return 0;
  const squares = candidatesOf(root);
  if (squares.length > MOST_SQUARES_PREDICTED) return Infinity;
  const random = new Random(0);
  const probes = Math.min(MOST_PROBES, FEWEST_PROBES + Math.floor(SQUARES_PROBED / squares.length));
  let branches = 0;
  for (let probe = 0; probe < probes; probe++) {
    for (let left = squares, queens = root.size, width = 1; queens > 0; queens--) {
      const choices = tightestLine(left, queens);
      if (choices.length === 0) break;
      width *= choices.length;
      if (choices.length > 1) branches += width / probes;
      left = sparedBy(choices[random.below(choices.length)], left);
    }
  }
  return branches * (SECONDS_PER_BRANCH + SECONDS_PER_BRANCH_AND_SQUARE * squares.length);
}
