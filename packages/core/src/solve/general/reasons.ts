import type { Square } from "../../board/board.js";
import { regionName } from "../../board/region-look.js";
import { squareName } from "../../board/squares.js";
import type { Partition, Rules } from "../../rules/rules.js";
import type { Reason } from "../reasons.js";

/** A group other than a row or a column needs a queen, and has no free square. */
export function closedGroupReason({ n }: Rules, partition: Partition, group: number): Reason {
  const squares: Square[] = [];
  for (let row = 0; row < n; row++) {
    for (let column = 0; column < n; column++) {
      if (partition.groupOf(row, column) === group) squares.push([row, column]);
    }
  }
  const name =
    partition.kind === "region"
      ? `region ${regionName(group)}`
      : `the ${partition.kind} through ${squareName(n, squares[0])} and ${squareName(n, squares[1])}`;
  return {
    code: "group-closed",
    message: `There is no free square in ${name}: each one is attacked or blocked.`,
    squares,
  };
}
