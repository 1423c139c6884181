import type { AttackKind, Rules } from "./rules.js";

type Place = readonly [row: number, column: number];

/** How queens on two different squares attack each other, if they do. */
export function attackBetween(
  { partitions, leaps }: Rules,
  [row, column]: Place,
  [otherRow, otherColumn]: Place,
): AttackKind | undefined {
  for (const partition of partitions) {
    const shared = partition.groupOf(row, column) === partition.groupOf(otherRow, otherColumn);
    if (shared) return partition.kind;
  }
  for (const leap of leaps) {
    if (row + leap.rows === otherRow && column + leap.columns === otherColumn) return leap.kind;
  }
  return undefined;
}

/** Queens that come and go, and the squares that they attack. Its memory is in step with n. */
export class AttackMap {
  private readonly rules: Rules;
  /** For each partition, the queens in each of its groups. */
  private readonly queensIn: Int32Array[];
  /** The queens' places in reading order. */
  private readonly places = new Set<number>();

  /** Starts with no queens. */
  constructor(rules: Rules) {
    this.rules = rules;
    this.queensIn = rules.partitions.map(({ groups }) => new Int32Array(groups));
  }

  /** Adds a queen on a square that has none. She may be attacked. */
  place(row: number, column: number): void {
    this.places.add(row * this.rules.n + column);
    this.count(row, column, 1);
  }

  /** Removes the queen that stands on the square. */
  lift(row: number, column: number): void {
    this.places.delete(row * this.rules.n + column);
    this.count(row, column, -1);
  }

  /** Whether a queen on another square attacks this one. */
  isAttacked(row: number, column: number): boolean {
    const { partitions, leaps } = this.rules;
    const own = this.hasQueen(row, column) ? 1 : 0;
    for (let index = 0; index < partitions.length; index++) {
      if (this.queensIn[index][partitions[index].groupOf(row, column)] > own) return true;
    }
    return leaps.some((leap) => this.hasQueen(row + leap.rows, column + leap.columns));
  }

  private hasQueen(row: number, column: number): boolean {
    const { n } = this.rules;
    return column >= 0 && column < n && this.places.has(row * n + column);
  }

  private count(row: number, column: number, change: 1 | -1): void {
    this.rules.partitions.forEach((partition, index) => {
      this.queensIn[index][partition.groupOf(row, column)] += change;
    });
  }
}
