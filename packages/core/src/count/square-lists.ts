// A count with nothing but lists of squares. It is slow, and shares no loop with the completion
// search, which it is there to audit.
import type { Remainder } from "../solve/remainder.js";

/** A free square. Its lines are the index of its row in the remainder, and its column's after those. */
export interface Candidate {
  row: number;
  column: number;
  rowLine: number;
  columnLine: number;
}

export function candidatesOf(remainder: Remainder): Candidate[] {
  const candidates: Candidate[] = [];
  remainder.rows.forEach((row, rowLine) => {
    remainder.columns.forEach((column, index) => {
      if (!remainder.isFree(row, column)) return;
      candidates.push({ row, column, rowLine, columnLine: remainder.size + index });
    });
  });
  return candidates;
}

export function sparedBy(queen: Candidate, squares: readonly Candidate[]): Candidate[] {
  return squares.filter(({ row, column }) => {
    const rowsApart = Math.abs(row - queen.row);
    const columnsApart = Math.abs(column - queen.column);
    return rowsApart !== 0 && columnsApart !== 0 && rowsApart !== columnsApart;
  });
}

/** The squares of the row or column that has the fewest: none if a line that needs a queen has none. */
export function tightestLine(squares: readonly Candidate[], queens: number): Candidate[] {
  if (squares.length === 0) return [];
  const sizes = new Array<number>(2 * squares[0].columnLine).fill(0);
  for (const { rowLine, columnLine } of squares) {
    sizes[rowLine]++;
    sizes[columnLine]++;
  }
  let linesWithSquares = 0;
  let tightest = squares[0].rowLine;
  sizes.forEach((size, line) => {
    if (size === 0) return;
    linesWithSquares++;
    if (size < sizes[tightest]) tightest = line;
  });
  if (linesWithSquares < 2 * queens) return [];
  return squares.filter(
    ({ rowLine, columnLine }) => rowLine === tightest || columnLine === tightest,
  );
}

/** The ways to put this many queens on the squares, one in each of their rows and columns. */
export function countWays(squares: readonly Candidate[], queens: number): number {
  if (queens === 0) return 1;
  let ways = 0;
  for (const queen of tightestLine(squares, queens)) {
    ways += countWays(sparedBy(queen, squares), queens - 1);
  }
  return ways;
}
