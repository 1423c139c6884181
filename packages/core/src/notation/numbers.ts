// Flat lists of numbers and of squares, and what their values show.
import { withCommas } from "../base/errors.js";
import { ANY_BOARD } from "../board/size.js";
import { ParseError } from "./reading.js";

/** In a list of columns, a row with no queen. */
export const NO_QUEEN = -1;
/** Squares that have to be pairs take about 80 bytes each. */
export const MOST_PAIRS = 5_000_000;
/** Smaller maps cannot be told from words without being announced. */
export const SMALLEST_MAP = 4;
const JUMP_TO_THE_LIMIT = 1 << 20;
const CHESSBOARD = 8;

export function tooManyPairs(line: number): ParseError {
  return tooMany(line, MOST_PAIRS, "blocked squares, or queens if two share a row");
}

function tooMany(line: number | undefined, most: number, things: string): ParseError {
  const cause = `A board may have up to ${withCommas(most)} ${things}, and this one has more.`;
  return new ParseError("limit-exceeded", line, cause);
}

/** A growing flat array, with at most one entry for each row of the largest board. */
export class IntList {
  length = 0;
  private room = new Int32Array(16);

  get values(): Int32Array {
    const { room, length } = this;
    return length < JUMP_TO_THE_LIMIT ? room.slice(0, length) : room.subarray(0, length);
  }

  at(index: number): number {
    return this.room[index];
  }

  push(value: number): void {
    if (this.length === this.room.length) this.grow();
    this.room[this.length++] = value;
  }

  /** Pages cost nothing until they are written, whereas doubling would leave copies about. */
  private grow(): void {
    const { length } = this;
    if (length === ANY_BOARD.most) throw tooMany(undefined, length, "rows or queens");
    const larger = new Int32Array(length < JUMP_TO_THE_LIMIT ? 4 * length : ANY_BOARD.most);
    larger.set(this.room);
    this.room = larger;
  }
}

/** Squares as they were written, each with its line for the sake of messages. */
export class SquareList {
  rows = new IntList();
  columns = new IntList();
  readonly lines = new IntList();

  get length(): number {
    return this.rows.length;
  }

  add(row: number, column: number, line: number): void {
    this.rows.push(row);
    this.columns.push(column);
    this.lines.push(line);
  }

  /** Squares from their rows and their columns. */
  static zip(rows: ArrayLike<number>, columns: ArrayLike<number>, line: number): SquareList {
    const squares = new SquareList();
    for (let at = 0; at < rows.length; at++) squares.add(rows[at], columns[at], line);
    return squares;
  }

  /** Whether k squares take each of the first k rows and columns. */
  fillsItsSquare(): boolean {
    const [rows, columns] = [this.rows.values, this.columns.values];
    return [rows, columns].every((side) => isPermutation(side, rows.includes(0) ? 0 : 1));
  }

  addAll(other: SquareList): void {
    other.forEach((row, column, line) => this.add(row, column, line));
  }

  forEach(visit: (row: number, column: number, line: number) => void): void {
    const { rows, columns, lines } = this;
    for (let at = 0; at < rows.length; at++) visit(rows.at(at), columns.at(at), lines.at(at));
  }
}

/** Whether the numbers could be a board's columns. */
export function fitsItsLength(numbers: Int32Array): boolean {
  return numbers.every((value) => value >= NO_QUEEN && value <= numbers.length);
}

/** Whether the numbers take each column once, counting from 0 or from 1. */
export function isArrangement(numbers: Int32Array): boolean {
  return isPermutation(numbers, numbers.includes(0) ? 0 : 1);
}

function isPermutation(numbers: Int32Array, base: number): boolean {
  const seen = new Uint8Array(numbers.length);
  return numbers.every((value) => value >= base && seen[value - base]++ === 0);
}

/** Whether the numbers never go down, as row numbers do and the columns of an answer do not. */
export function isSorted(numbers: Int32Array): boolean {
  return numbers.every((value, index) => index === 0 || value >= numbers[index - 1]);
}

/** The size that chess names stand for when nothing else gives one. Both count from 0. */
export function impliedChessSize(ranks: Int32Array, files: Int32Array): number | undefined {
  if (isPermutation(ranks, 0) && isPermutation(files, 0)) return ranks.length;
  const fits = (position: number): boolean => position < CHESSBOARD;
  return ranks.every(fits) && files.every(fits) ? CHESSBOARD : undefined;
}
