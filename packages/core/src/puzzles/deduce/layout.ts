import type { Square } from "../../board/board.js";
import type { AttackKind, Rules } from "../../rules/rules.js";
import { type SquareSet, add, addAll, emptySet, placesInBoth, remove } from "./square-set.js";

/** A row, a column, a region or a diagonal. */
export interface Group {
  readonly kind: AttackKind;
  /** Which of the rules' partitions it belongs to, and its number there. */
  readonly partition: number;
  readonly index: number;
  readonly squares: SquareSet;
}

/** A small board's rules, written out as sets. A square goes by its place in reading order. */
export class Layout {
  readonly rules: Rules;
  readonly n: number;
  /** The groups of each partition. */
  readonly partitions: readonly (readonly Group[])[];
  /** The numbers of the partitions that have a queen in every group. */
  readonly filled: readonly number[];
  /** The groups of those partitions. */
  readonly filledGroups: readonly Group[];
  /** For each square, its group in each partition. */
  readonly groupsOf: Group[][];
  /** For each square, the others that a queen on it attacks. */
  readonly attacks: SquareSet[];

  constructor(rules: Rules) {
    const { n, partitions } = rules;
    this.rules = rules;
    this.n = n;
    this.partitions = partitions.map(({ kind, groups }, partition) =>
      Array.from({ length: groups }, (_, index) => ({
        kind,
        partition,
        index,
        squares: emptySet(n),
      })),
    );
    this.filled = [...partitions.keys()].filter((partition) => partitions[partition].filled);
    this.filledGroups = this.filled.flatMap((partition) => this.partitions[partition]);
    this.groupsOf = Array.from({ length: n * n }, (_, place) => this.joinGroups(place));
    this.attacks = this.groupsOf.map(() => emptySet(n));
    this.attacks.forEach((_, place) => this.findAttacks(place));
  }

  square(place: number): Square {
    return [Math.floor(place / this.n), place % this.n];
  }

  place([row, column]: Square): number {
    return row * this.n + column;
  }

  /** Asks the rules about a square again, after the map behind them has moved it. */
  refresh(place: number): void {
    const before = this.groupsOf[place];
    for (const group of before) remove(group.squares, place);
    this.groupsOf[place] = this.joinGroups(place);
    this.groupsOf[place].forEach((group, partition) => {
      if (group === before[partition]) return;
      for (const { squares } of [group, before[partition]]) {
        for (const member of placesInBoth(squares, squares)) this.findAttacks(member);
      }
    });
  }

  private joinGroups(place: number): Group[] {
    const [row, column] = this.square(place);
    return this.rules.partitions.map((partition, index) => {
      const group = this.partitions[index][partition.groupOf(row, column)];
      add(group.squares, place);
      return group;
    });
  }

  private findAttacks(place: number): void {
    const { n } = this;
    const attacked = this.attacks[place].fill(0);
    for (const group of this.groupsOf[place]) addAll(attacked, group.squares);
    for (const leap of this.rules.leaps) {
      const row = Math.floor(place / n) + leap.rows;
      const column = (place % n) + leap.columns;
      if (row >= 0 && row < n && column >= 0 && column < n) add(attacked, row * n + column);
    }
    remove(attacked, place);
  }
}
