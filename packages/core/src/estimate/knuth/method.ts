import { Random } from "../../base/random.js";
import type { Method } from "../sampler.js";
import { addTrial, emptyMoments } from "../statistics/moments.js";
import { LevelSums } from "./level-sums.js";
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
