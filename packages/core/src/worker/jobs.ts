import { estimateJob } from "../estimate/job.js";
import type { AnyJob } from "../parallel/job.js";

/** Every job that a worker can run. */
export const jobs: readonly AnyJob[] = [estimateJob];
