import type { Square } from "@queenside/core";
import { squareName } from "@queenside/core/board";
import type { Position } from "@queenside/studio/play";
import { regionName } from "@queenside/studio/regions";
import type { Overlay } from "./overlay.js";

/** What both kinds of board take. */
export interface EditableProps {
  position: Position;
  overlay: Overlay;
  /** Whether attacked squares are marked. */
  showsAttacks: boolean;
  /** Whether each square shows its region's letter. */
  showsLetters: boolean;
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

/** Where a key moves the cursor, if it is one that does. */
export function movedBy(key: string, [row, column]: Square, n: number): Square | undefined {
  const page = Math.max(5, Math.ceil(n / 20));
  const targets: Record<string, Square> = {
    ArrowUp: [row - 1, column],
    ArrowDown: [row + 1, column],
    ArrowLeft: [row, column - 1],
    ArrowRight: [row, column + 1],
    PageUp: [row - page, column],
    PageDown: [row + page, column],
    Home: [row, 0],
    End: [row, n - 1],
  };
  return Object.hasOwn(targets, key) ? keptOnBoard(targets[key], n) : undefined;
}

export function keptOnBoard([row, column]: Square, n: number): Square {
  const kept = (place: number): number => Math.max(0, Math.min(n - 1, place));
  return [kept(row), kept(column)];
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
