import {
  type Board,
  type CountOptions,
  type CountProgress,
  type EstimateResult,
  QueensideError,
  count,
  estimate,
} from "@queenside/core";
import { forecastCount, planCount } from "@queenside/core/counting";
import type { Position } from "../play/index.js";
import { LatestTask, Store, messageOf } from "../store/index.js";
import { isQuickToCount } from "./known.js";

/** A way of counting: core's `count`, or one that keeps a checkpoint. */
export type Counting = (board: Board, options: CountOptions) => Promise<bigint>;

export interface CounterState {
  readonly status: "idle" | "running" | "done" | "cancelled" | "failed";
  readonly progress: CountProgress | undefined;
  /** Of all solutions, even when the fundamental ones are counted. */
  readonly estimate: EstimateResult | undefined;
  /** Why there will be no estimate, if the board is past its limits. */
  readonly whyNoEstimate: string | undefined;
  /** How long the whole count would take here, where that can be told beforehand. */
  readonly forecastMs: number | undefined;
  /** Solutions a second in this run, going by the estimate until the count is known. */
  readonly rate: number | undefined;
  readonly elapsedMs: number;
  readonly count: bigint | undefined;
  readonly error: string | undefined;
}

/** The first result shows at once, and is refined until one of these is reached. */
const ESTIMATE_LIMITS = { precision: 0.01, timeMs: 3000, trials: 50_000 };
const NOT_STARTED = {
  progress: undefined,
  rate: undefined,
  elapsedMs: 0,
  count: undefined,
  error: undefined,
};

/** The exact count of one board, with an estimate to show while it runs. */
export class Counter extends Store<CounterState> {
  readonly position: Position;
  readonly fundamental: boolean;
  private readonly counting = new LatestTask();
  private readonly previewing = new LatestTask();
  private previewed = false;

  constructor(position: Position, fundamental: boolean = false) {
    super({
      ...NOT_STARTED,
      status: "idle",
      estimate: undefined,
      whyNoEstimate: undefined,
      forecastMs: undefined,
    });
    this.position = position;
    this.fundamental = fundamental;
  }

  /** Makes the estimate, and then the forecast, without starting the count. */
  preview(): void {
    if (this.previewed) return;
    this.previewed = true;
    const { board } = this.position;
    void this.previewing.start(
      async (signal) => {
        const show = (result?: EstimateResult): void => this.update({ estimate: result });
        const options = { ...ESTIMATE_LIMITS, threads: 1, signal };
        show(await estimate(board, { ...options, onProgress: ({ result }) => show(result) }));
        if (this.snapshot().status === "running" || isQuickToCount(this.position)) return;
        const plan = await planCount(board, undefined, signal);
        this.update({ forecastMs: await forecastCount(plan, { signal }) });
      },
      // A board past these limits may still be counted, and if not, the count says why.
      (error) => {
        if (!(error instanceof QueensideError)) this.update({ error: messageOf(error) });
        else if (!this.snapshot().estimate) this.update({ whyNoEstimate: error.message });
      },
    );
  }

  /** Resolves when the count has ended in any way, and has let go of what it used. */
  start(counting: Counting = count): Promise<void> {
    const { position, fundamental } = this;
    const started = performance.now();
    let resumedAt: number | undefined;
    const measure = (fraction: number, total: number | undefined): Partial<CounterState> => {
      const elapsedMs = performance.now() - started;
      const rate = (total ?? 0) * (fraction - (resumedAt ?? 0)) * (1000 / elapsedMs);
      return { elapsedMs, rate: rate > 0 && Number.isFinite(rate) ? rate : undefined };
    };
    this.update({ ...NOT_STARTED, status: "running" });
    this.preview();
    return this.counting.start(
      async (signal) => {
        const onProgress = (progress: CountProgress): void => {
          if (signal.aborted) return;
          // A count that resumes reports the earlier runs' work first.
          resumedAt ??= counting === count ? 0 : progress.fraction;
          this.update({ progress, ...measure(progress.fraction, this.estimatedTotal()) });
        };
        const total = await counting(position.board, { fundamental, signal, onProgress });
        signal.throwIfAborted();
        this.update({ status: "done", count: total, ...measure(1, Number(total)) });
      },
      (error) => this.update({ status: "failed", error: messageOf(error) }),
    );
  }

  /** Stops the count and the estimate. */
  cancel(): void {
    this.counting.cancel();
    this.previewing.cancel();
    this.previewed = this.snapshot().estimate !== undefined;
    if (this.snapshot().status === "running") this.update({ status: "cancelled" });
  }

  private estimatedTotal(): number | undefined {
    const ln = this.snapshot().estimate?.ln;
    // Nearly every fundamental solution stands for eight.
    return typeof ln === "number" ? Math.exp(ln) / (this.fundamental ? 8 : 1) : undefined;
  }
}
