import { linesThrough } from "../../estimate/guided/start-board.js";
import type { PlainBoard } from "./plain-board.js";
import { addToLines } from "./plain-scaling.js";

/** Below 1, so that a column's last square gets large odds and not infinite ones. */
const OWN_SHARE = 0.9;
/** Every free square must have a chance, or the estimate would miss its solutions. */
const LEAST_ODDS_IN_ALL = 1e-3;

/**
 * Draws a queen for a row of the block. A square's odds are its weight, over the weight of the other
 * ways to fill each of its lines, as they will be once the lines have drifted.
 */
export function placeQueen(
  board: PlainBoard,
  turn: number,
  size: number,
  fraction: number,
): number {
  const { stride } = board.start;
  const { factors, sums, drifts, block } = board.frame;
  const row = block[turn];
  const rows = board.freeRows();
  const keptOn = (line: number): number => (1 - (drifts[line] * (turn + 0.5)) / size) ** 2;
  const diagonalOdds = (line: number, weight: number): number =>
    keptOn(line) / (factors[line] * keptOn(line) + Math.abs(sums[line] - weight));

  // The order of the kernel's lanes, so that the same fraction draws the same square.
  const columns = board.freeColumns().sort((first, second) => (first % 4) - (second % 4));
  const squares: { column: number; odds: number }[] = [];
  board.visit(row, columns, (weight, column, falling, rising) => {
    const others = Math.max(sums[column], weight) - OWN_SHARE * weight;
    const diagonals = diagonalOdds(falling, weight) * diagonalOdds(rising, weight);
    const odds = ((weight * keptOn(column)) / others) * diagonals;
    squares.push({
      column: column - stride,
      odds: Math.max(odds, LEAST_ODDS_IN_ALL / (rows.length + turn)),
    });
    addToLines(sums, -weight, column, falling, rising);
  });

  const total = squares.reduce((sum, { odds }) => sum + odds, 0);
  let target = fraction * total;
  const drawn = squares.find(({ odds }) => (target -= odds) < 0);
  if (!drawn) return 0;
  take(board, row, drawn.column, rows);
  return total / drawn.odds;
}

/** Takes the squares that a queen attacks out of the sums, and then her lines. */
function take(board: PlainBoard, row: number, column: number, rows: readonly number[]): void {
  const { factors, sums } = board.frame;
  factors[row] = 0;
  for (const other of rows) {
    const attacked = [column, column + other - row, column - other + row];
    board.visit(other, attacked, (weight, ...lines) => addToLines(sums, -weight, ...lines));
  }
  for (const line of linesThrough(board.start.stride, row, column)) factors[line] = 0;
}
