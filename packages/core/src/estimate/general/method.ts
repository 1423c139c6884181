import { Random } from "../../base/random.js";
import { randomPath } from "../../search/random-path.js";
import { Candidates } from "../../solve/general/candidates.js";
import { OpenBoard } from "../../solve/general/open-board.js";
import { TightestCursor, countBelow } from "../../solve/general/tightest-cursor.js";
import type { Method } from "../sampler.js";
import { addTrial, emptyMoments, lnAdd } from "../statistics/moments.js";

const PATHS = 32;
const ROWS_COUNTED = 10;

/** The guided sampler for any rules. */
export const generalGuidedMethod: Method = {
  leastEffective: 50,
  largestBatch: ({ n }) => Math.ceil(8000 / (n + 4) ** 2),
  prepare(board, seed) {
    const open = OpenBoard.of(board);
    const candidates = open instanceof OpenBoard ? new Candidates(open) : undefined;
    return ({ first, trials }) => {
      const moments = emptyMoments();
      for (let trial = first; trial < first + trials; trial++) {
        addTrial(moments, candidates ? replicate(candidates, new Random(seed, trial)) : -Infinity);
      }
      return { moments };
    };
  },
};

function replicate(candidates: Candidates, random: Random): number {
  const cursor = new TightestCursor(candidates);
  let lnSum = -Infinity;
  for (let path = 0; path < PATHS; path++) {
    let ln = 0;
    for (const choices of randomPath(cursor, random)) {
      ln += Math.log(choices);
      if (candidates.missing > ROWS_COUNTED) continue;
      lnSum = lnAdd(lnSum, ln + Math.log(countBelow(cursor)));
      break;
    }
  }
  return lnSum - Math.log(PATHS);
}
