import { type SizeLimit, requireSize } from "../board/size.js";

/** These forms keep every solution, and the 2,279,184 for n = 15 take over a gigabyte. */
const ALL_IN_MEMORY: SizeLimit = {
  most: 14,
  operation: "The textbook backtracker",
  instead: "Use solutions(n), which gives one solution at a time.",
};

/**
 * Every solution for an n × n board, by the textbook's backtracking, for n up to 14. Each is n
 * strings, such as `[".Q..", "...Q", "Q...", "..Q."]`.
 */
export function solveNQueens(n: number): string[][] {
  requireSize(n, ALL_IN_MEMORY);
  const board = Array.from({ length: n }, () => new Array<string>(n).fill("."));
  const found: string[][] = [];
  placeQueen(board, 0, found);
  return found;
}

/**
 * Fills `board` from `row` down in every possible way, and adds each solution to `found`. A square
 * is `"Q"` or `"."`, and the rows from `row` down must be empty. The board ends as it began.
 */
export function placeQueen(board: string[][], row: number, found: string[][]): void {
  if (row === board.length) {
    found.push(board.map((squares) => squares.join("")));
    return;
  }
  for (let column = 0; column < board.length; column++) {
    if (!isSafe(board, row, column)) continue;
    board[row][column] = "Q";
    placeQueen(board, row + 1, found);
    board[row][column] = ".";
  }
}

/** Whether no queen in the rows above shares this square's column or one of its diagonals. */
export function isSafe(board: readonly ArrayLike<string>[], row: number, column: number): boolean {
  for (let above = 0; above < row; above++) {
    const distance = row - above;
    const left = column - distance;
    const right = column + distance;
    if (board[above][column] === "Q") return false;
    if (left >= 0 && board[above][left] === "Q") return false;
    if (right < board.length && board[above][right] === "Q") return false;
  }
  return true;
}
