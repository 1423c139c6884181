import { type Rules, type RulesChoice, leapsOf, rowsAndColumns } from "./rules.js";
import { SYMMETRIES } from "./symmetry.js";

/** One queen in each row, column and region, and no two touching. Long diagonals do not matter. */
export function regions({ n, regions: map }: RulesChoice): Rules {
  if (!map) throw new Error("A checked board under the rules regions has a map.");
  return {
    name: "regions",
    n,
    partitions: [
      ...rowsAndColumns(n),
      { kind: "region", filled: true, groups: n, groupOf: (row, column) => map[row * n + column] },
    ],
    leaps: leapsOf("touch", 1, 1),
    symmetries: SYMMETRIES.slice(0, 1),
  };
}
