// How long a search will take to count a board: Knuth's estimate of its branches, times a rate.
import { Random } from "../base/random.js";
import type { FlatBoard } from "../board/flat-board.js";
import { addTrial, effectiveTrials, emptyMoments, lnMean } from "../estimate/statistics/moments.js";
import { estimateSum } from "../search/random-path.js";
import { Candidates, MOST_ROWS_SEARCHED } from "../solve/general/candidates.js";
import { minConflicts } from "../solve/general/min-conflicts.js";
import { TightestCursor } from "../solve/general/search.js";
import { finish } from "../solve/pausable.js";
import { centreScheme, imagesPerSolution } from "./general/centre-scheme.js";
import { countsByMasks } from "./general/counter.js";
import type { CountPlan } from "./plan.js";
import { kernelSecondsPerBranch, oneIfBranch } from "./scheme-choice/choose.js";
import { isRefuted, rootOf } from "./search-scheme.js";

/** Measured, for each branch of the tightest cursor's tree. */
const MASK_SECONDS_PER_BRANCH = 1e-8;
/** That cursor branches on a torus's diagonals too, which the masks cannot. */
const TORUS_SECONDS_PER_BRANCH = 2e-7;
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
  const open = rootOf(board);
  if (!open || isRefuted(open)) return 0;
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
    const sum = 1 + estimateSum(cursor, random, oneIfBranch);
    if (sum === Infinity) return Infinity;
    addTrial(branches, Math.log(sum));
  } while (branches.trials < ENOUGH_PROBES && performance.now() < deadline);

  const rate =
    scheme === centreScheme.name
      ? maskSeconds(board) / imagesPerSolution(board)
      : secondsPerBranch(candidates);
  const seconds = Math.exp(lnMean(branches)) * rate;
  if (effectiveTrials(branches) >= LEAST_EFFECTIVE_PROBES) return seconds;
  return seconds > HOPELESS_SECONDS ? Infinity : undefined;
}

function secondsPerBranch({ open, size }: Candidates): number {
  if (open.board.rules === "classic") return kernelSecondsPerBranch(size);
  return countsByMasks(open)
    ? maskSeconds(open.board)
    : CURSOR_SECONDS_PER_BRANCH_AND_ROW * open.size;
}

function maskSeconds({ rules }: FlatBoard): number {
  return rules === "toroidal" ? TORUS_SECONDS_PER_BRANCH : MASK_SECONDS_PER_BRANCH;
}
