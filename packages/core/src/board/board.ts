import type { RulesName } from "../rules/rules.js";

/** A square. Both numbers count from 0, and row 0 is at the top. */
export type Square = readonly [row: number, column: number];

/** A size, the queens already placed, and the squares that may not be used. */
export interface Board {
  /** The number of rows, and of columns. */
  n: number;
  /** Queens that every solution must keep. */
  queens?: readonly Square[];
  /** Squares on which no queen may stand. */
  blocked?: readonly Square[];
}

/** A board under any rules. Every function that takes a {@link Board} takes one. */
export interface RuledBoard extends Board {
  /** Which squares exclude each other. The default is `classic`. */
  rules?: RulesName;
  /** `regions[row][column]` is a region's number, from 0. It implies the rules `regions`. */
  regions?: readonly (readonly number[])[];
}

/** A board with both of its lists of squares. A classic one has no `rules`. */
export type FullBoard = Required<Board> & RuledBoard;

/** A board, a size for the empty board, or `columns` for a filled one. */
export type BoardLike = Board | number | readonly number[] | Int32Array;

/** A board's fields, typed loosely enough for a plain `const board = { … }`. They are checked. */
export interface BoardFields {
  /** The number of rows, and of columns. */
  n: number;
  /** Queens that every solution must keep, as [row, column]. */
  queens?: readonly (readonly number[])[] | undefined;
  /** Squares on which no queen may stand, as [row, column]. */
  blocked?: readonly (readonly number[])[] | undefined;
  /** See {@link RuledBoard.rules}. */
  rules?: RulesName | (string & {}) | undefined;
  /** See {@link RuledBoard.regions}. */
  regions?: readonly (readonly number[])[] | undefined;
  /** More queens, as in a result of `solve`: a column for each row, or -1. */
  columns?: readonly number[] | Int32Array | undefined;
}

/** What every function takes as a board. A result of `solve` or of `solveNQueens` is one too. */
export type BoardInput =
  BoardLike | BoardFields | readonly string[] | readonly (readonly string[])[];

const columnsBehind = new WeakMap<BoardFields, Int32Array>();

/**
 * A board with a queen at `columns[row]` in each row, or none where that is -1. Its `queens` are
 * only made when someone reads them, since ten million pairs would take most of a gigabyte.
 */
export function boardFromColumns(columns: Int32Array): Required<Board> {
  const settle = (queens: readonly Square[]): readonly Square[] => {
    columnsBehind.delete(board);
    made = queens;
    return queens;
  };
  let made: readonly Square[] | undefined;
  const board: Required<Board> = {
    n: columns.length,
    get queens(): readonly Square[] {
      return made ?? settle(queensOfColumns(columns));
    },
    set queens(queens: readonly Square[]) {
      settle(queens);
    },
    blocked: [],
  };
  columnsBehind.set(board, columns);
  return board;
}

/** The flat array behind a board from {@link boardFromColumns}, while it still describes it. */
export function flatColumnsOf(board: BoardFields): Int32Array | undefined {
  const columns = columnsBehind.get(board);
  return columns?.length === board.n ? columns : undefined;
}

export function queensOfColumns(columns: ArrayLike<number>): Square[] {
  const queens: Square[] = [];
  for (let row = 0; row < columns.length; row++) {
    if (columns[row] >= 0) queens.push([row, columns[row]]);
  }
  return queens;
}
