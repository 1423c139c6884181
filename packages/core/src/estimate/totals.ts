import type { Batch, BatchResult } from "./sampler.js";
import { emptyMoments, lnAdd, mergeMoments } from "./statistics/moments.js";
import { precisionOf, scientificFromLn, summarise, trialsAgree } from "./statistics/summary.js";
import { agreementTrials } from "./stopping.js";
import type { EstimateResult } from "./types.js";

/** Adds batches up in the order of their trials, so that rounding does not depend on the threads. */
export class Totals {
  readonly moments = emptyMoments();
  private readonly early = new Map<number, BatchResult>();
  private lnLevelSums: Float64Array | undefined;
  private isWhole = false;

  constructor(private readonly leastEffective: number) {}

  receive({ first }: Batch, result: BatchResult): void {
    this.early.set(first, result);
  }

  /** Adds the next batch in order, if it has come. */
  addNext(): boolean {
    const next = this.early.get(this.moments.trials);
    if (!next) return false;
    this.early.delete(this.moments.trials);
    mergeMoments(this.moments, next.moments);
    this.isWhole ||= next.isWhole ?? false;
    const before = this.lnLevelSums;
    this.lnLevelSums = next.lnLevelSums?.map((ln, depth) =>
      lnAdd(ln, before?.[depth] ?? -Infinity),
    );
    return true;
  }

  get precision(): number {
    return precisionOf(this.moments, this.leastEffective);
  }

  /** The trials before which the precision ends no run. */
  get leastTrials(): number {
    return this.isUnproven ? agreementTrials(this.leastEffective) : 0;
  }

  private get isUnproven(): boolean {
    return !this.isWhole && trialsAgree(this.moments);
  }

  figures(): Omit<EstimateResult, "n" | "method" | "seed"> {
    const { trials, hits } = this.moments;
    const summary = summarise(this.moments, this.leastEffective);
    const levels =
      this.lnLevelSums &&
      Array.from(this.lnLevelSums, (ln) => scientificFromLn(ln - Math.log(trials)));
    if (levels) levels[levels.length - 1] = summary.estimate;
    return {
      trials,
      ...summary,
      deadShare: (trials - hits) / trials,
      ...(levels && { levels }),
      ...(this.isUnproven && { caveat: "trials-agreed" }),
    };
  }
}
