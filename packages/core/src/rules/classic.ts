import { type Rules, type RulesChoice, rowsAndColumns } from "./rules.js";
import { SYMMETRIES } from "./symmetry.js";

/** A queen attacks along her row, her column, and her falling and rising diagonals. */
export function classic({ n }: RulesChoice): Rules {
  const diagonals = { kind: "diagonal", filled: false, groups: Math.max(0, 2 * n - 1) } as const;
  return {
    name: "classic",
    n,
    partitions: [
      ...rowsAndColumns(n),
      { ...diagonals, groupOf: (row, column) => row - column + n - 1 },
      { ...diagonals, groupOf: (row, column) => row + column },
    ],
    leaps: [],
    symmetries: SYMMETRIES,
  };
}
