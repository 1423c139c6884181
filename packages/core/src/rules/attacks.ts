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
  /** The column of each row's first queen, or -1. */
  readonly columns: Int32Array;
  private readonly rules: Rules;
  /** For each partition, the queens in each of its groups. */
  private readonly queensIn: Int32Array[];
  /** The places, in reading order, of queens that share a row with its first. */
  private readonly others = new Set<number>();

  /** Starts with these queens, who may attack each other. */
  constructor(rules: Rules, queens?: { rows: Int32Array; columns: Int32Array }) {
    this.rules = rules;
    this.columns = new Int32Array(rules.n).fill(-1);
    this.queensIn = rules.partitions.map(({ groups }) => new Int32Array(groups));
    queens?.rows.forEach((row, index) => this.place(row, queens.columns[index]));
  }

  /** Adds a queen on a square that has none. She may be attacked. */
  place(row: number, column: number): void {
    if (this.columns[row] < 0) this.columns[row] = column;
    else this.others.add(row * this.rules.n + column);
    this.count(row, column, 1);
  }

  /** Removes the queen that stands on the square. */
  lift(row: number, column: number): void {
    if (this.columns[row] === column) this.columns[row] = -1;
    else this.others.delete(row * this.rules.n + column);
    this.count(row, column, -1);
  }

  /** Whether a queen on another square attacks this one. */
  isAttacked(row: number, column: number): boolean {
    return this.hasQueensAround(row, column, this.hasQueen(row, column) ? 1 : 0);
  }

  /** Whether no queen attacks the square or stands on it. */
  isSafe(row: number, column: number): boolean {
    return !this.hasQueensAround(row, column, 0);
  }

  /** Whether a queen stands in this group of the partition with this index. */
  holds(partition: number, group: number): boolean {
    return this.queensIn[partition][group] > 0;
  }

  private hasQueensAround(row: number, column: number, own: number): boolean {
    const { partitions, leaps } = this.rules;
    for (let index = 0; index < partitions.length; index++) {
      if (this.queensIn[index][partitions[index].groupOf(row, column)] > own) return true;
    }
    for (const leap of leaps)
      if (this.hasQueen(row + leap.rows, column + leap.columns)) return true;
    return false;
  }

  private hasQueen(row: number, column: number): boolean {
    const { n } = this.rules;
    if (row < 0 || row >= n || column < 0 || column >= n) return false;
    return (
      this.columns[row] === column || (this.others.size > 0 && this.others.has(row * n + column))
    );
  }

  private count(row: number, column: number, change: 1 | -1): void {
    const { partitions } = this.rules;
    for (let index = 0; index < partitions.length; index++) {
      this.queensIn[index][partitions[index].groupOf(row, column)] += change;
    }
  }
}
