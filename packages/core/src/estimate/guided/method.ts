import { Random } from "../../base/random.js";
import { type FlatBoard, isEmptyBoard } from "../../board/flat-board.js";
import { listFreeSquares } from "../../solve/free-squares.js";
import { type Remainder, openBoard } from "../../solve/open-board.js";
import type { Method } from "../sampler.js";
import { addTrial, effectiveTrials, emptyMoments } from "../statistics/moments.js";
import { beliefReplicates } from "./belief-paths.js";
import { kernelEngine } from "./kernel-engine.js";
import { type Replicate, prepareReplicates } from "./replicate.js";
import { makeSchedule } from "./schedule.js";
import { type StartBoard, startBoardOf } from "./start-board.js";

/** From this many free rows, a replicate is slow enough to report on, in steps of this share. */
const SLOW_FROM_ROWS = 500;
const REPORT_STEP = 0.005;

/** Only on boards within these bounds may scaling fail, and belief propagation do better. */
const SPARSE_FROM_ROWS = 28;
const SPARSE_DENSITY = 0.3;
const SPARSE_PER_ROW = 100;
/** With no more free squares a row, scaling can pass the pilot and still slight many solutions. */
const SPARSEST_PER_ROW = 10;
const MOST_SPARSE_SQUARES = 1 << 20;
/** The pilot must reach so many effective trials, in at most so many trials and rows in all. */
const PILOT_EFFECTIVE = 3;
const PILOT_TRIALS = 32;
const PILOT_ROWS = 8000;
const PILOT_SEED = 2 ** 40;

/** The guided sampler, for the classic rules: a trial is one replicate, which takes its choices from Random(seed, trial). */
export const guidedMethod: Method = {
  // The sparsest boards' replicates are more skewed.
  leastEffective: (board) => (isSparse(startBoardOf(board), SPARSEST_PER_ROW) ? 30 : 20),
  // Replicates on a crowded board are wider, and so slower.
  largestBatch: (board) =>
    Math.ceil((isEmptyBoard(board) ? 80_000 : 15_000) / (freeRowsOf(board) + 10) ** 1.6),
  prepare(board, seed) {
    const replicate = replicatesOf(board);
    const reportStep = freeRowsOf(board) < SLOW_FROM_ROWS ? Infinity : REPORT_STEP;
    return ({ first, trials }, report) => {
      const moments = emptyMoments();
      let done = 0;
      let reported = 0;
      let isWhole = false;
      const onShare = (share: number): void => {
        done += share;
        if (done - reported >= reportStep) report((reported = done));
      };
      for (let trial = first; trial < first + trials; trial++) {
        done = moments.trials;
        addTrial(
          moments,
          replicate(new Random(seed, trial), onShare, () => (isWhole = true)),
        );
      }
      return { moments, isWhole };
    };
  },
};

function freeRowsOf({ n, queens }: FlatBoard): number {
  return Math.max(0, n - queens.rows.length);
}

function replicatesOf(board: FlatBoard): Replicate {
  const start = startBoardOf(board);
  if (!start) return () => -Infinity;
  const schedule = makeSchedule(start);
  const scaled = prepareReplicates(kernelEngine(start, schedule), schedule);
  if (!isSparse(start, SPARSE_PER_ROW)) return scaled;
  if (!isSparse(start, SPARSEST_PER_ROW) && passesPilot(scaled, start.freeRows)) return scaled;
  // There is a start board, so the board's own queens can stand.
  const remainder = openBoard(board) as Remainder;
  const squares = listFreeSquares(remainder, MOST_SPARSE_SQUARES);
  return squares ? beliefReplicates(remainder, squares) : scaled;
}

function isSparse(start: StartBoard | undefined, mostPerRow: number): boolean {
  if (!start) return false;
  const { freeRows, density } = start;
  const perRow = density * freeRows;
  return freeRows >= SPARSE_FROM_ROWS && density <= SPARSE_DENSITY && perRow <= mostPerRow;
}

/** Whether a few replicates, with a seed of their own, show that scaling can guide this board. */
function passesPilot(replicate: Replicate, freeRows: number): boolean {
  const moments = emptyMoments();
  const trials = Math.max(PILOT_EFFECTIVE + 1, Math.min(PILOT_TRIALS, PILOT_ROWS / freeRows));
  let isWhole = false;
  for (let trial = 0; trial < trials; trial++) {
    const random = new Random(PILOT_SEED, trial);
    addTrial(
      moments,
      replicate(
        random,
        () => {},
        () => (isWhole = true),
      ),
    );
    if (isWhole || effectiveTrials(moments) >= PILOT_EFFECTIVE) return true;
  }
  return false;
}
