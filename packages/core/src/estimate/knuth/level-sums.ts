/** A product is brought back by this factor whenever it passes it. */
const RANGE = 2 ** 512;
const LN_RANGE = Math.log(RANGE);

/** For each depth, the sum over paths of the product of their choices down to it, at any size. */
export class LevelSums {
  /** Depth d's sum is sums[d] × RANGE ^ powers[d]. */
  private readonly sums: Float64Array;
  private readonly powers: Int32Array;

  constructor(n: number) {
    this.sums = new Float64Array(n + 1);
    this.powers = new Int32Array(n + 1);
  }

  /** Adds a path, and returns the logarithm of its estimate for the last depth. */
  addPath(choices: Int32Array, depthReached: number): number {
    const { sums, powers } = this;
    let product = 1;
    let power = 0;
    sums[0]++;
    for (let depth = 1; depth <= depthReached; depth++) {
      product *= choices[depth - 1];
      if (product > RANGE) {
        product /= RANGE;
        power++;
      }
      if (power > powers[depth]) {
        sums[depth] *= RANGE ** (powers[depth] - power);
        powers[depth] = power;
      }
      sums[depth] += power === powers[depth] ? product : product * RANGE ** (power - powers[depth]);
    }
    return depthReached === sums.length - 1 ? Math.log(product) + power * LN_RANGE : -Infinity;
  }

  logarithms(): Float64Array {
    return this.sums.map((sum, depth) => Math.log(sum) + this.powers[depth] * LN_RANGE);
  }
}
