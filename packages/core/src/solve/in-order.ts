import { Random } from "../base/random.js";
import { type FlatBoard, flattenBoard, isEmptyBoard } from "../board/flat-board.js";
import { type MaskBoard, maskBoard, mostMasked } from "../search/mask-search.js";
import { complete } from "./complete.js";
import { OpenBoard } from "./general/open-board.js";
import { searchByRules } from "./general/solve.js";
import type { Pausable } from "./pausable.js";
import { type Reason, explain } from "./reasons.js";
import { Remainder, cutDown, fillBoard } from "./remainder.js";

/** A node of the walk with few rows left, whose solutions can be found in any order and sorted. */
export interface Subtree extends MaskBoard {
  /** One of its solutions. The others differ from it only in `rows`. */
  readonly witness: Int32Array;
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
    const outcome = yield* anySolution(this.board, !isEmptyBoard(this.board));
    if (!(outcome instanceof Int32Array)) return outcome;
    this.witness = outcome;
    while (this.settled < this.board.n) yield* this.placeNext(-1);
    return this.witness;
  }

  /** The subtrees that have solutions, and between them the steps taken. Else why there is none. */
  *subtrees(mostRows: () => number): Generator<Subtree | number, Reason | void, void> {
    const outcome = yield* anySolution(this.board, !isEmptyBoard(this.board));
    if (!(outcome instanceof Int32Array)) return outcome;
    this.witness = outcome;
    for (let after = -1; ;) {
      const open = this.board.n - this.settled;
      if (after < 0 && (open === 0 || open <= Math.min(mostRows(), mostMasked()))) {
        yield { ...maskBoard(this.openLines()), witness: this.witness };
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
  private openLines(): Remainder | OpenBoard {
    return open(withQueens(this.board, this.columns)) as Remainder | OpenBoard;
  }
}

export function withQueens(board: FlatBoard, columns: Int32Array): FlatBoard {
  return { ...board, queens: flattenBoard(columns).queens };
}

function open(board: FlatBoard): Remainder | OpenBoard | Reason {
  return board.rules === "classic" ? cutDown(board) : OpenBoard.of(board);
}

function* anySolution(board: FlatBoard, weighs: boolean): Pausable<Int32Array | Reason> {
  const lines = open(board);
  if (lines instanceof OpenBoard) return yield* searchByRules(lines, new Random(0));
  if (!(lines instanceof Remainder)) return lines;
  const outcome = yield* complete(lines, 0, { weighs });
  return outcome instanceof Int32Array
    ? fillBoard(board, lines.rows, outcome)
    : explain(board, outcome);
}
