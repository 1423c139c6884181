import type { Square } from "../board/board.js";
import { type FlatBoard, type Squares, hasSquare } from "../board/flat-board.js";
import { AttackMap, attackBetween } from "../rules/attacks.js";
import { rulesOf } from "../rules/rules-of.js";
import { Diagonals } from "./diagonals.js";
import { type Reason, queenIsBlocked, queensAttack } from "./reasons.js";
import { polyaReason } from "./toroidal.js";

const SAMPLED_ROWS = 16;

/**
 * A board cut down to its rows and columns without a queen, or the reason why its size or its own
 * queens rule out a solution. Under the classic rules it is a {@link Remainder}.
 */
export function openBoard(board: FlatBoard): OpenBoard | Reason {
  const bySize = polyaReason(board);
  if (bySize) return bySize;
  const { n, queens } = board;
  const blocked = new BlockedSquares(board);
  const lines = new Int32Array(n);
  for (let line = 0; line < n; line++) lines[line] = line;
  if (board.rules === "classic") {
    const whole = new Remainder(board, lines, lines, blocked, new Diagonals(n));
    const remainder = queens.rows.length === 0 ? whole : whole.after(queens.rows, queens.columns);
    if (remainder) return remainder;
  }
  // A classic board comes this far only to find the queen at fault.
  const attacks = new AttackMap(rulesOf(board));
  for (const [index, row] of queens.rows.entries()) {
    const column = queens.columns[index];
    if (blocked.has(row, column)) return queenIsBlocked(n, [row, column]);
    if (!attacks.isSafe(row, column)) return firstAttackOn([row, column], board);
    attacks.place(row, column);
  }
  const [rows, columns] = [queens.rows, queens.columns].map((taken) => without(lines, taken)!);
  return new OpenBoard(board, rows, columns, blocked, attacks);
}

/** What is left to fill of a board, under any rules. It is never changed. */
export class OpenBoard {
  constructor(
    readonly board: FlatBoard,
    /** The rows and the columns that have no queen, in ascending order. */
    readonly rows: Int32Array,
    readonly columns: Int32Array,
    readonly blocked: BlockedSquares,
    private readonly attacks: Pick<AttackMap, "isSafe">,
  ) {}

  /** How many queens are still to be placed. */
  get size(): number {
    return this.rows.length;
  }

  /** Whether a queen may stand where one of these rows meets one of these columns. */
  isFree(row: number, column: number): boolean {
    return this.attacks.isSafe(row, column) && !this.blocked.has(row, column);
  }

  freeColumnsOf(row: number): Int32Array {
    return this.columns.filter((column) => this.isFree(row, column));
  }
}

/**
 * An open board under the classic rules, for the fast paths. Its `board` stays the one that was
 * opened, whatever queens are added. A *completion* of it is an array with a column for each of `rows`.
 */
export class Remainder extends OpenBoard {
  constructor(
    board: FlatBoard,
    rows: Int32Array,
    columns: Int32Array,
    blocked: BlockedSquares,
    readonly diagonals: Diagonals,
  ) {
    super(board, rows, columns, blocked, diagonals);
  }

  /** A search passes its own copy of the diagonals, which holds its queens too. */
  override isFree(row: number, column: number, diagonals: Diagonals = this.diagonals): boolean {
    return diagonals.isSafe(row, column) && !this.blocked.has(row, column);
  }

  /** About how many squares are free, from a few rows. */
  guessFreeSquares(): number {
    const step = Math.ceil(this.size / SAMPLED_ROWS);
    let free = 0;
    for (let at = step >> 1; at < this.size; at += step)
      free += this.freeColumnsOf(this.rows[at]).length;
    return free * step;
  }

  /** As {@link after}, for a list of squares. */
  afterQueens(queens: readonly Square[]): Remainder | undefined {
    const rows = queens.map(([row]) => row);
    const columns = queens.map(([, column]) => column);
    return this.after(rows, columns);
  }

  /** What is left after more queens, or `undefined` if they cannot all stand here. */
  after(rows: ArrayLike<number>, columns: ArrayLike<number>): Remainder | undefined {
    const diagonals = this.diagonals.copy();
    for (let index = 0; index < rows.length; index++) {
      if (!this.isFree(rows[index], columns[index], diagonals)) return undefined;
      diagonals.toggle(rows[index], columns[index]);
    }
    const rowsLeft = without(this.rows, rows);
    const columnsLeft = without(this.columns, columns);
    if (!rowsLeft || !columnsLeft) return undefined;
    return new Remainder(this.board, rowsLeft, columnsLeft, this.blocked, diagonals);
  }
}

/** One of the board's other queens must attack this one. */
function firstAttackOn(queen: Square, board: FlatBoard): Reason {
  const { n, queens } = board;
  const rules = rulesOf(board);
  for (let index = 0; ; index++) {
    const other: Square = [queens.rows[index], queens.columns[index]];
    const kind = attackBetween(rules, other, queen);
    if (kind) return queensAttack(n, other, queen, kind);
  }
}

/** The board's `columns`: its own queens, and a completion of its remainder. */
export function fillBoard({ board, rows }: Remainder, completion: Int32Array): Int32Array {
  if (rows.length === board.n) return completion;
  const columns = new Int32Array(board.n);
  board.queens.rows.forEach((row, index) => (columns[row] = board.queens.columns[index]));
  rows.forEach((row, index) => (columns[row] = completion[index]));
  return columns;
}

/** Ascending `lines` less those `taken`, or `undefined` if one is taken twice or is not there. */
function without(lines: Int32Array, taken: ArrayLike<number>): Int32Array | undefined {
  if (taken.length > lines.length) return undefined;
  const isTaken = new Uint8Array((lines.at(-1) ?? 0) + 1);
  for (let index = 0; index < taken.length; index++) isTaken[taken[index]] = 1;
  const left = new Int32Array(lines.length - taken.length);
  let length = 0;
  for (let index = 0; index < lines.length; index++) {
    if (isTaken[lines[index]]) continue;
    if (length === left.length) return undefined;
    left[length++] = lines[index];
  }
  return left;
}

/** A bit for every square may cost this many times the memory of the list, and no more. */
const MOST_GROWTH = 4;
const BITS_PER_LISTED_SQUARE = 64;
const LARGEST_AS_BITS = 40_000;

/** Tells which squares are blocked: from a bit each where there are many, and else from the list. */
export class BlockedSquares {
  private readonly bits: Int32Array | undefined;

  constructor(private readonly board: FlatBoard) {
    const { n, blocked } = board;
    if (n > LARGEST_AS_BITS || n * n > MOST_GROWTH * BITS_PER_LISTED_SQUARE * blocked.rows.length)
      return;
    this.bits = bitsOf(n, blocked);
  }

  has(row: number, column: number): boolean {
    if (!this.bits) return hasSquare(this.board.blocked, row, column);
    const place = row * this.board.n + column;
    return ((this.bits[place >>> 5] >>> place) & 1) === 1;
  }
}

/** The squares come in reading order, so each word is gathered in a register and stored once. */
function bitsOf(n: number, { rows, columns }: Squares): Int32Array {
  const bits = new Int32Array(((n * n) >>> 5) + 1);
  let at = 0;
  let word = 0;
  for (let index = 0; index < rows.length; index++) {
    const place = Math.imul(rows[index], n) + columns[index];
    if (place >>> 5 !== at) {
      bits[at] = word;
      at = place >>> 5;
      word = 0;
    }
    word |= 1 << place;
  }
  bits[at] = word;
  return bits;
}
