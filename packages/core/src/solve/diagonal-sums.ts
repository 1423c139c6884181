import type { Remainder } from "./open-board.js";
import type { Pausable } from "./pausable.js";

/** Past these the table grows dear, and boards that wide have sums to spare. */
const MOST_QUEENS = 40;
const WIDEST_SPAN = 48;

/**
 * Whichever way the queens stand, they use each row r and column c once. So the numbers r − c of
 * their falling diagonals have a known sum, as do the numbers r + c of their rising ones, and the
 * squares of both add up to 2Σr² + 2Σc². This tells whether distinct diagonals with a free square
 * can do all that. False is a proof that there is no completion. True proves nothing.
 */
export function* sumsCanBeMet(remainder: Remainder): Pausable<boolean> {
  const { size } = remainder;
  if (size === 0 || size > MOST_QUEENS) return true;
  const [middleRow, middleColumn] = [remainder.rows[size >> 1], remainder.columns[size >> 1]];
  const rows = Array.from(remainder.rows, (row) => row - middleRow);
  const columns = Array.from(remainder.columns, (column) => column - middleColumn);
  if ([rows, columns].some((lines) => lines[size - 1] - lines[0] > WIDEST_SPAN)) return true;

  const falling = new Set<number>();
  const rising = new Set<number>();
  for (const row of rows) {
    for (const column of columns) {
      if (!remainder.isFree(row + middleRow, column + middleColumn)) continue;
      falling.add(row - column);
      rising.add(row + column);
    }
  }
  const fallingSquares = yield* sumsOfSquares([...falling], size, sum(rows) - sum(columns));
  const risingSquares = yield* sumsOfSquares([...rising], size, sum(rows) + sum(columns));
  const total = 2 * sum([...rows, ...columns].map((line) => line * line));
  for (let part = 0; part <= total; part++) {
    if (fallingSquares.at(-1 - part) === "1" && risingSquares.at(part - total - 1) === "1") {
      return true;
    }
  }
  return false;
}

/**
 * The sums of squares of `count` of the values that add up to `target`, as a binary numeral in
 * which bit s stands for the sum s.
 */
function* sumsOfSquares(values: number[], count: number, target: number): Pausable<string> {
  values.sort((first, second) => first - second);
  // reached[k] maps a sum of k values to the bits of their sums of squares.
  const reached = Array.from({ length: count + 1 }, () => new Map<number, bigint>());
  reached[0].set(0, 1n);
  for (const [index, value] of values.entries()) {
    const later = values.slice(index + 1);
    const square = BigInt(value * value);
    for (let taken = count; taken > 0 && count - taken <= later.length; taken--) {
      const least = target - sum(later.slice(later.length - (count - taken)));
      const most = target - sum(later.slice(0, count - taken));
      for (const [before, squares] of reached[taken - 1]) {
        const after = before + value;
        if (after < least || after > most) continue;
        reached[taken].set(after, (reached[taken].get(after) ?? 0n) | (squares << square));
      }
    }
    yield 0;
  }
  return (reached[count].get(target) ?? 0n).toString(2);
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
