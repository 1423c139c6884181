import type { Square } from "./board.js";
import type { Line } from "./squares.js";

/** Distinct queens in reading order. Without `rows`, there is one in each row. */
export interface Placement {
  readonly n: number;
  readonly rows: Int32Array | undefined;
  readonly columns: Int32Array;
}

/** A family of parallel lines. A square is on line `byRow * row + byColumn * column`, shifted. */
interface Direction {
  readonly kind: Line;
  readonly byRow: number;
  readonly byColumn: number;
}

const WITHOUT_ROWS: readonly Direction[] = [
  { kind: "column", byRow: 0, byColumn: 1 },
  { kind: "diagonal", byRow: 1, byColumn: 1 },
  { kind: "diagonal", byRow: 1, byColumn: -1 },
];
const ALL_DIRECTIONS: readonly Direction[] = [
  { kind: "row", byRow: 1, byColumn: 0 },
  ...WITHOUT_ROWS,
];

/** The number of pairs of queens that share a line. */
export function countAttacks(queens: Placement): number {
  const { n, rows } = queens;
  const taken = new Int32Array((n >> 4) + 1);
  // Only lines with a second queen need a counter, so a sound board costs one bit a line.
  let extraQueens: Int32Array | undefined;
  let pairs = 0;
  for (const direction of rows ? ALL_DIRECTIONS : WITHOUT_ROWS) {
    const counted = pairs;
    forEachLatecomer(queens, direction, taken, (line) => {
      extraQueens ??= new Int32Array(2 * n);
      pairs += ++extraQueens[line];
      return true;
    });
    if (pairs > counted) extraQueens = undefined;
  }
  return pairs;
}

/** In each direction, the first `limit` attacking pairs that are complete from the top down. */
export function listAttacks(queens: Placement, limit: number): { kind: Line; squares: Square[] }[] {
  const { n, rows, columns } = queens;
  const taken = new Int32Array((n >> 4) + 1);
  return (rows ? ALL_DIRECTIONS : WITHOUT_ROWS).flatMap((direction) => {
    const queensOnLine = new Map<number, Square[]>();
    forEachLatecomer(queens, direction, taken, (line) => queensOnLine.set(line, []).size < limit);
    const attacks = [];
    for (let index = 0; index < columns.length && queensOnLine.size > 0; index++) {
      const row = rows ? rows[index] : index;
      const earlier = queensOnLine.get(lineOf(n, direction, row, columns[index]));
      if (!earlier) continue;
      for (const other of earlier) {
        const squares: Square[] = [other, [row, columns[index]]];
        if (attacks.push({ kind: direction.kind, squares }) >= limit) return attacks;
      }
      earlier.push([row, columns[index]]);
    }
    return attacks;
  });
}

function lineOf(n: number, { byRow, byColumn }: Direction, row: number, column: number): number {
  return byRow * row + byColumn * column + (byColumn < 0 ? n : 0);
}

/** Visits each queen whose line an earlier one has taken, for as long as `visit` says true. */
function forEachLatecomer(
  { n, rows, columns }: Placement,
  direction: Direction,
  taken: Int32Array,
  visit: (line: number) => boolean,
): void {
  const { byRow, byColumn } = direction;
  const shift = lineOf(n, direction, 0, 0);
  taken.fill(0);
  for (let index = 0; index < columns.length; index++) {
    const row = rows ? rows[index] : index;
    const line = (Math.imul(byRow, row) + Math.imul(byColumn, columns[index]) + shift) | 0;
    const word = taken[line >> 5];
    if (word & (1 << line) && !visit(line)) return;
    taken[line >> 5] = word | (1 << line);
  }
}
