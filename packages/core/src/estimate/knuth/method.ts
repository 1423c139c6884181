import { Random } from "../../base/random.js";
import type { Method } from "../sampler.js";
import { addTrial, emptyMoments } from "../statistics/moments.js";
import { pathWalker } from "./path-walker.js";

/** In coverage runs, intervals from fewer effective paths than this missed too often. */
export const LEAST_EFFECTIVE_PATHS = 100;
/** In units of one word of one row. */
const BATCH_WORK = 2 ** 21;

/** Knuth's method: a trial is one path, and path p takes its choices from Random(seed, p). */
export const knuthMethod: Method = {
  leastEffective: () => LEAST_EFFECTIVE_PATHS,
  largestBatch: ({ n, rules, blocked }) => {
    const rowWork = rules === "classic" ? 2 + n / 32 : 16 + 2 * n;
    return Math.ceil(BATCH_WORK / ((n + 8) * rowWork + blocked.rows.length));
  },
  prepare(board, seed) {
    const walker = pathWalker(board);
    return ({ first, trials }) => {
      const moments = emptyMoments();
      const levels = new LevelSums(board.n);
      for (let path = first; path < first + trials; path++) {
        addTrial(moments, levels.addPath(walker.choices, walker.walk(new Random(seed, path))));
      }
      // A path that came to 1 never had a choice, so it is the whole tree.
      return { moments, lnLevelSums: levels.logarithms(), isWhole: moments.lnUnit === 0 };
    };
  },
};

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
