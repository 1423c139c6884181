import {
  type EstimateMethod,
  type EstimateOptions,
  type EstimateResult,
  estimate,
} from "@queenside/core";
import { resolveSeed } from "@queenside/core/search";
import { lnFromScientific } from "@queenside/core/estimating";
import type { Position } from "../play/index.js";
import { LatestTask, Store, messageOf, pause } from "../store/index.js";

/** The estimate after some trials, as logarithms. Zero is -Infinity, and no upper bound Infinity. */
export interface SeriesPoint {
  trials: number;
  ln: number;
  lnLow: number;
  lnHigh: number;
}

export interface SamplingState {
  readonly status: "idle" | "running" | "done" | "cancelled" | "failed";
  readonly result: EstimateResult | undefined;
  /** Evenly spaced on a logarithmic axis of trials, so it stays short however long the run. */
  readonly series: readonly SeriesPoint[];
  readonly elapsedMs: number;
  /** The time that the result's own trials took, without the short runs before them. */
  readonly resultMs: number;
  readonly error: string | undefined;
}

export interface SamplingOptions extends Pick<EstimateOptions, "seed" | "threads" | "trials"> {
  /** The default is ten seconds. A run ends sooner once its interval is within 0.1%. */
  timeMs?: number | undefined;
  /** How long each of the first, instant results stays in view. The default is 40 ms. */
  stepMs?: number | undefined;
}

const PRECISION = 0.001;
const POINT_SPACING = 1.03;
const SHORT_RUN_GROWTH = 1.2;
const LONGEST_SHORT_RUN: Record<EstimateMethod, number> = { knuth: 30_000, guided: 30 };
const LARGEST_WITH_SHORT_RUNS = 100;

const NOT_STARTED = { result: undefined, series: [], elapsedMs: 0, resultMs: 0, error: undefined };

/** Many trials of one method on one board, with the way that their estimate came. */
export class Sampling extends Store<SamplingState> {
  readonly position: Position;
  readonly method: EstimateMethod;
  private readonly task = new LatestTask();

  constructor(position: Position, method: EstimateMethod) {
    super({ ...NOT_STARTED, status: "idle" });
    this.position = position;
    this.method = method;
  }

  /** Starts afresh. Resolves when the run has ended in any way. */
  start({ timeMs = 10_000, stepMs = 40, ...options }: SamplingOptions = {}): Promise<void> {
    const { position, method } = this;
    const started = performance.now();
    this.update({ ...NOT_STARTED, status: "running" });
    return this.task.start(
      async (signal) => {
        const run = { ...options, method, seed: resolveSeed(options.seed), signal };
        let runStarted = started;
        const show = (result: EstimateResult | undefined): void => {
          signal.throwIfAborted();
          const now = performance.now();
          this.update({ ...this.extendedBy(result, now - runStarted), elapsedMs: now - started });
        };
        // Thousands of trials pass before a run first reports, and they are the ones worth seeing.
        // A seed's first trials are always the same, so short runs replay them.
        for (const trials of this.shortRuns(options.trials)) {
          show(await estimate(position.board, { ...run, trials, threads: 1 }));
          await pause(signal, stepMs);
          runStarted = performance.now();
          if (runStarted - started > timeMs / 2) break;
        }
        const leftMs = timeMs - (performance.now() - started);
        const limits = { timeMs: Math.max(timeMs / 2, leftMs), precision: PRECISION };
        show(
          await estimate(position.board, {
            ...run,
            ...limits,
            onProgress: (at) => show(at.result),
          }),
        );
        this.update({ status: "done" });
      },
      (error) => this.update({ status: "failed", error: messageOf(error) }),
    );
  }

  /** Stops, and keeps the result so far. */
  cancel(): void {
    this.task.cancel();
    if (this.snapshot().status === "running") this.update({ status: "cancelled" });
  }

  private *shortRuns(limit: number = Infinity): Generator<number> {
    if (this.position.n > LARGEST_WITH_SHORT_RUNS) return;
    const most = Math.min(limit, LONGEST_SHORT_RUN[this.method]);
    for (let trials = 1; trials < most; trials = Math.ceil(trials * SHORT_RUN_GROWTH)) yield trials;
  }

  private extendedBy(result: EstimateResult | undefined, resultMs: number): Partial<SamplingState> {
    const { series } = this.snapshot();
    if (!result || result.trials <= (series.at(-1)?.trials ?? 0)) return {};
    const { trials, ln, low, high } = result;
    const [lnLow, lnHigh] = [low, high].map(lnFromScientific);
    // The last point moves along until it is far enough from the one before.
    const [before, last] = series.slice(-2);
    const kept = last && last.trials < before.trials * POINT_SPACING ? series.slice(0, -1) : series;
    return { result, resultMs, series: [...kept, { trials, ln: ln ?? -Infinity, lnLow, lnHigh }] };
  }
}
