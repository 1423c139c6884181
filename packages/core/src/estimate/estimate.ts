import { RUN_OPTIONS, requireOneOf, requireOptions } from "../base/options.js";
import { resolveSeed } from "../base/random.js";
import type { BoardInput } from "../board/board.js";
import { flattenBoard } from "../board/flat-board.js";
import { openWorkerGroup } from "../parallel/worker-group.js";
import { resolveThreads } from "../parallel/pool.js";
import { type EstimateSetup, estimateJob, methodOf } from "./job.js";
import { ESTIMATE_LIMIT } from "./limit.js";
import { PROGRESS_EVERY_MS, Pace } from "./pace.js";
import type { Batch } from "./sampler.js";
import { Stopping } from "./stopping.js";
import { Totals } from "./totals.js";
import { ESTIMATE_METHODS, type EstimateOptions, type EstimateResult } from "./types.js";

/**
 * Estimates how many solutions a board has, with a 95% interval, for n up to 10,000. Both methods
 * are unbiased. Check `reliable` before trusting the interval.
 *
 * @example
 * ```ts
 * const { low, high, reliable } = await estimate(100, { precision: 0.02 });
 * ```
 */
export async function estimate(
  board: BoardInput,
  options: EstimateOptions = {},
): Promise<EstimateResult> {
  options = requireOptions(options, {
    ...RUN_OPTIONS,
    trials: "value",
    timeMs: "value",
    precision: "value",
    method: "value",
    seed: "value",
    threads: "value",
  });
  const setup: EstimateSetup = {
    board: flattenBoard(board, ESTIMATE_LIMIT),
    method: requireOneOf("method", options.method ?? "guided", ESTIMATE_METHODS),
    seed: resolveSeed(options.seed),
  };
  const threads = resolveThreads(options.threads);
  const stopping = new Stopping(options);
  const totals = new Totals(setup);
  const pace = new Pace();
  const batches = planBatches(setup, (begun) => stopping.allowance(begun, totals.moments.hits > 0));

  let nextProgressMs = 0;
  const showProgress = (): void => {
    const { elapsedMs } = stopping;
    if (!options.onProgress || elapsedMs < nextProgressMs) return;
    nextProgressMs = elapsedMs + PROGRESS_EVERY_MS;
    const msPerTrial = pace.msPerTrial(elapsedMs);
    options.onProgress({
      result: totals.moments.trials > 0 ? totals.result() : undefined,
      elapsedMs,
      remainingMs:
        msPerTrial &&
        stopping.remainingMs(pace.done, msPerTrial, totals.precision, totals.leastTrials),
    });
  };

  const group = openWorkerGroup(estimateJob, setup, { threads, signal: options.signal });
  let ended = false;
  const feed = async (): Promise<void> => {
    for (let next = batches.next(); !next.done; next = batches.next()) {
      const batch = next.value;
      const result = await group.run(batch, (done) => {
        pace.advance(batch, done);
        showProgress();
      });
      pace.finish(batch);
      totals.receive(batch, result);
      while (!ended && totals.addNext()) {
        ended =
          stopping.isPreciseEnough(totals.precision) && totals.moments.trials >= totals.leastTrials;
      }
      // Later batches are dropped by their numbers, not by their speed, which biases nothing.
      if (ended) return group.close();
      showProgress();
    }
  };
  try {
    await Promise.all(Array.from({ length: threads }, feed));
  } catch (error) {
    if (!ended) throw error;
  } finally {
    ended = true;
    group.close();
  }
  options.signal?.throwIfAborted();
  return totals.result();
}

/**
 * Batches grow from small, for an early first estimate. Their bounds depend on nothing but the
 * board, so a run that the clock stopped is repeated to the last digit by its number of trials.
 */
function* planBatches(
  { board, method }: EstimateSetup,
  allowance: (begun: number) => number,
): Generator<Batch> {
  const largest = methodOf({ board, method }).largestBatch(board);
  const smallest = Math.ceil(largest / 256);
  for (let first = 0; ;) {
    const usual = Math.min(largest, Math.max(smallest, Math.floor(first / 4)));
    const trials = Math.min(usual, allowance(first));
    if (trials === 0) return;
    yield { first, trials };
    first += trials;
  }
}
