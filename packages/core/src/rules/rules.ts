import type { Symmetry } from "./symmetry.js";

/** The name of a set of rules. Names go into links, saved boards and checkpoints. */
export type RulesName = "classic" | "toroidal" | "superqueens" | "regions";

/** How one queen attacks another: they share a group, or are a leap apart. */
export type AttackKind = "row" | "column" | "diagonal" | "region" | "knight" | "touch";

/** A way to cut the board into groups, such as its columns. Two queens never share a group. */
export interface Partition {
  /** What its groups are. */
  readonly kind: AttackKind;
  /** Whether a solution has a queen in every group, rather than in some of them. */
  readonly filled: boolean;
  /** How many groups there are. */
  readonly groups: number;
  /** The number of a square's group, from 0. It is a function because n reaches 20,000,000. */
  groupOf(row: number, column: number): number;
}

/** An attack on one square at a fixed offset, outside all of the queen's groups. */
export interface Leap {
  /** What kind of move it is. */
  readonly kind: AttackKind;
  /** Rows down. */
  readonly rows: number;
  /** Columns to the right. */
  readonly columns: number;
}

/** Which squares of one board exclude each other. A solution is n queens, no two of which do. */
export interface Rules {
  /** The name that boards give them by. */
  readonly name: RulesName;
  /** The board's size. */
  readonly n: number;
  /** The rows, then the columns, then any others. */
  readonly partitions: readonly Partition[];
  /** Every leap, each with its opposite. A leap that leaves the board attacks nothing. */
  readonly leaps: readonly Leap[];
  /** The turns and flips that take solutions to solutions. `fundamental` counts by these. */
  readonly symmetries: readonly Symmetry[];
}

/** The part of a board that settles its rules. */
export interface RulesChoice {
  /** The board's size. */
  readonly n: number;
  /** The rules' name. */
  readonly rules: RulesName;
  /** Under the rules `regions`: each square's region, from 0 to n − 1, in reading order. */
  readonly regions?: Int32Array | undefined;
}

export function rowsAndColumns(n: number): Partition[] {
  return [
    { kind: "row", filled: true, groups: n, groupOf: (row) => row },
    { kind: "column", filled: true, groups: n, groupOf: (_row, column) => column },
  ];
}

/** The leaps of so many rows and so many columns, in all four directions. */
export function leapsOf(kind: AttackKind, rows: number, columns: number): Leap[] {
  return [-rows, rows].flatMap((down) =>
    [-columns, columns].map((across) => ({ kind, rows: down, columns: across })),
  );
}
