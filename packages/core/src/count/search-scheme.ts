import { Random } from "../base/random.js";
import type { Square } from "../board/board.js";
import type { FlatBoard } from "../board/flat-board.js";
import { rulesOf } from "../rules/rules-of.js";
import { randomPath } from "../search/random-path.js";
import { openSearch } from "../solve/complete.js";
import { sumsCanBeMet } from "../solve/diagonal-sums.js";
import { OpenBoard } from "../solve/general/open-board.js";
import { findHallViolation } from "../solve/matching.js";
import { finish } from "../solve/pausable.js";
import { Remainder, cutDown } from "../solve/remainder.js";
import { type Counter, generalCounter } from "./general/counter.js";
import { drawAlways } from "./draw-always.js";
import type { Scheme, UnitSummer } from "./plan.js";
import { ListCursor, type OpenLines, listCounter } from "./square-lists.js";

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
  unitCount: (board) => product(splitRows(rootOf(board))),
  divisor: () => 1n,
  fastSummer: (board) => summer(rootOf(board), fastCounter),
  plainSummer: (board) => summer(rootOf(board), (root) => listCounter(root, rulesOf(board))),
};

/** A remainder serves the classic rules, and an open board any. */
type Root = Remainder | OpenBoard;

/** What is left to fill, unless the board's size or its own queens rule out a solution. */
export function rootOf(board: FlatBoard): Root | undefined {
  const root = board.rules === "classic" ? cutDown(board) : OpenBoard.of(board);
  return "code" in root ? undefined : root;
}

function splitRows(remainder: OpenLines | undefined): SplitRow[] {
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
function queensOfUnit(split: readonly SplitRow[], unit: number): Square[] {
  return split.map(({ row, columns }) => {
    const digit = unit % columns.length;
    unit = (unit - digit) / columns.length;
    return [row, columns[digit]];
  });
}

function summer(root: Root | undefined, counterFor: (root: Root) => Counter): UnitSummer {
  if (!root) return () => 0n;
  const split = splitRows(root);
  const countWith = counterFor(root);
  // One at a time, 2^53 solutions would take a thread years.
  return (unit, report) => BigInt(countWith(queensOfUnit(split, unit), report));
}

export function isRefuted(root: Root): boolean {
  if (finish(findHallViolation(root))) return true;
  return root instanceof Remainder && !finish(sumsCanBeMet(root));
}

export function fastCounter(root: Root): Counter {
  if (isRefuted(root)) return () => 0;
  if (root instanceof OpenBoard) return generalCounter(root);
  return (queens, report) => {
    const remainder = root.after(
      queens.map(([row]) => row),
      queens.map(([, column]) => column),
    );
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
  const cursor = new ListCursor(root, rulesOf(board));
  const squares = cursor.squares.length;
  if (squares > MOST_SQUARES_PREDICTED) return Infinity;
  const random = new Random(0);
  const probes = Math.min(MOST_PROBES, FEWEST_PROBES + Math.floor(SQUARES_PROBED / squares));
  let branches = 0;
  for (let probe = 0; probe < probes; probe++) {
    let width = 1;
    for (const choices of randomPath(cursor, random, drawAlways)) {
      width *= choices;
      if (choices > 1) branches += width / probes;
    }
  }
  return branches * (SECONDS_PER_BRANCH + SECONDS_PER_BRANCH_AND_SQUARE * squares);
}
