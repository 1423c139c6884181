import type { Random } from "../../base/random.js";
import type { Endgame } from "./engine.js";
import type { Schedule } from "./schedule.js";

/** Bounds the change of units between boards, which only steers, to keep the sums finite. */
const MOST_LN_RATIO = 100;

/**
 * Runs the endgames of one replicate. Each board that reaches it adds its share to every level's
 * budget of nodes, which goes to the children of most promise among all the boards so far.
 *
 * A level's rate depends only on the levels above it, never on its own random offset. So a child's
 * chance to be kept is exactly what its weight is divided by, and the sum stays unbiased.
 */
export class Thinning {
  /** Whether this replicate has kept every node so far. */
  keptAll = true;
  private readonly endgame: Endgame;
  private readonly schedule: Schedule;
  /** For each number of rows left. Promise is counted in units of the latest board's weight. */
  private readonly offsets: Float64Array;
  private readonly promiseSoFar: Float64Array;
  private readonly childrenSoFar: Float64Array;
  private boards = 0;
  private lnUnit = 0;

  constructor(endgame: Endgame, schedule: Schedule) {
    this.endgame = endgame;
    this.schedule = schedule;
    this.offsets = new Float64Array(schedule.endgameRows);
    this.promiseSoFar = new Float64Array(schedule.endgameRows);
    this.childrenSoFar = new Float64Array(schedule.endgameRows);
  }

  beginReplicate(random: Random): void {
    for (let rows = 0; rows < this.offsets.length; rows++) {
      this.offsets[rows] = random.fraction();
      this.promiseSoFar[rows] = this.childrenSoFar[rows] = 0;
    }
    this.boards = 0;
    this.keptAll = true;
  }

  /** Estimates the completions of the bulk's board, which has the given weight in the replicate. */
  completions(lnWeight: number): number {
    const { endgame, offsets, promiseSoFar, childrenSoFar } = this;
    const { endgameRows, widths, mostKept } = this.schedule;
    if (!endgame.beginEndgame(endgameRows)) return 0;
    if (endgameRows <= 1) return 1;
    this.changeUnit(lnWeight);
    this.boards++;
    for (let rows = endgameRows - 1; rows > 1; rows--) {
      const promise = endgame.expand(rows);
      if (promise === 0) return 0;
      const children = endgame.childCount();
      const budget = this.boards * widths[rows];
      promiseSoFar[rows] += promise;
      childrenSoFar[rows] += children;
      const wanted = childrenSoFar[rows] <= budget ? Infinity : budget / promiseSoFar[rows];
      const affordable = children < mostKept ? Infinity : (mostKept - 1) / promise;
      this.keptAll &&= Math.min(wanted, affordable) === Infinity;
      offsets[rows] = endgame.thin(Math.min(wanted, affordable), offsets[rows]);
    }
    // A living node with one row left has one solution and a score of 1.
    return endgame.expand(1);
  }

  private changeUnit(lnUnit: number): void {
    const lnRatio = Math.max(-MOST_LN_RATIO, Math.min(MOST_LN_RATIO, this.lnUnit - lnUnit));
    const ratio = Math.exp(lnRatio);
    const { promiseSoFar } = this;
    for (let rows = 0; rows < promiseSoFar.length; rows++) promiseSoFar[rows] *= ratio;
    this.lnUnit = lnUnit;
  }
}
