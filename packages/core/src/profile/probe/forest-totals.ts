import type { Moments } from "../../estimate/statistics/moments.js";
import type { TreeTotals } from "../../estimate/tree/tree-totals.js";

/** A sum of independent means. Their first three cumulants add, in units of e^lnUnit. */
class SumOfMeans {
  private lnUnit = -Infinity;
  private mean = 0;
  private variance = 0;
  private third = 0;

  add({ hits, lnUnit, sum, squares, cubes }: Moments, trials: number): void {
    if (hits === 0) return;
    const mean = sum / trials;
    const variance = Math.max(0, squares / trials - mean ** 2);
    const third = cubes / trials - 3 * mean * variance - mean ** 3;
    const unit = Math.max(this.lnUnit, lnUnit);
    const [old, added] = [Math.exp(this.lnUnit - unit), Math.exp(lnUnit - unit)];
    this.mean = this.mean * old + mean * added;
    this.variance = this.variance * old ** 2 + (variance / Math.max(1, trials - 1)) * added ** 2;
    this.third = this.third * old ** 3 + (third / trials ** 2) * added ** 3;
    this.lnUnit = unit;
  }

  /** The moments of `trials` values whose mean would be distributed as this sum is. */
  asMoments(trials: number): Moments {
    const { lnUnit, mean } = this;
    const variance = this.variance * (trials - 1);
    const third = this.third * trials ** 2;
    return {
      trials,
      hits: mean > 0 ? trials : 0,
      lnUnit,
      sum: trials * mean,
      squares: trials * (variance + mean ** 2),
      cubes: trials * (third + 3 * mean * variance + mean ** 3),
    };
  }
}

/** Adds up the trees under a program's outermost calls, each of which is sampled by itself. */
export class ForestTotals {
  private readonly nodes = new SumOfMeans();
  private readonly solutions = new SumOfMeans();
  private readonly levels: SumOfMeans[] = [];

  add({ nodes, solutions, levels }: TreeTotals): void {
    const { trials } = nodes;
    this.nodes.add(nodes, trials);
    this.solutions.add(solutions, trials);
    levels.forEach((level, depth) => (this.levels[depth] ??= new SumOfMeans()).add(level, trials));
  }

  asTree(trials: number): TreeTotals {
    return {
      nodes: this.nodes.asMoments(trials),
      solutions: this.solutions.asMoments(trials),
      levels: this.levels.map((level) => level.asMoments(trials)),
    };
  }
}
