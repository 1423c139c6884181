import { bitCount, lowBits, lowestBitIndex } from "../../base/bits.js";
import type { FlatBoard } from "../../board/flat-board.js";
import { DEAD_ROW, OPEN_ROW, givenColumns } from "../given-queens.js";
import { type Chooser, chooseChild } from "../../search/random-path.js";

/**
 * The fast path for the classic rules: random paths with a bit for each line in use, at any size.
 *
 *     taken: | columns | falling diagonals | rising diagonals |   each part starts on a word
 *     square (r, c):  c      c - r + n - 1        r + c
 *
 * Along a row all three numbers rise with c, so 32 squares are tested at once.
 */
export class MaskPath {
  /** After a walk: for each row reached, how many squares were safe, and the one chosen. */
  readonly choices: Int32Array;
  readonly chosen: Int32Array;
  private readonly words: number;
  private readonly fallingAt: number;
  private readonly risingAt: number;
  private readonly takenAtFirst: Int32Array;
  private readonly taken: Int32Array;
  private readonly safe: Int32Array;
  private readonly givenColumn: Int32Array;
  /** Row r's blocked squares are those from blockedFrom[r] up to blockedFrom[r + 1]. */
  private readonly blockedFrom: Int32Array;

  constructor(private readonly board: FlatBoard) {
    const { n, queens, blocked } = board;
    this.words = Math.ceil(n / 32);
    this.fallingAt = 32 * this.words + n - 1;
    this.risingAt = 32 * 3 * this.words;
    this.choices = new Int32Array(n);
    this.chosen = new Int32Array(n);
    this.safe = new Int32Array(this.words);
    this.taken = new Int32Array(5 * this.words + 1);
    if (n % 32 > 0) this.taken[this.words - 1] = ~lowBits(n % 32);
    queens.rows.forEach((row, index) => this.take(row, queens.columns[index]));
    this.takenAtFirst = this.taken.slice();
    this.givenColumn = givenColumns(board);
    this.blockedFrom = new Int32Array(n + 1);
    for (const row of blocked.rows) this.blockedFrom[row + 1]++;
    for (let row = 0; row < n; row++) this.blockedFrom[row + 1] += this.blockedFrom[row];
  }

  /** Walks one path, and returns its depth: n for a solution. */
  walk(chooser: Chooser, onRow?: (safeColumns: number[]) => void): number {
    const { taken, takenAtFirst, choices, chosen, givenColumn } = this;
    for (let word = 0; word < taken.length; word++) taken[word] = takenAtFirst[word];
    for (let row = 0; row < this.board.n; row++) {
      const given = givenColumn[row];
      if (given === OPEN_ROW) {
        const count = (choices[row] = this.findSafe(row));
        onRow?.(Array.from({ length: count }, (_, rank) => this.safeColumn(rank)));
        if (count === 0) return row;
        this.take(row, (chosen[row] = this.safeColumn(chooseChild(chooser, count))));
      } else {
        onRow?.(given === DEAD_ROW ? [] : [given]);
        if (given === DEAD_ROW) return row;
        choices[row] = 1;
        chosen[row] = given;
      }
    }
    return this.board.n;
  }

  /** Fills `safe` with the row's safe squares, and counts them. */
  private findSafe(row: number): number {
    const { taken, safe, blockedFrom } = this;
    let count = 0;
    for (let word = 0; word < this.words; word++) {
      const falling = bitsFrom(taken, this.fallingAt - row + 32 * word);
      const rising = bitsFrom(taken, this.risingAt + row + 32 * word);
      count += bitCount((safe[word] = ~(taken[word] | falling | rising)));
    }
    for (let index = blockedFrom[row]; index < blockedFrom[row + 1]; index++) {
      const column = this.board.blocked.columns[index];
      count -= (safe[column >> 5] >>> column) & 1;
      safe[column >> 5] &= ~(1 << column);
    }
    return count;
  }

  /** The safe square with `rank` others to its left. */
  private safeColumn(rank: number): number {
    const { safe } = this;
    let word = 0;
    for (let count; word < this.words - 1 && rank >= (count = bitCount(safe[word])); word++) {
      rank -= count;
    }
    let bits = safe[word];
    for (; rank > 0; rank--) bits &= bits - 1;
    return 32 * word + lowestBitIndex(bits);
  }

  private take(row: number, column: number): void {
    setBit(this.taken, column);
    setBit(this.taken, this.fallingAt - row + column);
    setBit(this.taken, this.risingAt + row + column);
  }
}

function setBit(words: Int32Array, bit: number): void {
  words[bit >> 5] |= 1 << bit;
}

/** The 32 bits from `bit` up. Shifts count modulo 32, so the upper word moves in two steps. */
function bitsFrom(words: Int32Array, bit: number): number {
  return (words[bit >> 5] >>> bit) | ((words[(bit >> 5) + 1] << 1) << ~bit);
}
