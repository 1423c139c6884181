import { resolveThreads } from "../parallel/pool.js";
import { runAll } from "../parallel/run.js";
import { unitJob } from "./jobs.js";
import type { CountPlan } from "./plan.js";
import { type WorkOptions, forecastCount } from "./planning.js";
import { MOST_COUNTED_IN_PLACE } from "./schemes.js";

/** How far a count has come. */
export interface CountProgress {
  /** The share of the work that is done, from 0 to 1. */
  fraction: number;
  /** The time since the count began. */
  elapsedMs: number;
  /** The time still needed, or `undefined` while that cannot be told. */
  remainingMs: number | undefined;
}

export interface SumOptions extends WorkOptions {
  /** Use the scheme's plain twin. */
  plain?: boolean | undefined;
  onUnit: (unit: number, sum: bigint) => void;
  /** Called with the units done so far, parts of those in hand included. */
  onPartial?: ((unitsDone: number) => void) | undefined;
}

export interface CountUnitsOptions extends Omit<SumOptions, "onPartial"> {
  units: Iterable<number>;
  /** How many `units` there are. */
  expected: number;
  onProgress?: ((progress: CountProgress) => void) | undefined;
}

/** From this size, units finish too slowly to tell the time left within a few seconds. */
const LEAST_FORECAST = 24;
/** The forecast is believed as much as the pace of this many finished units. */
const FORECAST_WORTH_IN_UNITS = 100;
const PROGRESS_MS = 50;
const SETTLING_MS = 300;

/** Sums units on workers. They are drawn one at a time, so there may be any number of them. */
export async function sumUnits(
  plan: CountPlan,
  units: Iterable<number>,
  { threads, signal, plain = false, onUnit, onPartial }: SumOptions,
): Promise<void> {
  const workers = resolveThreads(threads);
  const shares = new Map<number, number>();
  let finished = 0;
  const tell = (): void => onPartial?.([...shares.values()].reduce((a, b) => a + b, finished));

  await runAll(unitJob, { plan, plain }, units, {
    threads: plan.board.n <= MOST_COUNTED_IN_PLACE ? 0 : workers,
    // A second unit in each queue hides the wait for the next, but lengthens the last one's tail.
    depth: plan.board.n < LEAST_FORECAST && plan.units >= 8 * workers ? 2 : 1,
    signal,
    onReport: (share, unit) => {
      shares.set(unit, share);
      tell();
    },
    onOutput: (sum, unit) => {
      shares.delete(unit);
      finished++;
      onUnit(unit, sum);
      tell();
    },
  });
}

/** {@link sumUnits}, with the time left. */
export async function countUnits(plan: CountPlan, options: CountUnitsOptions): Promise<void> {
  const { units, expected, onProgress } = options;
  if (!onProgress || expected === 0) return sumUnits(plan, units, options);

  const called = performance.now();
  const slow = plan.board.n >= LEAST_FORECAST && !options.plain;
  const forecast = slow ? await forecastCount(plan, options) : undefined;
  const started = performance.now();
  let nextProgress = 0;

  const onPartial = (done: number): void => {
    const now = performance.now();
    if (now < nextProgress && done < expected) return;
    nextProgress = now + PROGRESS_MS;
    const worth = forecast === undefined ? 0 : FORECAST_WORTH_IN_UNITS;
    const msPerUnit = (now - started + (worth * (forecast ?? 0)) / plan.units) / (done + worth);
    const settled = worth > 0 || done >= expected || (done > 0 && now - started >= SETTLING_MS);
    onProgress({
      fraction: Math.min(1, done / expected),
      elapsedMs: now - called,
      remainingMs: settled ? Math.max(0, expected - done) * msPerUnit : undefined,
    });
  };
  onPartial(0);
  await sumUnits(plan, units, { ...options, onPartial });
}
