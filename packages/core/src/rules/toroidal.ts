import { type Rules, type RulesChoice, rowsAndColumns } from "./rules.js";
import { SYMMETRIES } from "./symmetry.js";

/** The diagonals wrap round the edges. There are n of each kind, so a solution fills them all. */
export function toroidal({ n }: RulesChoice): Rules {
  const diagonals = { kind: "diagonal", filled: true, groups: n } as const;
  return {
    name: "toroidal",
    n,
    partitions: [
      ...rowsAndColumns(n),
      { ...diagonals, groupOf: (row, column) => (row - column + n) % n },
      { ...diagonals, groupOf: (row, column) => (row + column) % n },
    ],
    leaps: [],
    symmetries: SYMMETRIES,
  };
}
