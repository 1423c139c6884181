// Keeps each square's weight near the chance that a solution has a queen there. Then a row's or a
// column's weights add up to 1, and a diagonal's, plus its factor for staying empty, do too.
import type { PlainBoard } from "./plain-board.js";

// On a board with no solution the factors never settle. These bounds keep every free square's
// weight finite and above 0, even in the kernel's 32-bit floats.
const LEAST_FACTOR = 1e-8;
const MOST_FACTOR = 1e8;
const LEAST_DIAGONAL = 1e-4;
const LEAST_SUM = 1e-3;
const LEAST_SURVIVAL = 0.05;

export function sweep(board: PlainBoard, scalesRising: boolean): boolean {
  const { stride } = board.start;
  const { sums, drifts } = board.frame;
  drifts.fill(0);
  if (!scaleRows(board, board.freeRows(), sums)) return false;
  scaleColumns(board);
  const first = (scalesRising ? 4 : 2) * stride;
  scaleDiagonals(board, first, first + 2 * stride);
  return true;
}

/** Transposing lets the next block be made of the most crowded columns. */
export function turn(board: PlainBoard): boolean {
  const { stride } = board.start;
  scaleColumns(board);
  scaleDiagonals(board, 2 * stride, 6 * stride);
  if (!scaleRows(board, board.freeRows(), board.frame.sums)) return false;
  board.transpose();
  return true;
}

/**
 * The block is the rows of largest factor, which have the least room. While it fills, every line
 * loses weight, and only a line that loses more than foreseen is really short of squares.
 */
export function planBlock(board: PlainBoard, size: number, step: number): boolean {
  const { frame } = board;
  const { factors, sums, drifts } = frame;
  const rows = board.freeRows();
  const chosen = new Set(rows.toSorted((a, b) => factors[b] - factors[a]).slice(0, size));
  const rest = rows.filter((row) => !chosen.has(row));
  frame.block = [];
  rows
    .filter((row) => chosen.has(row))
    .forEach((row, rank) => (frame.block[(rank * step) % size] = row));

  const outside = new Float64Array(sums.length);
  if (!scaleRows(board, frame.block, sums) || !scaleRows(board, rest, outside)) return false;
  const survival = sums.map((inBlock) => Math.max(LEAST_SURVIVAL, 1 - inBlock));
  const surviving = new Float64Array(sums.length);
  const columns = board.freeColumns();
  for (const row of rest) {
    board.visit(row, columns, (weight, column, falling, rising) => {
      const kept = weight * survival[column] * survival[falling] * survival[rising];
      addToLines(surviving, kept, column, falling, rising);
    });
  }
  outside.forEach((weight, line) => {
    const kept = surviving[line] / (survival[line] * weight);
    drifts[line] = weight > 1e-9 ? 1 - Math.sqrt(kept) : size / rows.length;
    sums[line] += weight;
  });
  return true;
}

export function addToLines(
  totals: Float64Array,
  amount: number,
  column: number,
  falling: number,
  rising: number,
): void {
  totals[column] += amount;
  totals[falling] += amount;
  totals[rising] += amount;
}

/** Scales rows to sum 1, and sets `totals` to their weight on each line. False at an empty row. */
function scaleRows(board: PlainBoard, rows: readonly number[], totals: Float64Array): boolean {
  const { factors } = board.frame;
  const columns = board.freeColumns();
  totals.fill(0);
  for (const row of rows) {
    let total = 0;
    board.visit(row, columns, (weight) => (total += weight));
    if (total === 0) return false;
    factors[row] = bounded(factors[row] / total);
    board.visit(row, columns, (weight, column, falling, rising) =>
      addToLines(totals, weight, column, falling, rising),
    );
  }
  return true;
}

function scaleColumns(board: PlainBoard): void {
  const { factors, sums, drifts } = board.frame;
  for (const column of board.freeColumns()) {
    const line = board.start.stride + column;
    const kept = (1 - drifts[line]) ** 2;
    factors[line] = bounded((factors[line] * kept) / Math.max(sums[line], LEAST_SUM));
  }
}

function scaleDiagonals(board: PlainBoard, first: number, end: number): void {
  const { factors, sums, drifts } = board.frame;
  for (let line = first; line < end; line++) {
    if (factors[line] === 0) continue;
    const empty = factors[line] * (1 - drifts[line]) ** 2;
    factors[line] = Math.max(LEAST_DIAGONAL, empty / (empty + Math.abs(sums[line])));
  }
}

function bounded(factor: number): number {
  return Math.min(MOST_FACTOR, Math.max(LEAST_FACTOR, factor));
}
