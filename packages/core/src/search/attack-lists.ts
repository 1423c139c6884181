import type { Square } from "../board/board.js";
import type { Rules } from "../rules/rules.js";

/** What the rules say of a small board, as lists of squares. A square is always the same object. */
export class AttackLists {
  /** The rules that it lists. */
  readonly rules: Rules;
  /** Each row's squares, from the left. */
  readonly rows: readonly (readonly Square[])[];

  /** For each partition, the squares of each of its groups. */
  private readonly groups: Square[][][];
  private readonly attacked: (readonly Square[] | undefined)[];

  /** Takes n² memory, and more for each square that is asked about. */
  constructor(rules: Rules) {
    const { n, partitions } = rules;
    this.rules = rules;
    this.rows = Array.from({ length: n }, (_, row) =>
      Array.from({ length: n }, (_, column): Square => [row, column]),
    );
    this.groups = partitions.map((partition) => {
      const groups = Array.from({ length: partition.groups }, (): Square[] => []);
      for (const square of this.rows.flat()) groups[partition.groupOf(...square)].push(square);
      return groups;
    });
    this.attacked = new Array<undefined>(n * n).fill(undefined);
  }

  /** The groups that must each hold a queen. */
  filledGroups(): (readonly Square[])[] {
    return this.groups.filter((_, index) => this.rules.partitions[index].filled).flat();
  }

  /** The groups that a square lies in, but for its row, in the order of the rules. */
  groupsOf([row, column]: Square): (readonly Square[])[] {
    const { partitions } = this.rules;
    const groups = [];
    for (let index = 1; index < partitions.length; index++) {
      groups.push(this.groups[index][partitions[index].groupOf(row, column)]);
    }
    return groups;
  }

  /** The squares that are a leap away. */
  leapsFrom([row, column]: Square): Square[] {
    return this.rules.leaps
      .map((leap) => this.rows[row + leap.rows]?.[column + leap.columns])
      .filter((square) => square !== undefined);
  }

  /** The squares of other rows that a queen here attacks: from the top, then as the rules list them. */
  attackedBy(square: Square): readonly Square[] {
    return this.attacked[square[0] * this.rules.n + square[1]] ?? this.list(square);
  }

  private list(square: Square): readonly Square[] {
    const all = new Set([...this.groupsOf(square).flat(), ...this.leapsFrom(square)]);
    const others = [...all].filter(([row]) => row !== square[0]).sort((a, b) => a[0] - b[0]);
    return (this.attacked[square[0] * this.rules.n + square[1]] = others);
  }
}
