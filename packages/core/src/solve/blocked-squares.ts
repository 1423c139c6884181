import { type FlatBoard, type Squares, hasSquare } from "../board/flat-board.js";

/** A bit for every square may cost this many times the memory of the list, and no more. */
const MOST_GROWTH = 4;
const BITS_PER_LISTED_SQUARE = 64;
const LARGEST_AS_BITS = 40_000;

/** Tells which squares are blocked: from a bit each where there are many, and else from the list. */
export class BlockedSquares {
  private readonly board: FlatBoard;
  private readonly bits: Int32Array | undefined;

  constructor(board: FlatBoard) {
    const { n, blocked } = board;
    this.board = board;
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
