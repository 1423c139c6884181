import type { RulesName } from "../rules/rules.js";

/** A square. Both numbers count from 0, and row 0 is at the top. */
export type Square = readonly [row: number, column: number];

/** A size, the queens already placed, the squares that may not be used, and the rules. */
export interface Board {
  /** The number of rows, and of columns. */
  n: number;
  /** Queens that every solution must keep. */
  queens?: readonly Square[];
  /** Squares on which no queen may stand. */
  blocked?: readonly Square[];
  /** Which squares exclude each other. The default is `classic`. */
  rules?: RulesName;
  /** `regions[row][column]` is a region's number, from 0. It implies the rules `regions`. */
  regions?: readonly (readonly number[])[];
}

/**
 * What every function takes as a board: a size, a column for each row (or -1), rows of text as
 * `solveNQueens` gives them, or a {@link Board}. Its fields are typed loosely enough for a plain
 * `const board = { … }` and for a result of `solve`, and are checked.
 */
export type BoardInput =
  | number
  | readonly number[]
  | Int32Array
  | readonly string[]
  | readonly (readonly string[])[]
  | {
      n: number;
      queens?: readonly (readonly number[])[] | undefined;
      blocked?: readonly (readonly number[])[] | undefined;
      rules?: RulesName | (string & {}) | undefined;
      regions?: Board["regions"] | undefined;
      columns?: readonly number[] | Int32Array | undefined;
    };

export function queensOfColumns(columns: ArrayLike<number>): Square[] {
  const queens: Square[] = [];
  for (let row = 0; row < columns.length; row++) {
    if (columns[row] >= 0) queens.push([row, columns[row]]);
  }
  return queens;
}
