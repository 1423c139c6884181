import { LEAST_EFFECTIVE_PATHS } from "../../estimate/knuth/method.js";
import { lnMean } from "../../estimate/statistics/moments.js";
import { precisionOf } from "../../estimate/statistics/summary.js";
import { type LevelEstimate, addPath, emptyTreeTotals } from "../../estimate/tree/tree-totals.js";

const FIRST_RESTART = 512;

/**
 * The paths through one tree. Early ones are steered worst, so from 1,024 on, each doubling of their
 * number drops all but the latest half. That goes by their number alone, and so biases nothing.
 */
export class Paths {
  count = 0;
  totals = emptyTreeTotals();
  private sinceRestart = emptyTreeTotals();
  private nextRestart = FIRST_RESTART;
  private readonly follow: () => LevelEstimate[];

  constructor(follow: () => LevelEstimate[]) {
    this.follow = follow;
  }

  get estimate(): number {
    return Math.exp(lnMean(this.totals.nodes));
  }

  get precision(): number {
    return precisionOf(this.totals.nodes, LEAST_EFFECTIVE_PATHS);
  }

  takeOne(): void {
    if (this.count++ === this.nextRestart) {
      [this.totals, this.sinceRestart] = [this.sinceRestart, emptyTreeTotals()];
      this.nextRestart *= 2;
    }
    const path = this.follow();
    addPath(this.totals, path);
    addPath(this.sinceRestart, path);
  }
}
