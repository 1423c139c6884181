import type { Square } from "../../board/board.js";
import type { FlatBoard } from "../../board/flat-board.js";
import { attackBetween } from "../../rules/attacks.js";
import { rulesOf } from "../../rules/rules-of.js";
import type { AttackKind, Rules } from "../../rules/rules.js";
import { BlockedSquares } from "../blocked-squares.js";
import { type Reason, queenIsBlocked, queensAttack } from "../reasons.js";
import { polyaReason } from "../toroidal.js";
import { SafeQueens } from "./safe-queens.js";

/** A board under any rules, with its own queens in place. It is never changed. */
export class OpenBoard {
  readonly board: FlatBoard;
  readonly rules: Rules;
  readonly queens: SafeQueens;
  /** The rows and the columns that have no queen, in ascending order. */
  readonly rows: Int32Array;
  readonly columns: Int32Array;
  private readonly blocked: BlockedSquares;

  private constructor(board: FlatBoard, rules: Rules, queens: SafeQueens, blocked: BlockedSquares) {
    this.board = board;
    this.rules = rules;
    this.queens = queens;
    this.blocked = blocked;
    [this.rows, this.columns] = [0, 1].map((partition) => {
      const lines = new Int32Array(board.n - board.queens.rows.length);
      for (let line = 0, length = 0; line < board.n; line++) {
        if (!queens.holds(partition, line)) lines[length++] = line;
      }
      return lines;
    });
  }

  /** Opens a board, or gives the reason why its size or its own queens rule out a solution. */
  static of(board: FlatBoard): OpenBoard | Reason {
    const bySize = polyaReason(board);
    if (bySize) return bySize;
    const rules = rulesOf(board);
    const queens = new SafeQueens(rules);
    const blocked = new BlockedSquares(board);
    for (const [index, row] of board.queens.rows.entries()) {
      const queen: Square = [row, board.queens.columns[index]];
      if (blocked.has(...queen)) return queenIsBlocked(board.n, queen);
      const otherRow = queens.attackerOf(...queen);
      if (otherRow >= 0) {
        const other: Square = [otherRow, queens.columns[otherRow]];
        return queensAttack(
          rules.n,
          other,
          queen,
          attackBetween(rules, other, queen) as AttackKind,
        );
      }
      queens.place(...queen);
    }
    return new OpenBoard(board, rules, queens, blocked);
  }

  /** How many queens are still to be placed. */
  get size(): number {
    return this.rows.length;
  }

  /** Whether a square is neither blocked nor attacked by one of the board's queens. */
  isFree(row: number, column: number): boolean {
    return this.queens.isSafe(row, column) && !this.isBlocked(row, column);
  }

  isBlocked(row: number, column: number): boolean {
    return this.blocked.has(row, column);
  }

  freeColumnsOf(row: number): Int32Array {
    return this.columns.filter((column) => this.isFree(row, column));
  }
}
