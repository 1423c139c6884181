// The time that a count still needs. A wrong figure is worse than none, so it is often withheld.
import type { RunOptions } from "../base/options.js";
import { isEmptyBoard } from "../board/flat-board.js";
import { resolveThreads } from "../parallel/pool.js";
import type { CountPlan } from "./plan.js";
import { type WorkOptions, forecastCount } from "./planning.js";
import { LEAST_WITH_SLOW_UNITS } from "./sum-units.js";

/** How far a count has come. */
export interface CountProgress {
  /** The share of the work that is done, from 0 to 1. */
  fraction: number;
  /** The time since the count began. */
  elapsedMs: number;
  /** The time still needed, or `undefined` while that cannot be told. It is `Infinity` for a count too long to put a figure on. */
  remainingMs: number | undefined;
}

/** What one run has done so far. */
export interface Effort {
  /** How many units it has to do. */
  expected: number;
  /** How many it has done, parts of those in hand included. */
  done: number;
  /** How many are finished. */
  finished: number;
  ms: number;
  /** The time since the last one was finished, or since the start. */
  msSinceFinish: number;
}

const PROGRESS_MS = 50;
const SETTLING_MS = 300;
/** A count that is over sooner is not worth a forecast. */
const FORECAST_AFTER_MS = 1000;
/** Start-up and a few odd units stop swaying the pace once so many units, or so much, is done. */
const TELLING_UNITS = 30;
const TELLING_SHARE = 0.05;
/** The forecast is believed as much as the pace of this many finished units. */
const FORECAST_WORTH_IN_UNITS = 100;

/** The milliseconds left, from the pace so far and a forecast for one unit, where they tell. */
export function timeLeft(effort: Effort, forecastUnitMs: number | undefined): number | undefined {
  const { expected, done, finished, ms, msSinceFinish } = effort;
  const left = expected - done;
  if (left <= 0) return 0;
  // Dead units finish at once. If the threads have stuck since then, those say nothing of the rest.
  const isSteady = msSinceFinish < ms / 2;
  const paceTells =
    ms >= SETTLING_MS &&
    ((isSteady && finished >= TELLING_UNITS) ||
      (isSteady ? done : done - finished) >= TELLING_SHARE * expected);
  if (forecastUnitMs === undefined) return paceTells ? (left * ms) / done : undefined;
  if (!paceTells || forecastUnitMs === Infinity) return left * forecastUnitMs;
  const worth = Math.min(FORECAST_WORTH_IN_UNITS, TELLING_SHARE * left);
  // In logarithms, so that a forecast that is far out soon loses its say.
  return left * forecastUnitMs * (ms / done / forecastUnitMs) ** (done / (done + worth));
}

export interface ProgressFollower {
  update: (done: number, finished: number) => void;
  stop(): void;
}

/** Reports on a run of `units` units, of which `stored` were done before, if anyone listens. */
export async function followProgress(
  plan: CountPlan,
  units: number,
  stored: number,
  { threads, signal, onProgress }: WorkOptions & RunOptions<CountProgress>,
): Promise<ProgressFollower | undefined> {
  const expected = units - stored;
  if (!onProgress || expected === 0) return undefined;
  const called = performance.now();
  const background = new AbortController();
  let forecastUnitMs: number | undefined;
  const forecast = async (signal: AbortSignal | undefined, slowdown: number): Promise<void> => {
    const ms = await forecastCount(plan, { threads, signal });
    forecastUnitMs = ms ? ms / slowdown / plan.units : undefined;
  };
  const isSurelyLong = plan.board.n >= LEAST_WITH_SLOW_UNITS && isEmptyBoard(plan.board);
  if (isSurelyLong) await forecast(signal, 1);

  let started = performance.now();
  let hasBegun = false;
  let wantsForecast = !isSurelyLong;
  let latestFinish = { at: started, finished: 0 };
  let nextProgress = 0;
  const update = (done: number, finished: number): void => {
    const now = performance.now();
    if (!hasBegun && done > 0) {
      // On a busy machine threads take seconds to start, which says nothing of their pace.
      hasBegun = true;
      latestFinish.at = started = now;
    }
    if (finished > latestFinish.finished) latestFinish = { at: now, finished };
    if (now < nextProgress && finished < expected) return;
    nextProgress = now + PROGRESS_MS;
    const ms = now - started;
    const effort = { expected, done, finished, ms, msSinceFinish: now - latestFinish.at };
    const remainingMs = timeLeft(effort, forecastUnitMs);
    if (wantsForecast && remainingMs === undefined && ms >= FORECAST_AFTER_MS) {
      wantsForecast = false;
      // It is timed while it shares the cores with the count, which is as right without it.
      const slowdown = Math.max(1, (resolveThreads(threads) + 1) / resolveThreads(undefined));
      forecast(background.signal, slowdown).catch(() => {});
    }
    onProgress({
      fraction: Math.min(1, (stored + done) / units),
      elapsedMs: now - called,
      remainingMs,
    });
  };
  update(0, 0);
  return { update, stop: () => background.abort() };
}
