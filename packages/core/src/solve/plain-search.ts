import type { Square } from "../board/board.js";
import { type CompletionSearch, type SearchState, stepsPerSlice } from "./completion-search.js";
import type { Diagonals } from "./diagonals.js";
import type { Remainder } from "./open-board.js";

/** Rows are lines 0 to size − 1, and columns are the lines after them. */
interface Branch {
  line: number;
  /** The crossing line on which its queen stands, or -1 before the first try. */
  across: number;
  tried: number;
  choices: number;
}

/** The completion search in plain code. Its memory is linear in the board's size. */
export class PlainSearch implements CompletionSearch {
  steps = 0;
  found = 0;
  readonly stepCost: number;
  private readonly diagonals: Diagonals;
  /** Each line's row or column on the whole board. */
  private readonly numbers: Int32Array;
  /** The line of each column on the whole board. Those with a given queen have 0. */
  private readonly lineOfColumn: Int32Array;
  private readonly isFilled: Uint8Array;
  private readonly freeSquares: Int32Array;
  private readonly failures: Float32Array;
  private readonly branches: Branch[] = [];
  private rowsCounted = 0;
  private isAtNewNode = true;

  constructor(private readonly remainder: Remainder) {
    const { rows, columns, size } = remainder;
    this.stepCost = 8 * size + 1;
    this.diagonals = remainder.diagonals.copy();
    this.numbers = new Int32Array(2 * size);
    this.numbers.set(rows);
    this.numbers.set(columns, size);
    this.lineOfColumn = new Int32Array((columns.at(-1) ?? 0) + 1);
    columns.forEach((column, index) => (this.lineOfColumn[column] = size + index));
    this.isFilled = new Uint8Array(2 * size);
    this.freeSquares = new Int32Array(2 * size);
    this.failures = new Float32Array(2 * size).fill(1);
  }

  get depth(): number {
    return this.branches.length;
  }

  advance(steps: number, stopAtCompletion: boolean): SearchState {
    const { size } = this.remainder;
    const lastStep = this.steps + Math.min(steps, stepsPerSlice(this));
    while (this.steps < lastStep) {
      if (this.rowsCounted < size) {
        this.countRow(this.rowsCounted++, 1);
        this.steps++;
      } else if (!this.isAtNewNode) {
        if (this.branches.length === 0) return "exhausted";
        this.moveOn();
      } else {
        this.isAtNewNode = false;
        if (this.branches.length < size) {
          this.branch();
        } else {
          this.found++;
          if (stopAtCompletion) return "found";
        }
      }
    }
    return "paused";
  }

  completion(): number[] {
    const completion = new Array<number>(this.remainder.size).fill(0);
    for (const { line, across } of this.branches) {
      completion[Math.min(line, across)] = this.numbers[Math.max(line, across)];
    }
    return completion;
  }

  share(): number {
    return this.branches.reduceRight(
      (below, { tried, choices }) => (Math.max(0, tried - 1) + below) / choices,
      0,
    );
  }

  queenAt(level: number): Square | undefined {
    const { line, across } = this.branches[level];
    return across < 0 ? undefined : this.squareAt(line, across);
  }

  untriedAt(level: number): number {
    return this.branches[level].choices - this.branches[level].tried;
  }

  untriedSquareAt(level: number, index: number): Square {
    const { remainder, branches } = this;
    const diagonals = remainder.diagonals.copy();
    const taken = new Set<number>();
    for (const { line, across } of branches.slice(0, level)) {
      diagonals.toggle(...this.squareAt(line, across));
      taken.add(line).add(across);
    }
    const { line, across: tried } = branches[level];
    for (let across = Math.max(tried + 1, line < remainder.size ? remainder.size : 0); ; across++) {
      const square = this.squareAt(line, across);
      if (!taken.has(across) && remainder.isFree(...square, diagonals) && index-- === 0)
        return square;
    }
  }

  close(): void {}

  private squareAt(line: number, across: number): Square {
    return [this.numbers[Math.min(line, across)], this.numbers[Math.max(line, across)]];
  }

  /** Opens a branch on a forced line, or else on the one with the fewest free squares a failure. */
  private branch(): void {
    const { freeSquares, failures, isFilled } = this;
    let best = -1;
    let bestScore = Infinity;
    for (let line = 0; line < freeSquares.length; line++) {
      if (isFilled[line]) continue;
      if (freeSquares[line] === 0) {
        failures[line]++;
        return;
      }
      const score = freeSquares[line] === 1 ? 0 : freeSquares[line] / failures[line];
      if (score >= bestScore) continue;
      best = line;
      bestScore = score;
    }
    this.branches.push({ line: best, across: -1, tried: 0, choices: freeSquares[best] });
  }

  /** Moves the newest queen to the next free square of her line, or drops the branch. */
  private moveOn(): void {
    const branch = this.branches[this.branches.length - 1];
    const { line } = branch;
    if (branch.tried > 0) this.lift(Math.min(line, branch.across), Math.max(line, branch.across));
    if (branch.tried++ === branch.choices) {
      this.branches.pop();
      return;
    }
    const { size } = this.remainder;
    let across = Math.max(branch.across + 1, line < size ? size : 0);
    while (!this.isFree(Math.min(line, across), Math.max(line, across))) across++;
    branch.across = across;
    this.place(Math.min(line, across), Math.max(line, across));
    this.steps++;
    this.isAtNewNode = true;
  }

  private place(row: number, column: number): void {
    this.countAttacked(row, column, -1);
    this.isFilled[row] = this.isFilled[column] = 1;
    this.diagonals.toggle(this.numbers[row], this.numbers[column]);
  }

  private lift(row: number, column: number): void {
    this.diagonals.toggle(this.numbers[row], this.numbers[column]);
    this.isFilled[row] = this.isFilled[column] = 0;
    this.countAttacked(row, column, 1);
  }

  /** Adds `change` to the counts for each free square that a queen here takes or attacks. */
  private countAttacked(row: number, column: number, change: number): void {
    const { numbers, lineOfColumn } = this;
    this.countRow(row, change);
    for (let other = 0; other < this.remainder.size; other++) {
      if (other === row || this.isFilled[other]) continue;
      const distance = Math.abs(numbers[other] - numbers[row]);
      for (let side = -1; side <= 1; side++) {
        const number = numbers[column] + side * distance;
        if (number < 0 || number >= lineOfColumn.length || lineOfColumn[number] === 0) continue;
        this.countSquare(other, lineOfColumn[number], change);
      }
    }
  }

  private countRow(row: number, change: number): void {
    const { size } = this.remainder;
    for (let column = size; column < 2 * size; column++) this.countSquare(row, column, change);
  }

  private countSquare(row: number, column: number, change: number): void {
    if (!this.isFree(row, column)) return;
    this.freeSquares[row] += change;
    this.freeSquares[column] += change;
  }

  private isFree(row: number, column: number): boolean {
    const { isFilled, numbers } = this;
    return (
      !isFilled[row] &&
      !isFilled[column] &&
      this.remainder.isFree(numbers[row], numbers[column], this.diagonals)
    );
  }
}
