// A picture of a board, as the page's SVG, its canvas and the terminal all take it.
import type { Square } from "@queenside/core";
import type { FlatBoard } from "@queenside/core/board";

/** What a colour says about a queen, a square or a line. Without one, it is drawn in ink. */
export type Tone = "accent" | "good" | "bad" | "gold";

export interface Look {
  readonly tone?: Tone | undefined;
  /** A character that says in a terminal what the colour says. */
  readonly sign?: string | undefined;
}

export interface Mark extends Look {
  readonly square: Square;
}

export interface Piece extends Mark {
  /** A queen that is only being thought about. */
  readonly ghost?: boolean | undefined;
  /** Stands on a tile of her own colour, to be seen on a small or a coloured board. */
  readonly bold?: boolean | undefined;
}

/** A straight line. A square's middle has whole numbers, and its edges halves. */
export interface Stroke extends Look {
  readonly from: Square;
  readonly to: Square;
  /** A `band` is as wide as a square. */
  readonly weight?: "thin" | "wide" | "band";
  /** Whether it speaks only of the squares that are not attacked. */
  readonly ofFreeSquares?: boolean;
}

export interface Scene {
  /** Its squares, regions and blocked squares are drawn. Its queens are not, unless in `queens`. */
  readonly board: FlatBoard;
  readonly queens?: readonly Piece[];
  /** Whether a square has a small cross. It is asked only of those in sight. */
  readonly isAttacked?: ((row: number, column: number) => boolean) | undefined;
  /** Large crosses: a player's own, or a hint's. */
  readonly crosses?: readonly Mark[];
  /** Squares that are tinted and outlined. */
  readonly marks?: readonly Mark[];
  /** Squares to look at. The rest of the board is dimmed. */
  readonly spotlight?: readonly Square[] | undefined;
  readonly strokes?: readonly Stroke[];
  /** A few characters each, for a board that has room for them. */
  readonly tags?: readonly (Mark & { readonly text: string })[];
  /** What its colours and signs mean. */
  readonly legend?: readonly (Look & { readonly text: string })[];
  /** Whether each square shows its region's letter. */
  readonly letters?: boolean;
  /** Whether each region has a pattern as well as a colour. */
  readonly patterns?: boolean;
}

/** The signs of a hint, by what they say. */
export const HINT_SIGNS = { "the move": "+", "ruled out": "×", "shows why": "*", "look here": "?" };

/** More queens than this would only darken the same pixels. */
const MOST_TOLD_APART = 5000;

/** A board with its own queens in gold, and others at `columns[row]`. */
export function sceneOfColumns(board: FlatBoard, columns: readonly number[] = []): Scene {
  const stride = Math.max(1, Math.ceil(columns.length / MOST_TOLD_APART));
  const given = new Set(board.queens.rows);
  const added = Array.from({ length: columns.length / stride }, (_, index) => index * stride)
    .filter((row) => !given.has(row))
    .map((row): Piece => ({ square: [row, columns[row]] }));
  return { board, queens: [...added, ...piecesOf(board, () => "gold")] };
}

/** The board's own queens. */
export function piecesOf(
  { queens: { rows, columns } }: FlatBoard,
  toneOf: (row: number, column: number) => Tone | undefined,
): Piece[] {
  return Array.from(rows, (row, at) => ({
    square: [row, columns[at]],
    tone: toneOf(row, columns[at]),
  }));
}

export function rowBand(n: number, row: number, look: Look): Stroke {
  return { from: [row, -0.5], to: [row, n - 0.5], weight: "band", ...look };
}

export function columnBand(n: number, column: number, look: Look): Stroke {
  return { from: [-0.5, column], to: [n - 0.5, column], weight: "band", ...look };
}

export function passesThrough({ from, to }: Stroke, [row, column]: Square): boolean {
  return (
    (to[0] - from[0]) * (column - from[1]) === (to[1] - from[1]) * (row - from[0]) &&
    (row - from[0]) * (row - to[0]) <= 0 &&
    (column - from[1]) * (column - to[1]) <= 0
  );
}

/** As in chess, the bottom left square is dark. */
export function isDark(n: number, row: number, column: number): boolean {
  return (n - 1 - row + column) % 2 === 0;
}

export function allSquares(n: number): Square[] {
  return Array.from({ length: n * n }, (_, place) => [Math.floor(place / n), place % n]);
}

export function isSameSquare(first: Square | undefined, second: Square | undefined): boolean {
  return first !== undefined && first[0] === second?.[0] && first[1] === second[1];
}
