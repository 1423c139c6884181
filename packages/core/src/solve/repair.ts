import type { Random } from "../base/random.js";
import type { Diagonals } from "./diagonals.js";
import type { Remainder } from "./open-board.js";
import { LOOKS_PER_SLICE, type Pausable } from "./pausable.js";

/** The greedy start leaves a row for later once it has tried this many columns. */
const MOST_GREEDY_TRIES = 1024;
/** Forcing a queen in lifts up to three others. Done too soon, it undoes what swaps have gained. */
const PATIENCE = 1 << 15;

/**
 * Local search in the manner of Sosič and Gu: a greedy random start, then swaps. It is the fast way
 * through a roomy board of any size, and can never show that a board is impossible.
 *
 * Each row always holds a column of its own. Its queen is either placed there, attacking none that
 * is placed, or waiting. Rows are known by their index in the remainder.
 */
export class Repair {
  /** Whole once `advance` has returned true. */
  readonly completion: Int32Array;
  private readonly diagonals: Diagonals;
  private readonly isPlaced: Uint8Array;
  /** May also hold rows that have been placed since. */
  private readonly waiting: number[] = [];
  private unshuffled: number;
  private started = 0;
  private cursor = 0;
  private triesWithoutGain = 0;
  /** Whether the last waiting row should be forced in. */
  private isStuck = false;

  constructor(
    private readonly remainder: Remainder,
    private readonly random: Random,
  ) {
    this.diagonals = remainder.diagonals.copy();
    this.isPlaced = new Uint8Array(remainder.size);
    this.completion = remainder.columns.slice();
    this.unshuffled = remainder.size;
  }

  /** Goes on for about this many tries after the greedy start. Returns whether all are placed. */
  *advance(tries: number): Pausable<boolean> {
    while (this.unshuffled > 1) yield this.shuffleColumns();
    while (this.started < this.remainder.size) yield this.startRows();
    while (tries > 0 && this.waiting.length > 0) {
      const spent = this.mend(Math.min(tries, LOOKS_PER_SLICE));
      tries -= spent;
      yield spent;
    }
    return this.waiting.length === 0;
  }

  private shuffleColumns(): number {
    const { unshuffled, random } = this;
    this.unshuffled = Math.max(1, unshuffled - LOOKS_PER_SLICE);
    for (let left = unshuffled; left > this.unshuffled; left--)
      this.swap(left - 1, random.below(left));
    return 0;
  }

  /** Gives some more rows the first column that fits, going round those that no row has yet. */
  private startRows(): number {
    const { remainder, completion, diagonals, isPlaced } = this;
    const { rows, size } = remainder;
    let { started: index, cursor } = this;
    let tries = 0;
    for (; index < size && tries < LOOKS_PER_SLICE; index++) {
      const row = rows[index];
      for (let left = Math.min(size - index, MOST_GREEDY_TRIES); left > 0; left--) {
        if (++cursor >= size || cursor < index) cursor = index;
        tries++;
        const column = completion[cursor];
        if (!remainder.isFree(row, column, diagonals)) continue;
        completion[cursor] = completion[index];
        completion[index] = column;
        diagonals.toggle(row, column);
        isPlaced[index] = 1;
        break;
      }
      if (!isPlaced[index]) this.waiting.push(index);
    }
    this.started = index;
    this.cursor = cursor;
    return tries;
  }

  private mend(tries: number): number {
    const { waiting } = this;
    let spent = 0;
    while (spent < tries && waiting.length > 0) {
      spent += this.trySwaps(tries - spent);
      if (!this.isStuck) continue;
      const index = waiting.pop() as number;
      this.forceIn(index);
      if (!this.isPlaced[index]) waiting.push(index);
      this.triesWithoutGain = 0;
    }
    return spent;
  }

  /** Stops early if it is stuck. The rare `forceIn` stays out, or V8 would compile this again. */
  private trySwaps(tries: number): number {
    const { waiting, random, remainder } = this;
    let spent = 0;
    let isStuck = false;
    while (spent < tries && waiting.length > 0 && !isStuck) {
      const index = waiting.pop() as number;
      if (this.isPlaced[index]) continue;
      spent++;
      const hasGained = this.trySwap(index, random.below(remainder.size));
      this.triesWithoutGain = hasGained ? 0 : this.triesWithoutGain + 1;
      if (this.isPlaced[index]) continue;
      waiting.push(index);
      isStuck = this.triesWithoutGain > remainder.size + PATIENCE;
    }
    this.isStuck = isStuck;
    return spent;
  }

  /**
   * Trades columns between a waiting row and any other, if at least one can then be placed. Tells
   * whether that leaves fewer rows waiting.
   */
  private trySwap(index: number, other: number): boolean {
    const { isPlaced } = this;
    const placedBefore = isPlaced[other];
    if (placedBefore) this.toggle(other);
    this.swap(index, other);
    this.placeIfFree(index);
    if (other !== index) this.placeIfFree(other);
    const placedAfter = isPlaced[index] + isPlaced[other];
    if (placedAfter === 0) {
      this.swap(index, other);
      if (placedBefore) this.toggle(other);
    } else if (placedBefore && !isPlaced[other]) {
      this.waiting.push(other);
    }
    return placedAfter > placedBefore;
  }

  /** When no swap helps: takes a square in the waiting row or its column, and lifts its attackers. */
  private forceIn(index: number): void {
    const { remainder, completion, random } = this;
    const { rows, size } = remainder;
    const alongRow = random.below(2) === 0;
    const start = random.below(size);
    for (let step = 0; step < size; step++) {
      const other = (start + step) % size;
      const taker = alongRow ? index : other;
      const column = completion[alongRow ? other : index];
      if (!remainder.isFree(rows[taker], column)) continue;
      for (let queen = 0; queen < size; queen++) {
        const attacks =
          Math.abs(completion[queen] - column) === Math.abs(rows[queen] - rows[taker]);
        if (!this.isPlaced[queen] || !(attacks || queen === other)) continue;
        this.toggle(queen);
        this.waiting.push(queen);
      }
      this.swap(index, other);
      this.toggle(taker);
      return;
    }
  }

  private placeIfFree(index: number): void {
    const { remainder, completion, diagonals } = this;
    if (remainder.isFree(remainder.rows[index], completion[index], diagonals)) this.toggle(index);
  }

  private toggle(index: number): void {
    this.diagonals.toggle(this.remainder.rows[index], this.completion[index]);
    this.isPlaced[index] ^= 1;
  }

  private swap(first: number, second: number): void {
    const { completion } = this;
    const column = completion[first];
    completion[first] = completion[second];
    completion[second] = column;
  }
}
