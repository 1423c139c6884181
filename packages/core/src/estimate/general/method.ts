// The guided sampler for any rules: sequential importance sampling, steered by scaling.
import { Random } from "../../base/random.js";
import { Candidates } from "../../solve/general/candidates.js";
import { TightestCursor, countBelow } from "../../solve/general/search.js";
import { OpenBoard, openBoard } from "../../solve/open-board.js";
import type { Method } from "../sampler.js";
import { addTrial, emptyMoments, lnAdd } from "../statistics/moments.js";

const OPENING_SWEEPS = 16;
/** The factors are swept again once this share of the missing queens has been placed. */
const SWEEP_SHARE = 1 / 16;
/**
 * The rest is counted exactly once the rows have this many candidates each, and one more for each
 * partition that must be filled, since those cut a search short.
 */
const COUNTED_WIDTH = 2;
/** Most paths die near the end, so one that comes down to this width goes on in several ways. */
const BRANCHED_WIDTH = 10;
const BRANCHES = 4;
/** A sparse board is narrow from the start, and yet far too long to count. */
const MOST_ROWS_PER_WIDTH = 5;
/** This share of a choice is uniform, which bounds the harm of a bad guess. */
const UNIFORM_SHARE = 0.05;

/** A trial is one replicate, which takes its choices from Random(seed, trial). */
export const generalGuidedMethod: Method = {
  leastEffective: () => 20,
  largestBatch: ({ n, queens }) =>
    Math.ceil(20_000 / (Math.max(0, n - queens.rows.length) + 4) ** 2),
  prepare(board, seed) {
    const open = openBoard(board);
    const sampler = open instanceof OpenBoard ? new Sampler(new Candidates(open)) : undefined;
    return ({ first, trials }) => {
      const moments = emptyMoments();
      for (let trial = first; trial < first + trials; trial++) {
        addTrial(moments, sampler?.replicate(new Random(seed, trial)) ?? -Infinity);
      }
      return { moments, isWhole: sampler?.isWhole ?? true };
    };
  },
};

class Sampler {
  /** Whether the board is so narrow that a replicate counts all of it. */
  readonly isWhole: boolean;
  private readonly countedWidth: number;
  private readonly scaling: Scaling;
  private readonly squares: Int32Array;

  constructor(private readonly candidates: Candidates) {
    const filled = candidates.rules.partitions.filter((partition) => partition.filled);
    this.countedWidth = COUNTED_WIDTH + filled.length;
    this.isWhole = !this.isWiderThan(this.countedWidth);
    this.scaling = new Scaling(candidates);
    this.squares = this.liveAmong(new Int32Array(candidates.isLive.length).map((_, at) => at));
    for (let sweep = 0; sweep < OPENING_SWEEPS; sweep++) this.scaling.sweep(this.squares);
  }

  /** The logarithm of one unbiased estimate of the number of solutions. */
  replicate(random: Random): number {
    return this.descend(this.squares, random, BRANCHED_WIDTH, (squares) => {
      let lnSum = -Infinity;
      for (let branch = 0; branch < BRANCHES; branch++) {
        const ln = this.descend(squares, random, this.countedWidth, () =>
          Math.log(countBelow(new TightestCursor(this.candidates))),
        );
        lnSum = lnAdd(lnSum, ln);
      }
      return lnSum - Math.log(BRANCHES);
    });
  }

  /** Draws queens until the rows average `width` candidates, weighs what is below, and backs up. */
  private descend(
    squares: Int32Array,
    random: Random,
    width: number,
    below: (squares: Int32Array) => number,
  ): number {
    const { candidates, scaling } = this;
    const factors = scaling.factors.slice();
    const missing = candidates.missing;
    let ln = 0;
    for (let sweepAt = missing - 1; this.isWiderThan(width) && ln > -Infinity;) {
      if (candidates.missing <= sweepAt) {
        squares = this.liveAmong(squares);
        scaling.sweep(squares);
        sweepAt = candidates.missing * (1 - SWEEP_SHARE);
      }
      ln += this.drawQueen(random);
    }
    if (ln > -Infinity) ln += below(squares);
    while (candidates.missing < missing) candidates.lift();
    scaling.factors.set(factors);
    return ln;
  }

  private isWiderThan(width: number): boolean {
    const { size, missing } = this.candidates;
    return size > width * missing || missing > MOST_ROWS_PER_WIDTH * width;
  }

  /** Fills the tightest group. Gives the logarithm of 1 over the queen's probability. */
  private drawQueen(random: Random): number {
    const { candidates, scaling } = this;
    const choices = candidates.squaresIn(candidates.tightestGroup());
    if (choices.length === 0) return -Infinity;
    const chances = choices.map((square) => scaling.chanceOf(square));
    const total = chances.reduce((sum, chance) => sum + chance);
    const probabilityOf = (index: number): number =>
      ((1 - UNIFORM_SHARE) * chances[index]) / total + UNIFORM_SHARE / choices.length;
    let index = 0;
    for (let left = random.fraction(); index < choices.length - 1; index++) {
      if ((left -= probabilityOf(index)) < 0) break;
    }
    candidates.place(choices[index]);
    return -Math.log(probabilityOf(index));
  }

  private liveAmong(squares: Int32Array): Int32Array {
    const { isLive } = this.candidates;
    const live = new Int32Array(squares.length);
    let length = 0;
    for (let at = 0; at < squares.length; at++)
      if (isLive[squares[at]]) live[length++] = squares[at];
    return live.subarray(0, length);
  }
}

/**
 * Sinkhorn scaling for any rules. Each group has a factor, and the product of a square's factors
 * guesses its chance of a queen. A sweep scales the chances in a group that needs a queen to add up to
 * 1. Any other group's factor becomes its chance of staying empty.
 */
class Scaling {
  readonly factors: Float64Array;
  private readonly sums: Float64Array;

  constructor(private readonly candidates: Candidates) {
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
    const { groupsOf, width, firstGroup, rules } = this.candidates;
    for (let index = 0; index < width; index++) {
      sums.fill(0, firstGroup[index], firstGroup[index + 1]);
      for (let at = 0; at < squares.length; at++) {
        sums[groupsOf[squares[at] * width + index]] += this.chanceOf(squares[at]);
      }
      const { filled } = rules.partitions[index];
      for (let group = firstGroup[index]; group < firstGroup[index + 1]; group++) {
        if (sums[group] === 0) continue;
        const factor = factors[group] / (filled ? sums[group] : sums[group] + factors[group]);
        // Where there is no solution, factors run away to 0 and to infinity.
        factors[group] = Math.min(Math.max(factor, 1e-30), 1e30);
      }
    }
  }
}
