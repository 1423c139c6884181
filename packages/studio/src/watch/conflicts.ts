import type { Square } from "@queenside/core";
import { attackBetween } from "@queenside/core/rules";
import type { Placement } from "@queenside/core/search";

/** The board's own queens that are attacked or stand on a blocked square. */
export function conflictsOf(placement: Placement): Square[] {
  if (!placement.hasConflict) return [];
  return placement.board.queens.filter(
    (queen) => placement.isBlocked(queen) || attackerOf(placement, queen),
  );
}

/** Another of the board's own queens who attacks this one. */
export function attackerOf({ board, attacks }: Placement, queen: Square): Square | undefined {
  return board.queens.find(
    (other) => other !== queen && attackBetween(attacks.rules, other, queen),
  );
}

/** The squares between a queen and the square that she attacks, along a column or a diagonal. */
export function lineOfAttack({ attacks }: Placement, queen: Square, square: Square): Square[] {
  const line = attacks.rules.partitions.find(
    (partition) => partition.groupOf(...queen) === partition.groupOf(...square),
  );
  if (!line || line.kind === "region") return [];
  return attacks
    .attackedBy(queen)
    .filter((other) => (other[0] - queen[0]) * (other[0] - square[0]) < 0)
    .filter((other) => line.groupOf(...other) === line.groupOf(...square));
}
