import type { Rules } from "../../rules/rules.js";

/** Queens that do not attack each other, each known by her row. Its memory is in step with n. */
export class SafeQueens {
  /** The column of each row's queen, or -1. */
  readonly columns: Int32Array;
  private readonly rules: Rules;
  /** For each group of each partition, one more than the row of the queen in it, or 0. */
  private readonly holders: Int32Array[];

  constructor(rules: Rules) {
    this.rules = rules;
    this.columns = new Int32Array(rules.n).fill(-1);
    this.holders = rules.partitions.map(({ groups }) => new Int32Array(groups));
  }

  /** The row of one queen that attacks or holds the square, or -1. */
  attackerOf(row: number, column: number): number {
    const { partitions, leaps } = this.rules;
    for (let index = 0; index < partitions.length; index++) {
      const holder = this.holders[index][partitions[index].groupOf(row, column)];
      if (holder > 0) return holder - 1;
    }
    for (let index = 0; index < leaps.length; index++) {
      const { rows, columns } = leaps[index];
      if (column + columns >= 0 && this.columns[row + rows] === column + columns) return row + rows;
    }
    return -1;
  }

  isSafe(row: number, column: number): boolean {
    return this.attackerOf(row, column) < 0;
  }

  /** Whether a queen stands in this group of the partition with this index. */
  holds(partition: number, group: number): boolean {
    return this.holders[partition][group] > 0;
  }

  /** Adds a queen on a safe square. */
  place(row: number, column: number): void {
    this.columns[row] = column;
    this.mark(row, row + 1);
  }

  lift(row: number): void {
    this.mark(row, 0);
    this.columns[row] = -1;
  }

  copy(): SafeQueens {
    const copy = new SafeQueens(this.rules);
    this.columns.forEach((column, row) => column >= 0 && copy.place(row, column));
    return copy;
  }

  private mark(row: number, holder: number): void {
    const { partitions } = this.rules;
    for (let index = 0; index < partitions.length; index++) {
      this.holders[index][partitions[index].groupOf(row, this.columns[row])] = holder;
    }
  }
}
