import type { Board, BoardLike, Square } from "@queenside/core";
import { flattenBoard, unflattenBoard } from "@queenside/core/board";
import type { StrategyName } from "./strategies.js";

export const MOST_WATCHED = 64;
export const NONE = -1;

const LIMIT = {
  most: MOST_WATCHED,
  operation: "Watching a search",
  instead: "Choose a smaller board.",
};

/** The column, the falling diagonal and the rising one: how far each shifts in one row. */
const SLOPES = [0, 1, -1];

/** What testing one square found, and how many checks that took. */
export interface Verdict {
  safe: boolean;
  /** The row of the first attacker found, or NONE. */
  attackerRow: number;
  checks: number;
}

/**
 * One node of a strategy's tree, changed in place by putting queens down and lifting them. The
 * board's own queens stand from the start, and their rows are skipped.
 *
 * A check is one look at memory: a square of the board, an entry of an array, or a row's count.
 */
export class SearchNode {
  readonly board: Required<Board>;
  readonly n: number;
  readonly strategy: StrategyName;
  /** Whether the strategy keeps the free squares of every row, and so never tries another. */
  readonly looksAhead: boolean;
  /** Whether the board's own queens attack each other or stand on blocked squares. */
  readonly isSpoilt: boolean = false;
  /** The queens that the search has placed, in order. */
  readonly path: Square[] = [];

  private readonly columnOfRow: Int32Array;
  private readonly blocked: Uint8Array;
  /** For each square, how many queens of other rows attack it, plus one if it is blocked. */
  private readonly bans: Uint16Array;
  private readonly freeInRow: Int32Array;

  constructor(board: BoardLike, strategy: StrategyName) {
    this.board = unflattenBoard(flattenBoard(board, LIMIT));
    const n = (this.n = this.board.n);
    this.strategy = strategy;
    this.looksAhead = strategy === "ahead" || strategy === "fewest";
    this.columnOfRow = new Int32Array(n).fill(NONE);
    this.blocked = new Uint8Array(n * n);
    this.bans = new Uint16Array(n * n);
    this.freeInRow = new Int32Array(n).fill(n);
    for (const [row, column] of this.board.blocked) {
      this.blocked[row * n + column] = 1;
      this.ban(row, column, 1);
    }
    for (const [row, column] of this.board.queens) {
      if (!this.isOpen(row) || !this.isFree(row, column)) this.isSpoilt = true;
      this.columnOfRow[row] = column;
      this.banAttacked(row, column, 1);
    }
  }

  put(row: number, column: number): void {
    this.path.push([row, column]);
    this.columnOfRow[row] = column;
    this.banAttacked(row, column, 1);
  }

  /** Lifts the last queen placed. */
  lift(): Square {
    const square = this.path.pop()!;
    this.columnOfRow[square[0]] = NONE;
    this.banAttacked(square[0], square[1], -1);
    return square;
  }

  isOpen(row: number): boolean {
    return this.columnOfRow[row] === NONE;
  }

  isFree(row: number, column: number): boolean {
    return this.bans[row * this.n + column] === 0;
  }

  isBlocked(row: number, column: number): boolean {
    return this.blocked[row * this.n + column] === 1;
  }

  queenOf(row: number): Square {
    return [row, this.columnOfRow[row]];
  }

  freeCount(row: number): number {
    return this.freeInRow[row];
  }

  isSolution(): boolean {
    return !this.isSpoilt && this.path.length + this.board.queens.length === this.n;
  }

  /** The first open row with no free square, if the strategy would notice it. */
  deadRow(): number {
    if (!this.looksAhead) return NONE;
    return this.freeInRow.findIndex((free, row) => free === 0 && this.isOpen(row));
  }

  /** The row that the strategy fills next. Ties go to the top. */
  nextRow(): number {
    let best = this.columnOfRow.indexOf(NONE);
    if (this.strategy !== "fewest") return best;
    for (let row = best + 1; row < this.n; row++) {
      if (this.isOpen(row) && this.freeInRow[row] < this.freeInRow[best]) best = row;
    }
    return best;
  }

  /** The squares that lead to this node's children. */
  moves(): Square[] {
    if (this.isSpoilt || this.isSolution() || this.deadRow() !== NONE) return [];
    const row = this.nextRow();
    const moves: Square[] = [];
    for (let column = 0; column < this.n; column++) {
      if (this.isFree(row, column)) moves.push([row, column]);
    }
    return moves;
  }

  /** Tests a square as the strategy's code would. */
  test(row: number, column: number): Verdict {
    if (this.looksAhead || this.isBlocked(row, column)) {
      return { safe: this.isFree(row, column), attackerRow: NONE, checks: 1 };
    }
    return this.strategy === "scan" ? this.scanBoard(row, column) : this.askArrays(row, column);
  }

  /** The checks that the last queen cost: the squares that she rules out in the open rows. */
  placingChecks(): number {
    if (!this.looksAhead) return 0;
    const [row, column] = this.path[this.path.length - 1];
    let checks = 0;
    for (let other = 0; other < this.n; other++) {
      if (!this.isOpen(other)) continue;
      for (const slope of SLOPES) if (this.isOnBoard(column + slope * (other - row))) checks++;
    }
    return checks;
  }

  /** The checks that choosing a row costs: one for each open row's count. */
  choosingChecks(): number {
    return this.n - this.board.queens.length - this.path.length;
  }

  /** Looks at up to three squares in each filled row, from the top, until one holds a queen. */
  private scanBoard(row: number, column: number): Verdict {
    let checks = 0;
    for (let other = 0; other < this.n; other++) {
      if (this.isOpen(other)) continue;
      for (const slope of SLOPES) {
        const seen = column + slope * (other - row);
        if (!this.isOnBoard(seen)) continue;
        checks++;
        if (this.columnOfRow[other] === seen) return { safe: false, attackerRow: other, checks };
      }
    }
    return { safe: true, attackerRow: NONE, checks };
  }

  /** Asks about the column and then each diagonal, until one is in use. */
  private askArrays(row: number, column: number): Verdict {
    const lines = this.isFree(row, column) ? 0 : SLOPES.length;
    for (let line = 0; line < lines; line++) {
      for (let other = 0; other < this.n; other++) {
        const seen = column + SLOPES[line] * (other - row);
        if (seen !== NONE && this.columnOfRow[other] === seen) {
          return { safe: false, attackerRow: other, checks: line + 1 };
        }
      }
    }
    return { safe: true, attackerRow: NONE, checks: SLOPES.length };
  }

  private banAttacked(row: number, column: number, change: 1 | -1): void {
    for (let other = 0; other < this.n; other++) {
      if (other === row) continue;
      for (const slope of SLOPES) {
        const attacked = column + slope * (other - row);
        if (this.isOnBoard(attacked)) this.ban(other, attacked, change);
      }
    }
  }

  private ban(row: number, column: number, change: 1 | -1): void {
    const wasFree = this.isFree(row, column);
    this.bans[row * this.n + column] += change;
    if (wasFree || this.isFree(row, column)) this.freeInRow[row] -= change;
  }

  private isOnBoard(column: number): boolean {
    return column >= 0 && column < this.n;
  }
}
