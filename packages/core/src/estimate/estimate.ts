import { RUN_OPTIONS, requireOneOf, requireOptions } from "../base/options.js";
import { resolveSeed } from "../base/random.js";
import { aboutBoard } from "../board/about-board.js";
import type { BoardInput } from "../board/board.js";
import { type FlatBoard, flattenBoard } from "../board/flat-board.js";
import type { Job } from "../parallel/job.js";
import { resolveThreads } from "../parallel/pool.js";
import { runAll } from "../parallel/run.js";
import { generalGuidedMethod } from "./general/method.js";
import { canRunEngine } from "./guided/kernel-engine.js";
import { guidedMethod } from "./guided/method.js";
import { knuthMethod } from "./knuth/method.js";
import type { Batch, BatchResult, Method } from "./sampler.js";
import { LIMIT_OPTIONS, Stopping } from "./stopping.js";
import { Totals } from "./totals.js";
import {
  ESTIMATE_LIMIT,
  ESTIMATE_METHODS,
  type EstimateMethod,
  type EstimateOptions,
  type EstimateResult,
} from "./types.js";

interface EstimateSetup {
  board: FlatBoard;
  method: EstimateMethod;
  seed: number;
}

/** Ends a run from within, once it is precise enough. */
const ENOUGH = new Error("The estimate is precise enough.");

/** The guided sampler's kernel serves the classic rules where it can run, and the general sampler the rest. */
export function methodOf({ board, method }: Omit<EstimateSetup, "seed">): Method {
  if (method === "knuth") return knuthMethod;
  return board.rules === "classic" && canRunEngine() ? guidedMethod : generalGuidedMethod;
}

export const estimateJob: Job<EstimateSetup, Batch, BatchResult, number> = {
  name: "estimate",
  prepare: (setup) => methodOf(setup).prepare(setup.board, setup.seed),
};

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
    ...LIMIT_OPTIONS,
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
  const method = methodOf(setup);
  const totals = new Totals(method.leastEffective(setup.board));
  const about = { ...aboutBoard(setup.board), method: setup.method, seed: setup.seed };
  const batches = planBatches(method.largestBatch(setup.board), (begun) =>
    stopping.allowance(begun, totals.moments.hits > 0),
  );

  /** The trials done of each batch under way, fractions included, and those of all other batches. */
  const underWay = new Map<Batch, number>();
  let finished = 0;
  /** The pace is measured from here, since setting up happens only once. */
  let firstNews: { elapsedMs: number; done: number } | undefined;
  const showProgress = (): void => {
    if (!options.onProgress || !stopping.isProgressDue()) return;
    const { elapsedMs } = stopping;
    const done = [...underWay.values()].reduce((sum, part) => sum + part, finished);
    firstNews ??= { elapsedMs, done };
    const msPerTrial = (elapsedMs - firstNews.elapsedMs) / (done - firstNews.done);
    options.onProgress({
      result: totals.moments.trials > 0 ? { ...about, ...totals.figures() } : undefined,
      elapsedMs,
      remainingMs:
        done > firstNews.done
          ? stopping.remainingMs(done, msPerTrial, totals.precision, totals.leastTrials)
          : undefined,
    });
  };

  await runAll(estimateJob, setup, batches, {
    threads,
    signal: options.signal,
    onReport(done, batch) {
      underWay.set(batch, done);
      showProgress();
    },
    onOutput(result, batch) {
      underWay.delete(batch);
      finished += batch.trials;
      totals.receive(batch, result);
      while (totals.addNext()) {
        const isTrusted = totals.moments.trials >= totals.leastTrials;
        // Later batches are dropped by their numbers, not by their speed, which biases nothing.
        if (isTrusted && stopping.isPreciseEnough(totals.precision)) throw ENOUGH;
      }
      showProgress();
    },
  }).catch((error: unknown) => {
    if (error !== ENOUGH) throw error;
  });
  return { ...about, ...totals.figures() };
}

/**
 * Batches grow from small, for an early first estimate. Their bounds depend on nothing but the
 * board, so a run that the clock stopped is repeated to the last digit by its number of trials.
 */
function* planBatches(largest: number, allowance: (begun: number) => number): Generator<Batch> {
  const smallest = Math.ceil(largest / 256);
  for (let first = 0; ;) {
    const usual = Math.min(largest, Math.max(smallest, Math.floor(first / 4)));
    const trials = Math.min(usual, allowance(first));
    if (trials === 0) return;
    yield { first, trials };
    first += trials;
  }
}
