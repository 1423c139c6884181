import type { Square } from "@queenside/core";
import { squareName } from "@queenside/core/board";
import type { Position } from "@queenside/studio/play";
import { regionName } from "@queenside/studio/regions";
import type { Scene } from "@queenside/studio/scene";

/** What both kinds of board take. */
export interface EditableProps {
  position: Position;
  scene: Scene;
  /** A click or Enter on a square. */
  onuse: (square: Square) => void;
}

/** A square and what is on it, for a screen reader: `c3, queen, in conflict`. */
export function describeSquare(position: Position, square: Square): string {
  const { queen, blocked } = position.contentOf(square);
  const attacked = position.isAttacked(...square);
  const region = position.flat.regions?.[square[0] * position.n + square[1]];
  const words = [
    squareName(position.n, square),
    region !== undefined && `region ${regionName(region)}`,
    queen && "queen",
    blocked && "blocked",
  ];
  if (queen) words.push((attacked || blocked) && "in conflict");
  else if (!blocked) words.push(attacked ? "attacked" : "free");
  return words.filter(Boolean).join(", ");
}

/** The queen nearest to a square, if there is one within `reach` squares of it each way. */
export function nearestQueen(
  { flat }: Position,
  [row, column]: Square,
  reach: number,
): Square | undefined {
  const { rows, columns } = flat.queens;
  let nearest: Square | undefined;
  for (let index = 0; index < rows.length; index++) {
    const distance = Math.max(Math.abs(rows[index] - row), Math.abs(columns[index] - column));
    if (distance > reach) continue;
    nearest = [rows[index], columns[index]];
    reach = distance;
  }
  return nearest;
}
