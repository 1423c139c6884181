import { type FlatBoard, isEmptyBoard } from "../board/flat-board.js";
import { compareSolutions } from "../rules/symmetry.js";
import { complete } from "./complete.js";
import { openSearch } from "./open-search.js";
import { type Reason, type Refutation, explain } from "./reasons.js";
import { type Remainder, fillBoard } from "./remainder.js";
import { LARGEST_SMALL_WALK, STEPS_PER_PAUSE, SmallWalk } from "./small-walk.js";
import type { Pausable } from "./pausable.js";

/**
 * Solutions, and between them, every few milliseconds, the steps taken as `Work` gives them. It
 * returns a reason when the board has no solution.
 */
export type Listing = Generator<number[] | number, Reason | void, void>;

const MOST_ROWS_GATHERED = 20;
/** These bound the memory of a walk, and the wait for a solution that is known to be there. */
const MOST_GATHERED = 4096;
const MOST_GATHERING_STEPS = 1 << 18;
const GATHERED_PER_SLICE = 64;

/**
 * Walks a board's solutions in lexicographic order. Plain backtracking can spend hours below one bad
 * early queen, so a queen only stays if the board can still be completed. The completion that shows
 * it is kept as a witness, which answers for its own squares further down. Once few completions are
 * left, they are found in the search's own order, which is far quicker, and then sorted.
 */
export class OrderedWalk {
  /** How many of the free rows, from the top, have their queen. */
  depth = 0;
  private readonly board: FlatBoard;
  private readonly root: Remainder;
  private readonly chosen: Int32Array;
  /** A completion of the root that agrees with the queens above `depth`, if one is known. */
  private witness: Int32Array | undefined;

  constructor(board: FlatBoard, root: Remainder) {
    this.board = board;
    this.root = root;
    this.chosen = new Int32Array(root.size);
  }

  /** The first completion of the root, or why there is none. */
  *first(): Pausable<Int32Array | Refutation> {
    const outcome = yield* this.findWitness();
    if (!(outcome instanceof Int32Array)) return outcome;
    while (this.depth < this.root.size) yield* this.placeNext(-1);
    return this.chosen;
  }

  *solutions(): Listing {
    const outcome = yield* this.findWitness();
    if (!(outcome instanceof Int32Array)) return explain(this.board, outcome);
    const { size } = this.root;
    return yield* size > 0 && size <= LARGEST_SMALL_WALK ? this.backtrack() : this.walkGuided();
  }

  private *backtrack(): Listing {
    const walk = new SmallWalk(this.root);
    const columns = this.columnsSoFar();
    for (let state = walk.advance(); state !== "exhausted"; state = walk.advance()) {
      yield state === "found" ? filled(columns, this.root.rows, walk.completion) : STEPS_PER_PAUSE;
    }
  }

  private *walkGuided(): Listing {
    let mostGathered = MOST_ROWS_GATHERED;
    let after = -1;
    for (;;) {
      if (after < 0 && this.root.size - this.depth <= mostGathered) {
        const remainder = this.remainderHere();
        const completions = yield* gather(remainder);
        if (!completions) {
          mostGathered = remainder.size - 1;
          continue;
        }
        const columns = this.columnsSoFar();
        for (const completion of completions) yield filled(columns, remainder.rows, completion);
      } else if (yield* this.placeNext(after)) {
        after = -1;
        continue;
      }
      if (this.depth === 0) return;
      after = this.chosen[--this.depth];
      this.witness = undefined;
    }
  }

  private *findWitness(): Pausable<Int32Array | Refutation> {
    const outcome = yield* complete(this.root, 0, { weighs: !isEmptyBoard(this.board) });
    if (outcome instanceof Int32Array) this.witness = outcome;
    return outcome;
  }

  /** Puts the next row's queen on the first column past `after` that leads to a solution. */
  private *placeNext(after: number): Pausable<boolean> {
    const remainder = this.remainderHere();
    const row = remainder.rows[0];
    yield 0;
    for (const column of remainder.columns) {
      if (column <= after || !remainder.isFree(row, column)) continue;
      if (this.witness?.[this.depth] !== column) {
        const rest = remainder.after([row], [column]);
        const outcome = rest && (yield* complete(rest, 0));
        if (!(outcome instanceof Int32Array)) continue;
        this.witness = new Int32Array(this.root.size);
        this.witness.set(outcome, this.depth + 1);
      }
      this.chosen[this.depth++] = column;
      return true;
    }
    return false;
  }

  private columnsSoFar(): number[] {
    return Array.from(fillBoard(this.board, this.root.rows, this.chosen));
  }

  /** Made afresh from the root, so that memory does not grow with the depth. */
  private remainderHere(): Remainder {
    const { root, depth } = this;
    return root.after(root.rows.subarray(0, depth), this.chosen.subarray(0, depth)) as Remainder;
  }
}

function filled(columns: number[], rows: Int32Array, completion: ArrayLike<number>): number[] {
  const solution = columns.slice();
  for (let index = 0; index < rows.length; index++) solution[rows[index]] = completion[index];
  return solution;
}

/** All the completions in order, or `undefined` if they are too many or too slow to find. */
function* gather(remainder: Remainder): Pausable<number[][] | undefined> {
  const completions: number[][] = [];
  const search = openSearch(remainder);
  let reported = 0;
  try {
    while (completions.length < MOST_GATHERED && reported < MOST_GATHERING_STEPS) {
      const state = search.advance(Infinity, true);
      if (state === "exhausted") return completions.sort(compareSolutions);
      if (state === "found") completions.push(search.completion());
      if (state === "found" && completions.length % GATHERED_PER_SLICE !== 0) continue;
      yield search.steps - reported;
      reported = search.steps;
    }
    return undefined;
  } finally {
    search.close();
  }
}
