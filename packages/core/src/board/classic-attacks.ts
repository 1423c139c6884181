// The fast path of `check`, for the classic rules. It states the attack rule again on purpose: every
// classic solution is checked here, by code that shares nothing with the solver or the rules.
import type { Square } from "./board.js";
import type { Attack, Placement } from "./rule-attacks.js";

/** A family of parallel lines. A square is on line `byRow * row + byColumn * column`, shifted. */
interface Direction {
  readonly kind: "row" | "column" | "diagonal";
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
export function countClassicAttacks(queens: Placement): number {
  const { n, rows, columns } = queens;
  if (columns.length < 2) return 0;
  const taken = new Int32Array((n >> 4) + 1);
  if (!rows && isSolution(columns, taken)) return 0;
  let pairs = 0;
  for (const direction of rows ? ALL_DIRECTIONS : WITHOUT_ROWS) {
    // Pages cost nothing until they are written, so a few attacks take little memory.
    let extraQueens: Int32Array | undefined;
    forEachRepeat(queens, direction, taken, (line) => {
      extraQueens ??= new Int32Array(2 * n);
      pairs += ++extraQueens[line];
      return true;
    });
  }
  return pairs;
}

/** In each direction, the first `limit` attacking pairs that are complete from the top down. */
export function listClassicAttacks(queens: Placement, limit: number): Attack[] {
  const { n, rows, columns } = queens;
  const taken = new Int32Array((n >> 4) + 1);
  return (rows ? ALL_DIRECTIONS : WITHOUT_ROWS).flatMap((direction) => {
    const queensOnLine = new Map<number, Square[]>();
    forEachRepeat(queens, direction, taken, (line) => queensOnLine.set(line, []).size < limit);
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

/** All that a solution goes through: three bare loops, which take half the time of the general one. */
function isSolution(columns: Int32Array, taken: Int32Array): boolean {
  const n = columns.length;
  return (
    !repeatsLine(columns, 0, 0, taken.fill(0)) &&
    !repeatsLine(columns, 1, 0, taken.fill(0)) &&
    !repeatsLine(columns, -1, n, taken.fill(0))
  );
}

function repeatsLine(
  columns: Int32Array,
  slope: number,
  start: number,
  taken: Int32Array,
): boolean {
  let repeated = 0;
  for (let row = 0, shift = start | 0; row < columns.length; row++, shift = (shift + slope) | 0) {
    const line = (columns[row] + shift) | 0;
    const word = taken[line >> 5];
    repeated |= word & (1 << line);
    taken[line >> 5] = word | (1 << line);
  }
  return repeated !== 0;
}

/** Visits each queen whose line an earlier one has taken, for as long as `visit` says true. */
function forEachRepeat(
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
