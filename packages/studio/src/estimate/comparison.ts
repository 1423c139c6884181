import type { EstimateResult } from "@queenside/core";
import { resolveSeed } from "@queenside/core/search";
import type { Position } from "../play/index.js";
import { Store } from "../store/index.js";
import { withCommas } from "../wording/index.js";
import { Sampling, type SamplingOptions, type SamplingState } from "./sampling.js";

/** From this size, one trial can outlast the whole time. It is given up a moment after that. */
const LONG_TRIALS_FROM = 500;
const GRACE_MS = 500;

export interface ComparisonState {
  readonly knuth: SamplingState;
  readonly guided: SamplingState;
}

/** Both methods on one board, side by side, with a thread and the same time each. */
export class Comparison extends Store<ComparisonState> {
  private readonly runs: readonly Sampling[];
  private deadline: ReturnType<typeof setTimeout> | undefined;

  constructor(position: Position) {
    const knuth = new Sampling(position, "knuth");
    const guided = new Sampling(position, "guided");
    super({ knuth: knuth.snapshot(), guided: guided.snapshot() });
    this.runs = [knuth, guided];
    for (const run of this.runs) run.subscribe((state) => this.update({ [run.method]: state }));
  }

  async start({
    seed,
    timeMs = 4000,
  }: Pick<SamplingOptions, "seed" | "timeMs"> = {}): Promise<void> {
    const options = { seed: resolveSeed(seed), timeMs, threads: 1, stepMs: 0 };
    clearTimeout(this.deadline);
    const mayOverrun = this.runs[0].position.n >= LONG_TRIALS_FROM;
    const deadline = mayOverrun ? setTimeout(() => this.cancel(), timeMs + GRACE_MS) : undefined;
    this.deadline = deadline;
    await Promise.all(this.runs.map((run) => run.start(options)));
    clearTimeout(deadline);
  }

  cancel(): void {
    for (const run of this.runs) run.cancel();
  }
}

/** Which method did better, in a sentence, once both have a result or have been stopped. */
export function describeComparison({ knuth, guided }: ComparisonState): string | undefined {
  if (!knuth.result || !guided.result) {
    const late = [knuth, guided].filter(({ result }) => !result);
    if (late.some(({ status }) => status !== "cancelled")) return undefined;
    const who =
      late.length > 1
        ? "Neither method finished a"
        : `${knuth.result ? "The guided sampler" : "Knuth's method"} finished no`;
    return `${who} trial in that time. On a large board, one can take many seconds.`;
  }
  if (knuth.result.ln === null) {
    return guided.result.ln === null
      ? "Neither method has found a solution."
      : "Every one of Knuth's paths has died, so only the guided sampler has an estimate.";
  }
  if (!knuth.result.reliable) return "Too few of Knuth's paths get through to trust their mean.";
  if (!guided.result.reliable) return "The guided sampler needs more time to be trusted.";
  const ratio = costOf(knuth.result, knuth.resultMs) / costOf(guided.result, guided.resultMs);
  if (!(ratio > 1.5 || ratio < 1 / 1.5)) return "The two methods do about equally well here.";
  const [faster, slower] =
    ratio > 1 ? ["the guided sampler", "Knuth's method"] : ["Knuth's method", "The guided sampler"];
  const times = Math.max(ratio, 1 / ratio);
  if (times > 1e6) return `On a board this small, ${faster} is all but exact.`;
  return `${slower} would need about ${withCommas(Number(times.toPrecision(2)))} times as long to match ${faster}.`;
}

/** The error falls as the square root of the time, so this is the time to reach a fixed error. */
function costOf({ relativeError }: EstimateResult, elapsedMs: number): number {
  return (relativeError ?? Infinity) ** 2 * elapsedMs;
}
