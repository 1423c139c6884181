import type { PseudoTerminal } from "@queenside/test-support/terminal";
import { EIGHTHS } from "../src/screens/drawing/bars.js";
import { QUARTERS } from "../src/screens/drawing/sprites.js";

type Screen = PseudoTerminal["screen"];

export interface Colours {
  ink: string;
  paper: string;
}

const CELL = { width: 9, height: 18 };
const FONT = `font-family="'DejaVu Sans Mono', Menlo, monospace" font-size="15"`;
const BASELINE = 14;
const BRAILLE = 0x2800;
/** The row and column of each of a braille character's bits. */
const BRAILLE_DOTS = [
  [0, 0],
  [1, 0],
  [2, 0],
  [0, 1],
  [1, 1],
  [2, 1],
  [3, 0],
  [3, 1],
];
const BASIC_COLOURS = ["#000", "#c33", "#3a3", "#aa3", "#36c", "#b3b", "#2aa", "#ccc"];

/** A picture of a terminal's screen. Blocks and dots are drawn as shapes, as terminals do. */
export function screenToSvg(screen: Screen, colours: Colours): string {
  const papers: string[] = [];
  const inks: string[] = [];
  for (let row = 0; row < screen.rows; row++) {
    for (let column = 0; column < screen.cols; column++) {
      const cell = screen.buffer.active.getLine(row)?.getCell(column);
      if (!cell) continue;
      let ink = cell.isFgDefault() ? colours.ink : paletteColour(cell.getFgColor());
      let paper = cell.isBgDefault() ? colours.paper : paletteColour(cell.getBgColor());
      if (cell.isInverse()) [ink, paper] = [paper, ink];
      const place = `transform="translate(${column * CELL.width} ${row * CELL.height})"`;
      if (paper !== colours.paper)
        papers.push(`<g ${place} fill="${paper}">${block(0, 0, 1, 1)}</g>`);
      const shape = shapeOf(cell.getChars().trim(), cell.isBold() !== 0);
      if (shape) inks.push(`<g ${place} fill="${ink}">${shape}</g>`);
    }
  }
  const size = `width="${screen.cols * CELL.width}" height="${screen.rows * CELL.height}"`;
  const style = `style="display: block; background: ${colours.paper}"`;
  return `<svg ${size} ${FONT} ${style}>${papers.join("")}${inks.join("")}</svg>`;
}

function shapeOf(character: string, bold: boolean): string {
  if (character === "") return "";
  const quarters = QUARTERS.indexOf(character);
  if (quarters > 0) {
    const filled = [0, 1, 2, 3].filter((bit) => quarters & (1 << bit));
    return filled.map((bit) => block((bit & 1) / 2, (bit >> 1) / 2, 0.5, 0.5)).join("");
  }
  if (EIGHTHS.includes(character)) return block(0, 0, EIGHTHS.indexOf(character) / 8, 1);
  const dots = character.charCodeAt(0) - BRAILLE;
  if (dots >= 0 && dots < 256) {
    return BRAILLE_DOTS.filter((_, bit) => dots & (1 << bit))
      .map(
        ([y, x]) =>
          `<circle cx="${((x + 0.5) * CELL.width) / 2}" cy="${((y + 0.5) * CELL.height) / 4}" r="1.4"/>`,
      )
      .join("");
  }
  const escaped = `&#${character.codePointAt(0)};`;
  return `<text y="${BASELINE}"${bold ? ' font-weight="bold"' : ""}>${escaped}</text>`;
}

/** A rectangle, in shares of a cell. */
function block(x: number, y: number, width: number, height: number): string {
  const [across, down] = [CELL.width, CELL.height];
  return `<rect x="${x * across}" y="${y * down}" width="${width * across}" height="${height * down}" shape-rendering="crispEdges"/>`;
}

function paletteColour(index: number): string {
  if (index < 16) return BASIC_COLOURS[index % 8];
  if (index >= 232)
    return `rgb(${Array(3)
      .fill(8 + 10 * (index - 232))
      .join()})`;
  const levels = [36, 6, 1].map((place) => Math.floor((index - 16) / place) % 6);
  return `rgb(${levels.map((level) => (level === 0 ? 0 : 55 + 40 * level)).join()})`;
}
