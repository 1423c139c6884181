import type { Square } from "@queenside/core";

/** The Board component draws every square, so a larger board goes on a canvas. */
export const MOST_DRAWN_IN_FULL = 64;

/** What a colour says about a queen, a square or a line. */
export type Tone = "plain" | "accent" | "good" | "bad" | "gold";

export interface Piece {
  readonly square: Square;
  readonly tone?: Tone;
  /** A queen that is only being thought about. */
  readonly ghost?: boolean;
  /** Stands on a square of her own colour, to be seen on a very small board. */
  readonly bold?: boolean;
}

export interface Stroke {
  readonly from: Square;
  readonly to: Square;
  readonly tone: Tone;
  readonly thin?: boolean;
  /** A whole diagonal, tinted like a band. */
  readonly wide?: boolean;
}

/** A few characters on the board. A square's middle has whole numbers, and its edges halves. */
export interface Tag {
  readonly at: Square;
  readonly text: string;
  readonly tone: Tone;
}

/** A whole row or column, tinted. */
export interface Band {
  readonly row?: number;
  readonly column?: number;
  readonly tone?: Tone;
}

/** As in chess, the bottom left square is dark. */
export function isDark(n: number, row: number, column: number): boolean {
  return (n - 1 - row + column) % 2 === 0;
}

/** One SVG path that repeats a shape on each square, in units of a square. */
export function stamp(squares: readonly Square[], shape: string): string {
  return squares.map(([row, column]) => `M${column} ${row}${shape}`).join("");
}

export const WHOLE_SQUARE = "h1v1h-1z";

export function allSquares(n: number): Square[] {
  return Array.from({ length: n * n }, (_, place) => [Math.floor(place / n), place % n]);
}

export function isSameSquare(first: Square | undefined, second: Square | undefined): boolean {
  return first !== undefined && first[0] === second?.[0] && first[1] === second[1];
}
