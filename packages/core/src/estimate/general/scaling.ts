import type { Candidates } from "../../solve/general/candidates.js";

/**
 * Sinkhorn scaling for any rules. Each group has a factor, and the product of a square's factors
 * guesses its chance of a queen. A sweep scales the chances in a group that needs a queen to add up to
 * 1. Any other group's factor becomes its chance of staying empty.
 */
export class Scaling {
  readonly factors: Float64Array;
  private readonly candidates: Candidates;
  private readonly sums: Float64Array;

  constructor(candidates: Candidates) {
    this.candidates = candidates;
    this.sums = new Float64Array(candidates.firstGroup[candidates.width]);
    this.factors = this.sums.map(() => 1);
  }

  chanceOf(square: number): number {
    const { factors } = this;
    const { groupsOf, width } = this.candidates;
    let chance = 1;
    for (let slot = square * width; slot < (square + 1) * width; slot++) {
      chance *= factors[groupsOf[slot]];
    }
    return chance;
  }

  /** `squares` are all the candidates. */
  sweep(squares: Int32Array): void {
    const { factors, sums } = this;
    const { groupsOf, width, firstGroup, open } = this.candidates;
    for (let index = 0; index < width; index++) {
      sums.fill(0, firstGroup[index], firstGroup[index + 1]);
      for (let at = 0; at < squares.length; at++) {
        sums[groupsOf[squares[at] * width + index]] += this.chanceOf(squares[at]);
      }
      const { filled } = open.rules.partitions[index];
      for (let group = firstGroup[index]; group < firstGroup[index + 1]; group++) {
        if (sums[group] === 0) continue;
        const factor = factors[group] / (filled ? sums[group] : sums[group] + factors[group]);
        // Where there is no solution, factors run away to 0 and to infinity.
        factors[group] = Math.min(Math.max(factor, 1e-30), 1e30);
      }
    }
  }
}
