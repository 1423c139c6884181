import { aboutBoard } from "../board/about-board.js";
import { type EstimateSetup, methodOf } from "./job.js";
import type { Batch, BatchResult } from "./sampler.js";
import { scientificFromLn } from "./statistics/scientific.js";
import { precisionOf, summarise, trialsAgree } from "./statistics/summary.js";
import { emptyMoments, lnAdd, mergeMoments } from "./statistics/moments.js";
import { agreementTrials } from "./stopping.js";
import type { EstimateResult } from "./types.js";

/** Adds batches up in the order of their trials, so that rounding does not depend on the threads. */
export class Totals {
  readonly moments = emptyMoments();
  private readonly setup: EstimateSetup;
  private readonly leastEffective: number;
  private readonly early = new Map<number, BatchResult>();
  private lnLevelSums: Float64Array | undefined;
  private isWhole = false;

  constructor(setup: EstimateSetup) {
    this.setup = setup;
    this.leastEffective = methodOf(setup).leastEffective(setup.board);
  }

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

  result(): EstimateResult {
    const { board, method, seed } = this.setup;
    const { trials, hits } = this.moments;
    const summary = summarise(this.moments, this.leastEffective);
    const levels =
      this.lnLevelSums &&
      Array.from(this.lnLevelSums, (ln) => scientificFromLn(ln - Math.log(trials)));
    if (levels) levels[board.n] = summary.estimate;
    return {
      ...aboutBoard(board),
      method,
      seed,
      trials,
      ...summary,
      deadShare: (trials - hits) / trials,
      ...(levels && { levels }),
      ...(this.isUnproven && { caveat: "trials-agreed" }),
    };
  }
}
