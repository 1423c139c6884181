// Which scheme counts a board. This folder is part of the checkpoint format: shards merge only if
// every machine and release chose alike. So it rests on no timing, and its paths and numbers never change.
import { Random } from "../../base/random.js";
import { type FlatBoard, isEmptyBoard } from "../../board/flat-board.js";
import { drawAlways, estimateSum } from "../../search/random-path.js";
import { splitBoard } from "../colour-split/lines.js";
import { colourSplitScheme } from "../colour-split/scheme.js";
import { Tiling } from "../colour-split/tiling.js";
import { centreScheme } from "../general/centre-scheme.js";
import type { Scheme } from "../plan.js";
import { MOST_ROWS_SPLIT, isRefuted, rootOf, searchScheme } from "../search-scheme.js";
import { ListCursor } from "../square-lists.js";
import { TYPICAL_SECONDS_PER_NODE, totalNodes } from "./split-nodes.js";

const MOST_ALWAYS_SPLIT = 13;
/** A search this quick is over before the colour split's time could be predicted. */
const QUICK_SECONDS = 0.02;

export function fastestScheme(board: FlatBoard): Scheme {
  if (!colourSplitScheme.covers(board)) {
    return centreScheme.covers(board) ? centreScheme : searchScheme;
  }
  if (isEmptyBoard(board) || board.n <= MOST_ALWAYS_SPLIT) return colourSplitScheme;
  const searchSeconds = predictSearchSeconds(board);
  const searchWins = searchSeconds < QUICK_SECONDS || searchSeconds < predictSplitSeconds(board);
  return searchWins ? searchScheme : colourSplitScheme;
}

/** Roughly how many seconds one thread takes. It is the same on every machine. */
export function predictSplitSeconds(board: FlatBoard): number {
  const split = splitBoard(board);
  return totalNodes(split, new Tiling(split), 200) * TYPICAL_SECONDS_PER_NODE;
}

/** Measured on the kernel: a branch costs a fixed part, and a part for each free square at the root. */
const SECONDS_PER_BRANCH = 4e-8;
const SECONDS_PER_BRANCH_AND_SQUARE = 2e-10;
const MOST_SQUARES_PREDICTED = 20_000;
const SQUARES_PROBED = 10_000;
const FEWEST_PROBES = 4;
const MOST_PROBES = 32;

/** About how many seconds one thread takes to count a classic board, good to a factor of ten or so. */
export function predictSearchSeconds(board: FlatBoard): number {
  const root = rootOf(board);
  if (!root) return 0;
  if (root.size > MOST_ROWS_SPLIT) return Infinity;
  if (isRefuted(root)) return 0;
  const cursor = new ListCursor(root);
  const squares = cursor.squares.length;
  if (squares > MOST_SQUARES_PREDICTED) return Infinity;
  const random = new Random(0);
  const probes = Math.min(MOST_PROBES, FEWEST_PROBES + Math.floor(SQUARES_PROBED / squares));
  let branches = 0;
  for (let probe = 0; probe < probes; probe++) {
    branches += estimateSum(cursor, random, oneIfBranch, drawAlways) / probes;
  }
  return branches * kernelSecondsPerBranch(squares);
}

export function oneIfBranch(choices: number): number {
  return choices > 1 ? 1 : 0;
}

export function kernelSecondsPerBranch(squares: number): number {
  return SECONDS_PER_BRANCH + SECONDS_PER_BRANCH_AND_SQUARE * squares;
}
