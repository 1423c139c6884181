import type { FlatBoard } from "../board/flat-board.js";
import { complete } from "./complete.js";
import { LastRows, MOST_LAST_ROWS, STEPS_PER_PAUSE } from "./last-rows.js";
import { type Reason, type Refutation, explain } from "./reasons.js";
import { type Remainder, fillBoard } from "./remainder.js";
import type { Work } from "./work.js";

/**
 * Solutions, and between them, every few milliseconds, the steps taken as `Work` gives them. It
 * returns a reason when the board has no solution.
 */
export type Listing = Generator<number[] | number, Reason | void, void>;

/**
 * Walks a board's solutions in lexicographic order. Plain backtracking can spend hours below one bad
 * early queen, so above the last few rows a queen only stays if the board can still be completed.
 * The completion that shows it is kept as a witness, which answers for its own squares further down.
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
  *first(): Work<Int32Array | Refutation> {
    const outcome = yield* this.findWitness();
    if (!(outcome instanceof Int32Array)) return outcome;
    while (this.depth < this.root.size) yield* this.placeNext(-1);
    return this.chosen;
  }

  *solutions(): Listing {
    const outcome = yield* this.findWitness();
    if (!(outcome instanceof Int32Array)) return explain(this.board, outcome);
    const guidedRows = Math.max(0, this.root.size - MOST_LAST_ROWS);
    let after = -1;
    for (;;) {
      if (this.depth === guidedRows) {
        yield* this.fillLastRows();
      } else if (yield* this.placeNext(after)) {
        after = -1;
        continue;
      }
      if (this.depth === 0) return;
      after = this.chosen[--this.depth];
      this.witness = undefined;
    }
  }

  private *findWitness(): Work<Int32Array | Refutation> {
    const outcome = yield* complete(this.root, 0);
    if (outcome instanceof Int32Array) this.witness = outcome;
    return outcome;
  }

  /** Puts the next row's queen on the first column past `after` that leads to a solution. */
  private *placeNext(after: number): Work<boolean> {
    const remainder = this.remainderHere();
    const row = remainder.rows[0];
    for (const column of remainder.columns) {
      if (column <= after) continue;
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

  private *fillLastRows(): Listing {
    const remainder = this.remainderHere();
    const { rows, size } = remainder;
    const columns = Array.from(fillBoard(this.board, this.root.rows, this.chosen));
    if (size === 0) return yield columns;
    const lastRows = new LastRows(remainder);
    for (let state = lastRows.advance(); state !== "exhausted"; state = lastRows.advance()) {
      if (state === "paused") {
        yield STEPS_PER_PAUSE;
        continue;
      }
      for (let index = 0; index < size; index++) columns[rows[index]] = lastRows.completion[index];
      yield columns.slice();
    }
  }

  /** Made afresh from the root, so that memory does not grow with the depth. */
  private remainderHere(): Remainder {
    const { root, depth } = this;
    return root.after(root.rows.subarray(0, depth), this.chosen.subarray(0, depth)) as Remainder;
  }
}
