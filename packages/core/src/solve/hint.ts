import type { BoardInput, Square } from "../board/board.js";
import { flattenBoard } from "../board/flat-board.js";
import { rowName, squareName } from "../board/squares.js";
import { OpenBoard, openBoard } from "./open-board.js";
import type { Reason } from "./reasons.js";
import { solveFlat } from "./solve.js";
import type { SolveOptions } from "./types.js";

export type Hint =
  /** A queen on `square` keeps the board completable, as `columns` shows. `why` is a sentence. */
  | { status: "possible"; square: Square; why: string; columns: number[] }
  /** The board is a solution already. */
  | { status: "complete" }
  | { status: "impossible"; reason: Reason }
  | { status: "stopped" };

export type HintOptions = Pick<SolveOptions, "signal" | "timeMs" | "onProgress">;

/** Choosing a row takes the caller's thread, so on a huge board only the top ones are compared. */
const MOST_SQUARES_COMPARED = 1 << 16;

/** Whether a board can still be completed, and a next queen that keeps it so. */
export async function hint(board: BoardInput, options: HintOptions = {}): Promise<Hint> {
  const open = openBoard(flattenBoard(board));
  if (!(open instanceof OpenBoard)) return { status: "impossible", reason: open };
  if (open.size === 0) return { status: "complete" };
  const result = await solveFlat(board, options);
  if (result.status === "stopped") return { status: "stopped" };
  if (result.status === "impossible") return { status: "impossible", reason: result.reason };

  const { row, choices } = tightestRow(open);
  const square: Square = [row, result.columns[row]];
  const [where, rowLabel] = [squareName(result.n, square), rowName(result.n, row)];
  const why =
    choices === 1
      ? `The only free square in row ${rowLabel} is ${where}.`
      : `Row ${rowLabel} has ${choices} free squares, and a queen on ${where} leads to a solution.`;
  return { status: "possible", square, why, columns: Array.from(result.columns) };
}

function tightestRow(open: OpenBoard): { row: number; choices: number } {
  const compared = open.rows.subarray(0, Math.ceil(MOST_SQUARES_COMPARED / open.size));
  return Array.from(compared, (row) => ({
    row,
    choices: open.freeColumnsOf(row).length,
  })).reduce((best, next) => (next.choices < best.choices ? next : best));
}
