import { perSquareJob } from "../count/per-square.js";
import { forecastJob, planJob } from "../count/planning.js";
import { unitJob } from "../count/sum-units.js";
import { symmetricJob } from "../count/symmetric.js";
import { subtreeJob } from "../count/tree-size.js";
import { estimateJob } from "../estimate/estimate.js";
import type { AnyJob } from "../parallel/job.js";
import { deduceJob } from "../puzzles/deduce/deduce.js";
import { puzzleJob } from "../puzzles/generate/generate.js";
import { batchJob } from "../solve/batches.js";
import { pagesJob } from "../solve/pages.js";
import { solveJob } from "../solve/solve.js";
import { teamJob } from "../solve/threads/job.js";

/** Every job that a worker can run. */
export const jobs: readonly AnyJob[] = [
  solveJob,
  teamJob,
  pagesJob,
  batchJob,
  deduceJob,
  puzzleJob,
  estimateJob,
  planJob,
  forecastJob,
  unitJob,
  symmetricJob,
  perSquareJob,
  subtreeJob,
];
