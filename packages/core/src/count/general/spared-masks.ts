import { lowBits } from "../../base/bits.js";
import type { Rules } from "../../rules/rules.js";

/** A mask has a bit for each column. */
export const MOST_MASKED = 32;

/**
 * The rules as a table, for up to 32 of a board's rows and as many of its columns, known by their
 * indexes. At `(row * size + column) * size + otherRow` is the mask of the columns of that other row
 * which a queen on the square does not attack.
 */
export function sparedMasks(rules: Rules, rows: Int32Array, columns: Int32Array): Int32Array {
  const size = rows.length;
  const spared = new Int32Array(size ** 3).fill(lowBits(size));
  const exclude = (square: number, other: number): void => {
    spared[square * size + Math.floor(other / size)] &= ~(1 << (other % size));
  };
  const squares = Array.from({ length: size * size }, (_, square) => ({
    row: rows[Math.floor(square / size)],
    column: columns[square % size],
  }));
  for (const partition of rules.partitions) {
    const groups = new Map<number, number[]>();
    squares.forEach(({ row, column }, square) => {
      const group = partition.groupOf(row, column);
      groups.set(group, [...(groups.get(group) ?? []), square]);
    });
    for (const group of groups.values()) {
      for (const square of group) for (const other of group) exclude(square, other);
    }
  }
  for (const leap of rules.leaps) {
    squares.forEach(({ row, column }, square) => {
      const down = rows.indexOf(row + leap.rows);
      const across = columns.indexOf(column + leap.columns);
      if (down >= 0 && across >= 0) exclude(square, down * size + across);
    });
  }
  return spared;
}
