import type { Square } from "@queenside/core";
import { squareName } from "@queenside/core/board";
import type { Position } from "@queenside/studio/play";
import type { Band, Piece, Stroke } from "../../drawing/board.js";

/** What both kinds of board take. */
export interface EditableProps {
  position: Position;
  advice: Advice;
  /** Whether attacked squares are marked. */
  showsAttacks: boolean;
  /** A click or Enter on a square. */
  onuse: (square: Square) => void;
}

/** What is drawn over the board to explain its conflicts, its hint or its dead end. */
export interface Advice {
  marks: Piece[];
  strokes: Stroke[];
  bands: Band[];
  hint: Square | undefined;
}

/** A square and what is on it, for a screen reader: `c3, queen, in conflict`. */
export function describeSquare(position: Position, square: Square): string {
  const { queen, blocked } = position.contentOf(square);
  const attacked = position.isAttacked(...square);
  const words = [squareName(position.n, square), queen && "queen", blocked && "blocked"];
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
