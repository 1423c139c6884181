import type { Board, Square } from "../board/board.js";
import { regionBorders, regionColour } from "../board/region-look.js";
import { COLOURS, CROWN, SQUARE } from "../notation/formats/picture.js";
import type { FigureNode } from "./figure.js";
import { type Box, PADDING, boardSide, rounded } from "./layout.js";

const NEWEST_QUEEN = "#2B4CB3";

/** The SVG of each box's board. The starting board is defined once, and each box adds its queens. */
export function smallBoards(board: Board, boxes: readonly Box[]): string[] {
  const side = boardSide(board.n);
  const copies = boxes
    .filter(({ node }) => node.look !== "more")
    .map(({ node, x, top }) => {
      const corner = `${rounded(x - side / 2)} ${rounded(top + PADDING / 2)}`;
      const scale = (side / SQUARE / (board.n || 1)).toPrecision(4);
      return `<g transform="translate(${corner}) scale(${scale})"><use xlink:href="#board"/>${queensOf(node)}</g>`;
    });
  return [
    `<defs><path id="queen" d="M${CROWN}v6H11z" stroke-width="3" stroke-linejoin="round"/>`,
    `<g id="board">${squaresOf(board)}${(board.queens ?? []).map((at) => queen(at, COLOURS.label)).join("")}</g></defs>`,
    ...copies,
  ];
}

function squaresOf({ n, regions, blocked = [] }: Board): string {
  const fill = (colour: string, squares: readonly Square[]): string =>
    `<path fill="${colour}" d="${squares.map(([row, column]) => `M${column} ${row}h1v1h-1z`).join("")}"/>`;
  const all = Array.from({ length: n * n }, (_, at): Square => [Math.floor(at / n), at % n]);
  const isDark = ([row, column]: Square): boolean => (n - row + column) % 2 === 1;
  const ground = regions
    ? all.map((at) => fill(regionColour(regions[at[0]][at[1]]), [at])).join("") +
      `<path d="${regionBorders(regions)}" fill="none" stroke="${COLOURS.ink}" stroke-width=".08"/>`
    : `<rect width="${n}" height="${n}" fill="#F6EFE0"/>${fill("#DCCDB0", all.filter(isDark))}`;
  return `<g transform="scale(${SQUARE})">${ground}${fill(COLOURS.blocked, blocked)}</g>`;
}

function queensOf({ square, parent }: FigureNode, colour: string = NEWEST_QUEEN): string {
  return square ? queen(square, colour) + (parent ? queensOf(parent, COLOURS.ink) : "") : "";
}

function queen([row, column]: Square, colour: string): string {
  return `<use xlink:href="#queen" x="${column * SQUARE}" y="${row * SQUARE}" fill="${colour}" stroke="${colour}"/>`;
}
