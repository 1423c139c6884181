import { Random } from "../../base/random.js";
import { type FlatBoard, isEmptyBoard } from "../../board/flat-board.js";
import type { Method } from "../sampler.js";
import { addTrial, emptyMoments } from "../statistics/moments.js";
import { kernelEngine } from "./kernel-engine.js";
import { openBoard } from "./opening.js";
import { plainEngine } from "./plain-engine.js";
import { type Replicate, prepareReplicates } from "./replicate.js";
import { makeSchedule } from "./schedule.js";

/** From this many free rows, a replicate is slow enough to report on, in steps of this share. */
const SLOW_FROM_ROWS = 500;
const REPORT_STEP = 0.005;

/** The guided sampler: a trial is one replicate, which takes its choices from Random(seed, trial). */
export const guidedMethod: Method = {
  leastEffective: 20,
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
  const opening = openBoard(board);
  if (!opening) return () => -Infinity;
  const schedule = makeSchedule(opening);
  return prepareReplicates(kernelEngine(opening, schedule) ?? plainEngine(opening), schedule);
}
