import { withCommas } from "../../base/errors.js";
import { ANY_BOARD } from "../../board/size.js";
import { ParseError } from "../reading.js";

const JUMP_TO_THE_LIMIT = 1 << 20;

/** Squares that have to be pairs take about 80 bytes each. */
export const MOST_PAIRS = 5_000_000;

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
  readonly rows = new IntList();
  readonly columns = new IntList();
  readonly lines = new IntList();

  get length(): number {
    return this.rows.length;
  }

  add(row: number, column: number, line: number): this {
    this.rows.push(row);
    this.columns.push(column);
    this.lines.push(line);
    return this;
  }

  forEach(visit: (row: number, column: number, line: number) => void): void {
    const [rows, columns, lines] = [this.rows.values, this.columns.values, this.lines.values];
    rows.forEach((row, index) => visit(row, columns[index], lines[index]));
  }

  addAll(other: SquareList): void {
    other.forEach((row, column, line) => this.add(row, column, line));
  }
}
