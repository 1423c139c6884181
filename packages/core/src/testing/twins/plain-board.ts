import { hasSquare } from "../../board/flat-board.js";
import { type StartBoard, freeLines } from "../../estimate/guided/start-board.js";

/** What a copy of a path must keep. Each array has an entry for each line, as `StartBoard` numbers them. */
export interface Frame {
  factors: Float64Array;
  /** The weights of a line's free squares, added. */
  sums: Float64Array;
  /** The share of a line's weight that the block's queens are expected to attack. */
  drifts: Float64Array;
  /** The rows to fill in this stage, in turn. */
  block: number[];
  isTransposed: boolean;
}

/** Called with a free square's weight, and its column's and two diagonals' lines. */
type SquareVisitor = (weight: number, column: number, falling: number, rising: number) => void;

/** A board with a factor on each line. A square's weight is its four lines' factors multiplied. */
export class PlainBoard {
  readonly start: StartBoard;
  frame: Frame;

  constructor(start: StartBoard) {
    const { length } = start.factors;
    this.start = start;
    this.frame = {
      factors: Float64Array.from(start.factors),
      sums: new Float64Array(length),
      drifts: new Float64Array(length),
      block: [],
      isTransposed: false,
    };
  }

  freeRows(): number[] {
    return freeLines(this.frame.factors, 0, this.start.n);
  }

  freeColumns(): number[] {
    return freeLines(this.frame.factors, this.start.stride, this.start.n);
  }

  /** Visits those of a row's squares in `columns` that are free. */
  visit(row: number, columns: readonly number[], visitor: SquareVisitor): void {
    const { n, stride, blocked } = this.start;
    const { factors, isTransposed } = this.frame;
    for (const column of columns) {
      if (column < 0 || column >= n) continue;
      const falling = 3 * stride + column - row;
      const rising = 4 * stride + column + row;
      const weight = factors[row] * factors[stride + column] * factors[falling] * factors[rising];
      if (weight === 0) continue;
      if (isTransposed ? hasSquare(blocked, column, row) : hasSquare(blocked, row, column))
        continue;
      visitor(weight, stride + column, falling, rising);
    }
  }

  /** Mirrors the board in its main diagonal. Only the factors follow. */
  transpose(): void {
    const { n, stride } = this.start;
    const { factors } = this.frame;
    const rows = factors.slice(0, n);
    factors.copyWithin(0, stride, stride + n).set(rows, stride);
    factors.subarray(3 * stride - n + 1, 3 * stride + n).reverse();
    this.frame.isTransposed = !this.frame.isTransposed;
  }
}
