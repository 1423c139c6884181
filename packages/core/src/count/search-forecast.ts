// How long a search will take to count a board: Knuth's estimate of its branches, times a rate.
import { Random } from "../base/random.js";
import type { FlatBoard } from "../board/flat-board.js";
import {
  addTrial,
  effectiveTrials,
  emptyMoments,
  lnAdd,
  lnMean,
} from "../estimate/statistics/moments.js";
import { rulesOf } from "../rules/rules-of.js";
import { randomPath } from "../search/random-path.js";
import { Candidates, MOST_ROWS_SEARCHED } from "../solve/general/candidates.js";
import { minConflicts } from "../solve/general/min-conflicts.js";
import { OpenBoard } from "../solve/general/open-board.js";
import { TightestCursor } from "../solve/general/tightest-cursor.js";
import { finish } from "../solve/pausable.js";
import { drawAlways } from "./draw-always.js";
import { centreScheme, imagesPerSolution } from "./general/centre-scheme.js";
import { countsByMasks } from "./general/counter.js";
import type { CountPlan } from "./plan.js";
import { MOST_ROWS_SPLIT, isRefuted, rootOf } from "./search-scheme.js";
import { ListCursor } from "./square-lists.js";

/** Measured on the kernel: a branch costs a fixed part, and a part for each free square at the root. */
const SECONDS_PER_BRANCH = 4e-8;
const SECONDS_PER_BRANCH_AND_SQUARE = 2e-10;
const MOST_SQUARES_PREDICTED = 20_000;
const SQUARES_PROBED = 10_000;
const FEWEST_PROBES = 4;
const MOST_PROBES = 32;

/**
 * About how many seconds one thread takes to count a classic board, good to a factor of ten or so.
 * It chooses the board's scheme, so its paths and numbers must never change.
 */
export function predictSearchSeconds(board: FlatBoard): number {
  const root = rootOf(board);
  if (!root) return 0;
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
  return branches * kernelSecondsPerBranch(squares);
}

function kernelSecondsPerBranch(squares: number): number {
  return SECONDS_PER_BRANCH + SECONDS_PER_BRANCH_AND_SQUARE * squares;
}

/** Measured, for each branch of the tightest cursor's tree. */
const MASK_SECONDS_PER_BRANCH = 2.5e-7;
const CURSOR_SECONDS_PER_BRANCH_AND_ROW = 1e-7;
const PROBING_MS = 400;
const ENOUGH_PROBES = 20_000;
/** With fewer, a rare path may hide most of the tree. */
const LEAST_EFFECTIVE_PROBES = 10;
/** A million years. Paths seldom overestimate by much, so this is hopeless however uneven they are. */
const HOPELESS_SECONDS = 3e13;

/**
 * The seconds that one thread takes by a scheme that searches, from as many paths as time allows. It
 * is `Infinity` for a count too large to put a figure on, and `undefined` when the paths cannot tell.
 */
export function measureSearchSeconds({ board, scheme }: CountPlan): number | undefined {
  const root = rootOf(board);
  if (!root || isRefuted(root)) return 0;
  const open = OpenBoard.of(board) as OpenBoard;
  const random = new Random(0);
  if (open.size > MOST_ROWS_SEARCHED) {
    // A board that local search fills is roomy, and has more solutions than anyone could meet.
    return finish(minConflicts(open, random)) && Infinity;
  }
  const candidates = new Candidates(open);
  const cursor = new TightestCursor(candidates);
  const branches = emptyMoments();
  const deadline = performance.now() + PROBING_MS;
  do {
    let lnWidth = 0;
    let lnBranches = 0;
    for (const choices of randomPath(cursor, random)) {
      if (choices > 1) lnBranches = lnAdd(lnBranches, (lnWidth += Math.log(choices)));
    }
    addTrial(branches, lnBranches);
  } while (branches.trials < ENOUGH_PROBES && performance.now() < deadline);

  const rate =
    scheme === centreScheme.name
      ? MASK_SECONDS_PER_BRANCH / imagesPerSolution(board)
      : secondsPerBranch(candidates);
  const seconds = Math.exp(lnMean(branches)) * rate;
  if (effectiveTrials(branches) >= LEAST_EFFECTIVE_PROBES) return seconds;
  return seconds > HOPELESS_SECONDS ? Infinity : undefined;
}

function secondsPerBranch({ open, size }: Candidates): number {
  if (open.rules.name === "classic") return kernelSecondsPerBranch(size);
  return countsByMasks(open)
    ? MASK_SECONDS_PER_BRANCH
    : CURSOR_SECONDS_PER_BRANCH_AND_ROW * open.size;
}
