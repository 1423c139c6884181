import type { Random } from "../../base/random.js";
import { searchFor } from "../completion-search.js";
import type { FreeSquares } from "../free-squares.js";
import { openSearch } from "../kernel-search.js";
import type { Remainder } from "../open-board.js";
import type { Pausable } from "../pausable.js";
import { Beliefs, type Snapshot } from "./beliefs.js";

// All of these were tuned by the time to a solution, on sparse boards and on excluded diagonals.
const SWEEPS_PER_ROUND = 3;
/** Each round fills this share of the rows left. Twice as much begins to fail on the sparsest boards. */
const SHARE_PER_ROUND = 0.02;
/** Chance raises each row's best belief by up to this share, so that descents differ. */
const NOISE = 0.1;
/** Beliefs are poor once few solutions are left, so the search finishes from here. */
const ENDGAME_ROWS = 20;
const ENDGAME_STEPS = 4096;
/** Where that search finds nothing, queens are lifted until this many times the rows are open. */
const BACK_OFF = 1.25;

/** About how many memory reads a descent takes, for each free square and for each endgame step. */
const COST_PER_SQUARE = 64;
const COST_PER_STEP = 8;

/** A sort key is a score in its high bits and a square in its low ones. */
const KEY_RANGE = 2 ** 21;

export function descentCost({ count }: FreeSquares): number {
  return COST_PER_SQUARE * count + COST_PER_STEP * ENDGAME_STEPS;
}

/**
 * Decimation guided by belief propagation: place the queens that the beliefs are surest of, bring
 * the beliefs up to date, and go round again. It is fast where solutions are many and dead ends are
 * far more, and can never show that a board is impossible.
 */
export class Decimation {
  private readonly beliefs: Beliefs;
  private start: Snapshot | "dead end" | undefined;
  /** For each row: its likeliest square, and that square's odds. */
  private readonly best: Int32Array;
  private readonly bestOdds: Float64Array;
  private readonly keys: Float64Array;

  constructor(
    private readonly remainder: Remainder,
    squares: FreeSquares,
  ) {
    this.beliefs = new Beliefs(remainder, squares);
    this.best = new Int32Array(remainder.size);
    this.bestOdds = new Float64Array(remainder.size);
    this.keys = new Float64Array(remainder.size);
  }

  /** One try from the top. It depends on `random` alone, and not on earlier ones. */
  *descend(random: Random): Pausable<Int32Array | undefined> {
    const { beliefs } = this;
    this.start ??= (yield* beliefs.settle()) ? beliefs.save() : "dead end";
    if (this.start === "dead end") return undefined;
    beliefs.restore(this.start);
    for (let isAlive = true; isAlive && beliefs.rowsLeft > ENDGAME_ROWS;) {
      const { rowsLeft } = beliefs;
      beliefs.sweep(SWEEPS_PER_ROUND);
      this.findBestOfRows();
      this.placeSurest(Math.ceil(SHARE_PER_ROUND * rowsLeft), random);
      isAlive = beliefs.propagate();
      yield rowsLeft - beliefs.rowsLeft;
    }
    return yield* this.finish(random);
  }

  private findBestOfRows(): void {
    const { beliefs, best, bestOdds } = this;
    const { lines, odds } = beliefs.state;
    bestOdds.fill(0);
    for (let square = 0, count = beliefs.squaresLeft; square < count; square++) {
      const row = lines[4 * square];
      if (odds[square] <= bestOdds[row]) continue;
      bestOdds[row] = odds[square];
      best[row] = square;
    }
  }

  private placeSurest(howMany: number, random: Random): void {
    const { beliefs, best, bestOdds, keys } = this;
    let length = 0;
    for (let row = 0; row < best.length; row++) {
      if (bestOdds[row] === 0) continue;
      const score = (bestOdds[row] / (1 + bestOdds[row])) * (1 + NOISE * random.fraction());
      keys[length++] = Math.floor(score * KEY_RANGE) * KEY_RANGE + best[row];
    }
    for (const key of keys.subarray(0, length).sort().subarray(-howMany).reverse()) {
      if (!beliefs.isAttacked(key % KEY_RANGE)) beliefs.place(key % KEY_RANGE);
    }
  }

  /** Searches below the descent's last queens, and then below fewer and fewer of them. */
  private *finish(random: Random): Pausable<Int32Array | undefined> {
    const { beliefs, remainder } = this;
    let rows = Math.min(remainder.size, Math.max(ENDGAME_ROWS, beliefs.rowsLeft));
    for (let steps = ENDGAME_STEPS; steps > 0 && rows <= remainder.size;) {
      const queens = beliefs.queensUntil(rows);
      const rest = remainder.afterQueens(queens)!;
      const search = openSearch(rest, random);
      let outcome;
      try {
        outcome = yield* searchFor(search, steps);
        steps -= search.steps;
      } finally {
        search.close();
      }
      if (outcome instanceof Int32Array) {
        const columnOf = new Map(queens);
        rest.rows.forEach((row, index) => columnOf.set(row, outcome[index]));
        return remainder.rows.map((row) => columnOf.get(row) as number);
      }
      rows = Math.ceil(BACK_OFF * rows);
    }
    return undefined;
  }
}
