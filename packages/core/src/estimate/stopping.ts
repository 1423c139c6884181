import { QueensideError, describeValue } from "../base/errors.js";
import { requirePositive, requireWholeNumber } from "../base/options.js";
import { LEAST_TRIALS } from "./statistics/summary.js";
import type { EstimateLimits } from "./types.js";

export const LIMIT_OPTIONS = { trials: "value", timeMs: "value", precision: "value" } as const;

const PROGRESS_EVERY_MS = 50;
const DEFAULT_MS = 1000;
/** How long a run with only a precision to reach goes on finding nothing. */
const GIVE_UP_MS = 10_000;

/**
 * How many trials must agree before that ends a run: 50,000 paths, or 10,000 replicates. No sample
 * rules out an unseen branch, but one that T trials all missed has a chance under about 3/T.
 */
export function agreementTrials(leastEffective: number): number {
  return 500 * leastEffective;
}

/** The limits of one run, and its clock. */
export class Stopping {
  private readonly mostTrials: number;
  private readonly timeMs: number;
  private readonly precision: number | undefined;
  /** Trials that run even when the time is up. */
  private readonly leastTrials: number;
  private readonly started = performance.now();
  private nextProgressMs = 0;

  constructor({ trials, timeMs, precision }: EstimateLimits) {
    const unlimited = trials === undefined && timeMs === undefined;
    const isDefault = unlimited && precision === undefined;
    this.mostTrials = trials === undefined ? Infinity : requireWholeNumber("trials", trials, 1);
    this.timeMs = timeMs === undefined ? Infinity : requirePositive("timeMs", timeMs);
    if (isDefault) this.timeMs = DEFAULT_MS;
    this.precision = precision === undefined ? undefined : requirePrecision(precision);
    this.leastTrials = unlimited ? LEAST_TRIALS : 1;
  }

  get elapsedMs(): number {
    return performance.now() - this.started;
  }

  /** Whether progress should be reported now. */
  isProgressDue(): boolean {
    if (this.elapsedMs < this.nextProgressMs) return false;
    this.nextProgressMs = this.elapsedMs + PROGRESS_EVERY_MS;
    return true;
  }

  /** How many more trials may start, after `begun` of them. */
  allowance(begun: number, foundAny: boolean): number {
    const endless = this.mostTrials === Infinity && this.timeMs === Infinity;
    const deadline = endless && !foundAny ? GIVE_UP_MS : this.timeMs;
    return Math.max(0, (this.elapsedMs < deadline ? this.mostTrials : this.leastTrials) - begun);
  }

  isPreciseEnough(reached: number): boolean {
    return this.precision !== undefined && reached <= this.precision;
  }

  /**
   * The time left, after `done` trials (some of them in part) at `msPerTrial`. The precision
   * `reached` counts only from trial `trustedFrom`.
   */
  remainingMs(
    done: number,
    msPerTrial: number,
    reached: number,
    trustedFrom: number = 0,
  ): number | undefined {
    const untilTrial = (trial: number): number => Math.max(0, trial - done) * msPerTrial;
    const forPrecision =
      this.precision === undefined ? Infinity : done * (reached / this.precision) ** 2;
    const remaining = Math.min(
      untilTrial(Math.min(this.mostTrials, Math.max(forPrecision, trustedFrom))),
      Math.max(this.timeMs - this.elapsedMs, untilTrial(this.leastTrials)),
    );
    return Number.isFinite(remaining) ? remaining : undefined;
  }
}

function requirePrecision(precision: number): number {
  if (requirePositive("precision", precision) < 1) return precision;
  throw new QueensideError(
    "invalid-option",
    `precision must be a share below 1, such as 0.01 for 1%, not ${describeValue(precision)}.`,
  );
}
