import type { Board, BoardLike, Square } from "@queenside/core";
import {
  type FlatBoard,
  flattenBoard,
  hasSquare,
  isEmptyBoard,
  sharedLine,
  unflattenBoard,
} from "@queenside/core/board";

/** The largest board that the apps open. */
export const MOST_EDITABLE = 100_000;

const LIMIT = {
  most: MOST_EDITABLE,
  operation: "The app",
  instead: "The queenside command solves and checks larger boards.",
};

type Squares = FlatBoard["queens"];

/** What stands on one square. A file can put a queen on a blocked square. */
export interface Content {
  readonly queen: boolean;
  readonly blocked: boolean;
}

/** How many queens stand on each line. */
interface Lines {
  rows: Int32Array;
  columns: Int32Array;
  rising: Int32Array;
  falling: Int32Array;
}

/** A board that never changes, and answers questions about one square without a search. */
export class Position {
  readonly n: number;
  /** The queens and the blocked squares in reading order, as flat arrays for drawing. */
  readonly flat: FlatBoard;
  private lines: Lines | undefined;
  private plain: Required<Board> | undefined;

  private constructor(flat: FlatBoard) {
    this.n = flat.n;
    this.flat = flat;
  }

  /** Throws a QueensideError for a bad or oversized board. */
  static of(board: BoardLike): Position {
    return new Position(flattenBoard(board, LIMIT));
  }

  /** The board as core's functions take it. */
  get board(): Required<Board> {
    return (this.plain ??= unflattenBoard(this.flat));
  }

  get queenCount(): number {
    return this.flat.queens.rows.length;
  }

  get blockedCount(): number {
    return this.flat.blocked.rows.length;
  }

  get isEmpty(): boolean {
    return isEmptyBoard(this.flat);
  }

  contains([row, column]: Square): boolean {
    return [row, column].every((place) => Number.isInteger(place) && place >= 0 && place < this.n);
  }

  hasQueen(row: number, column: number): boolean {
    return hasSquare(this.flat.queens, row, column);
  }

  isBlocked(row: number, column: number): boolean {
    return hasSquare(this.flat.blocked, row, column);
  }

  /** Whether a queen on another square shares a line with this one. */
  isAttacked(row: number, column: number): boolean {
    const { rows, columns, rising, falling } = (this.lines ??= countLines(this.flat));
    const seen =
      rows[row] + columns[column] + rising[row + column] + falling[row - column + this.n - 1];
    // A queen is counted on all four of its own lines.
    return seen > 4 || (seen > 0 && !this.hasQueen(row, column));
  }

  /** Whether the square holds a queen that is attacked, or that stands on a blocked square. */
  isInConflict(row: number, column: number): boolean {
    return (
      this.hasQueen(row, column) && (this.isAttacked(row, column) || this.isBlocked(row, column))
    );
  }

  /** The other queens that share a line with the square, in reading order. */
  attackersOf(square: Square): Square[] {
    if (!this.isAttacked(...square)) return [];
    return this.board.queens.filter(
      (queen) => (queen[0] !== square[0] || queen[1] !== square[1]) && sharedLine(queen, square),
    );
  }

  contentOf([row, column]: Square): Content {
    return { queen: this.hasQueen(row, column), blocked: this.isBlocked(row, column) };
  }

  withContent(square: Square, { queen, blocked }: Content): Position {
    return new Position({
      ...this.flat,
      queens: withSquare(this.flat.queens, square, queen),
      blocked: withSquare(this.flat.blocked, square, blocked),
    });
  }

  equals({ flat }: Position): boolean {
    return (
      this.n === flat.n &&
      sameSquares(this.flat.queens, flat.queens) &&
      sameSquares(this.flat.blocked, flat.blocked)
    );
  }
}

function countLines({ n, queens }: FlatBoard): Lines {
  const [rows, columns, rising, falling] = [n, n, 2 * n, 2 * n].map((size) => new Int32Array(size));
  queens.rows.forEach((row, index) => {
    const column = queens.columns[index];
    rows[row]++;
    columns[column]++;
    rising[row + column]++;
    falling[row - column + n - 1]++;
  });
  return { rows, columns, rising, falling };
}

function withSquare(squares: Squares, [row, column]: Square, present: boolean): Squares {
  if (hasSquare(squares, row, column) === present) return squares;
  const { rows, columns } = squares;
  let at = 0;
  while (at < rows.length && (rows[at] < row || (rows[at] === row && columns[at] < column))) at++;
  const splice = (values: Int32Array, value: number): Int32Array => {
    const result = new Int32Array(values.length + (present ? 1 : -1));
    result.set(values.subarray(0, at));
    if (present) result[at] = value;
    result.set(values.subarray(present ? at : at + 1), present ? at + 1 : at);
    return result;
  };
  return { rows: splice(rows, row), columns: splice(columns, column) };
}

function sameSquares(first: Squares, second: Squares): boolean {
  return (
    first.rows.length === second.rows.length &&
    first.rows.every(
      (row, index) => row === second.rows[index] && first.columns[index] === second.columns[index],
    )
  );
}
