import type { Square } from "../../board/board.js";
import type { FlatBoard } from "../../board/flat-board.js";
import { AttackMap, attackBetween } from "../../rules/attacks.js";
import { rulesOf } from "../../rules/rules-of.js";
import type { Rules } from "../../rules/rules.js";
import { BlockedSquares } from "../blocked-squares.js";
import { type Reason, queenIsBlocked, queensAttack } from "../reasons.js";
import { polyaReason } from "../toroidal.js";

/** A board under any rules, with its own queens in place. It is never changed. */
export class OpenBoard {
  readonly board: FlatBoard;
  readonly rules: Rules;
  readonly queens: AttackMap;
  /** The rows and the columns that have no queen, in ascending order. */
  readonly rows: Int32Array;
  readonly columns: Int32Array;
  private readonly blocked: BlockedSquares;

  private constructor(board: FlatBoard, rules: Rules, queens: AttackMap, blocked: BlockedSquares) {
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
    const queens = new AttackMap(rules);
    const blocked = new BlockedSquares(board);
    for (const [index, row] of board.queens.rows.entries()) {
      const column = board.queens.columns[index];
      if (blocked.has(row, column)) return queenIsBlocked(board.n, [row, column]);
      if (!queens.isSafe(row, column)) return firstAttackOn([row, column], board, rules);
      queens.place(row, column);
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

/** One of the board's other queens must attack this one. */
function firstAttackOn(queen: Square, { n, queens }: FlatBoard, rules: Rules): Reason {
  for (let index = 0; ; index++) {
    const other: Square = [queens.rows[index], queens.columns[index]];
    const kind = attackBetween(rules, other, queen);
    if (kind) return queensAttack(n, other, queen, kind);
  }
}
