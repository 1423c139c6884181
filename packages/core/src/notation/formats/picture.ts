import { checkFlat } from "../../board/check.js";
import type { FlatBoard } from "../../board/flat-board.js";
import type { Square } from "../../board/board.js";

/* What the SVG and TikZ pictures share. A square is 40 units wide, and y grows downwards. */

export const SQUARE = 40;

export const COLOURS = {
  light: "#f0e2c4",
  dark: "#b98f66",
  ink: "#201a16",
  label: "#5b4d40",
  attack: "#c62828",
  blocked: "#55504b",
  cross: "#d8d2c8",
};

/** Drawn, since the chess glyphs are missing from some fonts and are emoji in others. */
export const CROWN = "11,29 6.5,14 13.5,22 13,10 18,21 20,8 22,21 27,10 26.5,22 33.5,14 29,29";
export const PEARLS = ["6.5,13", "13,9", "20,7", "27,9", "33.5,13"];

/** The centres of each two queens that attack each other, as `x,y`. */
export function attackEnds(board: FlatBoard): string[][] {
  const centre = ([row, column]: Square): string =>
    `${(column + 0.5) * SQUARE},${(row + 0.5) * SQUARE}`;
  const pairs = checkFlat(board).conflicts.filter(({ squares }) => squares.length === 2);
  return pairs.map(({ squares }) => squares.map(centre));
}
