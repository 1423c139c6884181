import type { BoardInput, Square } from "../board/board.js";
import { flattenBoard, unflattenBoard } from "../board/flat-board.js";
import type { SizeLimit } from "../board/size.js";
import { rulesOf } from "../rules/rules-of.js";
import { AttackLists } from "./attack-lists.js";

const STEPPED: SizeLimit = {
  most: 256,
  operation: "Following a search step by step",
  instead: "Choose a smaller board, or use solve or estimate.",
};

const EMPTY = -1;

/**
 * A board that a search changes in place, by placing queens and lifting them. It knows which
 * squares are still free. The board's own queens stand from the start, and never move.
 */
export class Placement {
  /** The board that the search starts from. */
  readonly board: ReturnType<typeof unflattenBoard>;
  /** What attacks what. */
  readonly attacks: AttackLists;
  /** Whether the board's own queens attack each other or stand on blocked squares. */
  readonly hasConflict: boolean = false;
  /** The queens that the search has placed, in order. */
  readonly path: Square[] = [];

  private readonly n: number;
  private readonly columnOfRow: Int32Array;
  private readonly blocked: Uint8Array;
  /** For each square, the reasons against it: queens of other rows, a block, an exclusion. */
  private readonly bans: Uint16Array;
  private readonly freeInRow: Int32Array;

  /** Throws a QueensideError for a bad board, or one above n = 256. */
  constructor(board: BoardInput) {
    const flat = flattenBoard(board, STEPPED);
    const n = (this.n = flat.n);
    this.board = unflattenBoard(flat);
    this.attacks = new AttackLists(rulesOf(flat));
    this.columnOfRow = new Int32Array(n).fill(EMPTY);
    this.blocked = new Uint8Array(n * n);
    this.bans = new Uint16Array(n * n);
    this.freeInRow = new Int32Array(n).fill(n);
    for (const [row, column] of this.board.blocked) this.blocked[row * n + column] = 1;
    this.exclude(this.board.blocked);
    for (const queen of this.board.queens) {
      if (!this.isOpen(queen[0]) || !this.isFree(queen)) this.hasConflict = true;
      this.place(queen);
    }
    this.path.length = 0;
  }

  /** How many rows have no queen. */
  get openRowCount(): number {
    return this.n - this.board.queens.length - this.path.length;
  }

  /** Puts a queen in a row that has none. */
  place(square: Square): void {
    this.path.push(square);
    this.columnOfRow[square[0]] = square[1];
    this.exclude(this.attacks.attackedBy(square));
  }

  /** Lifts the last queen placed. */
  lift(): Square {
    const square = this.path.pop()!;
    this.columnOfRow[square[0]] = EMPTY;
    this.allow(this.attacks.attackedBy(square));
    return square;
  }

  /** Keeps queens off some squares, until `allow` is given the same ones. */
  exclude(squares: readonly Square[]): void {
    const { n, bans, freeInRow } = this;
    for (const square of squares)
      if (bans[square[0] * n + square[1]]++ === 0) freeInRow[square[0]]--;
  }

  /** Undoes an `exclude`. */
  allow(squares: readonly Square[]): void {
    const { n, bans, freeInRow } = this;
    for (const square of squares)
      if (--bans[square[0] * n + square[1]] === 0) freeInRow[square[0]]++;
  }

  /** Whether a row has no queen. */
  isOpen(row: number): boolean {
    return this.columnOfRow[row] === EMPTY;
  }

  /** The first row with no queen, or -1. */
  topOpenRow(): number {
    return this.columnOfRow.indexOf(EMPTY);
  }

  /** Whether a queen stands on a square. */
  hasQueen(square: Square): boolean {
    return this.columnOfRow[square[0]] === square[1];
  }

  /** Whether the board blocks a square. */
  isBlocked(square: Square): boolean {
    return this.blocked[square[0] * this.n + square[1]] === 1;
  }

  /** Whether a square of an open row may take a queen. */
  isFree(square: Square): boolean {
    return this.bans[square[0] * this.n + square[1]] === 0;
  }

  /** How many squares of an open row are free. */
  freeCount(row: number): number {
    return this.freeInRow[row];
  }

  /** Whether every row has a queen. */
  isSolution(): boolean {
    return !this.hasConflict && this.openRowCount === 0;
  }
}
