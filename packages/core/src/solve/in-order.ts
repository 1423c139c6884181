import { Random } from "../base/random.js";
import { type FlatBoard, flattenBoard, isEmptyBoard } from "../board/flat-board.js";
import { type MaskBoard, maskBoard } from "../search/mask-search.js";
import { complete } from "./complete.js";
import { searchByRules } from "./general/solve.js";
import { OpenBoard, Remainder, fillBoard, openBoard } from "./open-board.js";
import type { Pausable } from "./pausable.js";
import { type Reason, explain } from "./reasons.js";

/** A node of the walk with few rows left, whose solutions can be found in any order and sorted. */
export interface Subtree extends MaskBoard {
  /** The column of each row's queen so far, or -1. */
  readonly placed: Int32Array;
}

/**
 * Walks a board in lexicographic order, under any rules. Plain backtracking can spend hours below one
 * bad early queen, so a queen only stays if the board can still be completed. The solution that shows
 * it is kept as a witness, which answers for its own squares further down.
 */
export class OrderedWalk {
  private readonly board: FlatBoard;
  /** The board's own queens and the walk's, with -1 for an open row. */
  private readonly columns: Int32Array;
  private readonly filledRows: number[] = [];
  private witness: Int32Array = new Int32Array();

  constructor(board: FlatBoard) {
    this.board = board;
    this.columns = new Int32Array(board.n).fill(-1);
    board.queens.rows.forEach((row, index) => (this.columns[row] = board.queens.columns[index]));
  }

  /** How many rows have a queen. */
  get settled(): number {
    return this.board.queens.rows.length + this.filledRows.length;
  }

  /** The first solution, or why there is none. */
  *first(): Pausable<Int32Array | Reason> {
    const subtrees = this.subtrees(() => 0);
    for (;;) {
      const { done, value } = subtrees.next();
      if (typeof value === "number") yield value;
      else return done ? (value as Reason) : value.placed;
    }
  }

  /** Subtrees of up to so many rows, and between them the steps taken. Else why there is no solution. */
  *subtrees(mostRows: () => number): Generator<Subtree | number, Reason | void, void> {
    const outcome = yield* anySolution(this.board, !isEmptyBoard(this.board));
    if (!(outcome instanceof Int32Array)) return outcome;
    this.witness = outcome;
    for (let after = -1; ;) {
      if (after < 0 && this.board.n - this.settled <= mostRows()) {
        yield { ...maskBoard(this.openLines()), placed: this.columns.slice() };
      } else if (yield* this.placeNext(after)) {
        after = -1;
        continue;
      }
      const row = this.filledRows.pop();
      if (row === undefined) return;
      after = this.columns[row];
      this.columns[row] = -1;
    }
  }

  /** Puts the next row's queen on the first column past `after` that leads to a solution. */
  private *placeNext(after: number): Pausable<boolean> {
    const lines = this.openLines();
    const row = lines.rows[0];
    yield 0;
    for (const column of lines.freeColumnsOf(row)) {
      if (column <= after) continue;
      this.columns[row] = column;
      if (this.witness[row] !== column) {
        const outcome = yield* anySolution(withQueens(this.board, this.columns), false);
        if (!(outcome instanceof Int32Array)) continue;
        this.witness = outcome;
      }
      this.filledRows.push(row);
      return true;
    }
    this.columns[row] = -1;
    return false;
  }

  /** Made afresh, so that memory does not grow with the depth. */
  private openLines(): OpenBoard {
    return openBoard(withQueens(this.board, this.columns)) as OpenBoard;
  }
}

export function withQueens(board: FlatBoard, columns: Int32Array): FlatBoard {
  return { ...board, queens: flattenBoard(columns).queens };
}

function* anySolution(board: FlatBoard, weighs: boolean): Pausable<Int32Array | Reason> {
  const open = openBoard(board);
  if (!(open instanceof OpenBoard)) return open;
  if (!(open instanceof Remainder)) return yield* searchByRules(open, new Random(0));
  const outcome = yield* complete(open, 0, { weighs });
  return outcome instanceof Int32Array ? fillBoard(open, outcome) : explain(board, outcome);
}
