import type { Position } from "@queenside/studio/play";
import { regionName } from "@queenside/studio/regions";
import { Dots } from "./dots.js";
import { paperOfRegion } from "./region-colours.js";
import { QUEEN, inkOf, paperOf } from "./squares.js";
import type { Size } from "./text.js";
import { END_COLOURS, type Theme, inColours } from "./theme.js";

/** Blue, since black would merge with a dark terminal at the board's edge. */
const QUEEN_INK = 20;
const MOST_DOTS_SET = 0.2;

/** How a small picture of a board is drawn, and how much room it takes. */
export interface Scale extends Size {
  /** Two characters to a square, two squares to a character, or many queens to a braille dot. */
  kind: "squares" | "halves" | "dots";
}

/** The clearest way to show a whole board within an area. */
export function scaleFor(n: number, room: Size, theme: Theme): Scale {
  const side = Math.max(1, n);
  const fits = ({ width, height }: Size): boolean => width <= room.width && height <= room.height;
  const squares: Scale = { kind: "squares", width: 2 * side, height: side };
  const halves: Scale = { kind: "halves", width: side, height: Math.ceil(side / 2) };
  if (fits(squares)) return squares;
  if (fits(halves) && !theme.ascii) return halves;
  const height = Math.max(
    1,
    Math.min(room.height, room.width >> 1, Math.ceil(side / (theme.ascii ? 1 : 4))),
  );
  return { kind: "dots", width: 2 * height, height };
}

/** A solution in small. `given` supplies the blocked squares and the queens to set apart. */
export function drawThumbnail(
  columns: readonly number[],
  scale: Scale,
  theme: Theme,
  given?: Position,
): string[] {
  if (scale.kind === "squares") return inSquares(columns, theme, given);
  if (scale.kind === "halves") return inHalves(columns, theme);
  return scatter(columns.length, [...columns.keys()], columns, scale, theme).lines();
}

/** A dot for each queen, or for a sample of them where they would fill the picture. */
export function scatter(
  n: number,
  rows: ArrayLike<number>,
  columns: ArrayLike<number>,
  size: Size,
  theme: Theme,
): Dots {
  const dots = new Dots(size, theme.ascii);
  const pen = { paint: theme.accent, mark: "*" };
  const stride = Math.max(1, rows.length / (MOST_DOTS_SET * dots.width * dots.height));
  for (let at = 0; at < rows.length; at += stride) {
    dots.set((columns[at | 0] * dots.width) / n, (rows[at | 0] * dots.height) / n, pen);
  }
  return dots;
}

function inSquares(columns: readonly number[], theme: Theme, given?: Position): string[] {
  const painted = theme.colours === 256;
  return columns.map((queen, row) => {
    const squares = columns.map((_, column) => {
      const blocked = given?.isBlocked(row, column);
      const region = given?.board.regions?.[row][column];
      const bare =
        region === undefined ? (painted ? " " : "·") : regionName(region).toLowerCase().at(-1)!;
      const symbol = column === queen ? QUEEN : blocked ? "#" : bare;
      if (!painted) return `${symbol} `;
      const look = { symbol, tone: blocked ? "faded" : "plain" } as const;
      const paper = region === undefined ? paperOf(look, row, column) : paperOfRegion(region);
      return inColours(`${symbol} `, inkOf(look), paper);
    });
    return squares.join("") + (painted ? END_COLOURS : "");
  });
}

/** A half block for each queen, so that she shows without colour too. */
function inHalves(columns: readonly number[], theme: Theme): string[] {
  const pair = (row: number, column: number): string => {
    const symbol = columns[row] === column ? "▀" : columns[row + 1] === column ? "▄" : "·";
    if (theme.colours !== 256) return symbol;
    return inColours(symbol, symbol === "·" ? paperOf({}, 0, 1) : QUEEN_INK, paperOf({}, 0, 0));
  };
  return Array.from({ length: Math.ceil(columns.length / 2) }, (_, line) => {
    const squares = columns.map((_, column) => pair(2 * line, column)).join("");
    return theme.colours === 256 ? squares + END_COLOURS : squares;
  });
}
