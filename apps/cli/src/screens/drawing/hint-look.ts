import type { Square } from "@queenside/core";
import { includesSquare } from "@queenside/studio/puzzle";
import { type SquareLook, swatch } from "./squares.js";
import { flow } from "./text.js";
import type { Theme } from "./theme.js";

/** Each has a sign as well as a colour. The first that a square is among counts. */
const PARTS = [
  { squares: "changed", name: "the move", sign: "+" },
  { squares: "ruledOut", name: "ruled out", sign: "×" },
  { squares: "evidence", name: "shows why", sign: "*" },
  { squares: "area", name: "look here", sign: "?" },
] as const;

/** The squares that a hint points at. */
export type HintSquares = Partial<Record<(typeof PARTS)[number]["squares"], readonly Square[]>>;

/** The sign for a square's part in a hint, if it has one. */
export function hintSign(hint: HintSquares, square: Square): string | undefined {
  return PARTS.find(({ squares }) => includesSquare(hint[squares] ?? [], square))?.sign;
}

/** What the signs on the board mean. */
export function hintLegend(hint: HintSquares, width: number, theme: Theme): string[] {
  const signs = PARTS.filter(({ squares }) => hint[squares]?.length).map(({ name, sign }) => {
    const look: SquareLook = { tone: "threat", symbol: sign };
    return `${swatch(look, theme)} ${name}`;
  });
  return flow(signs, width);
}
