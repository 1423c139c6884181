import { type FlatBoard, hasSquare } from "../board/flat-board.js";

export const OPEN_ROW = -1;
/** A row whose own queen is attacked, or stands on a blocked square. */
export const DEAD_ROW = -2;

/** For each row: the column of the queen that it was given, or one of the two marks above. */
export function givenColumns({ n, queens, blocked }: FlatBoard): Int32Array {
  const linesOf = (row: number, column: number): number[] => [
    row,
    n + column,
    3 * n + column - row,
    4 * n + row + column,
  ];
  const queensOn = new Int32Array(6 * n);
  queens.rows.forEach((row, index) => {
    for (const line of linesOf(row, queens.columns[index])) queensOn[line]++;
  });
  const given = new Int32Array(n).fill(OPEN_ROW);
  queens.rows.forEach((row, index) => {
    const column = queens.columns[index];
    const isSafe = linesOf(row, column).every((line) => queensOn[line] === 1);
    given[row] = isSafe && !hasSquare(blocked, row, column) ? column : DEAD_ROW;
  });
  return given;
}
