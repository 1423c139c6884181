import { checkFlat } from "../../board/check.js";
import type { FlatBoard, Squares } from "../../board/flat-board.js";
import { MOST_LETTERED, columnName, rowName } from "../../board/squares.js";
import { type Pieces, jsonPieces } from "./text.js";

/** Units to a square. Some renderers draw text badly at sizes below 1. */
const SQUARE = 40;
const LABEL_MARGIN = 24;
const MOST_PIXELS = 1200;
const COLOURS = {
  light: "#f0e2c4",
  dark: "#b98f66",
  ink: "#201a16",
  label: "#5b4d40",
  attack: "#c62828",
};

/** Drawn, since the chess glyphs are missing from some fonts and are emoji in others. */
const QUEEN = [
  `<g id="queen" fill="${COLOURS.ink}" stroke="#fff" stroke-width=".8" stroke-linejoin="round">`,
  `<path d="M11 29 6.5 14l7 8-.5-12 5 11L20 8l2 13 5-11-.5 12 7-8L29 29z"/>`,
  `<rect x="9.5" y="29" width="21" height="5" rx="1.5"/>`,
  ...["6.5 13", "13 9", "20 7", "27 9", "33.5 13"].map(
    (tip) => `<circle transform="translate(${tip})" r="2.3"/>`,
  ),
  `</g>`,
];
const BLOCKED = [
  `<g id="blocked">`,
  `<rect width="40" height="40" fill="#55504b"/>`,
  `<path d="M13 13l14 14m0-14L13 27" stroke="#d8d2c8" stroke-width="2.5" stroke-linecap="round"/>`,
  `</g>`,
];
const SQUARES = [
  `<pattern id="squares" width="80" height="80" patternUnits="userSpaceOnUse">`,
  `<rect width="80" height="80" fill="${COLOURS.light}"/>`,
];

/** A picture that also carries the board as JSON, from which it is read back. */
export function* svgPieces(board: FlatBoard): Pieces {
  const { n, queens, blocked } = board;
  const side = n * SQUARE;
  const margin = n <= MOST_LETTERED ? LABEL_MARGIN : 0;
  const view = side + 2 * margin;
  const pixels = Math.min(view, MOST_PIXELS);
  const box = `x="${-margin}" y="${-margin}" width="${view}" height="${view}"`;
  const count = queens.rows.length;
  yield `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" `;
  yield `width="${pixels}" height="${pixels}" viewBox="${-margin} ${-margin} ${view} ${view}" role="img">\n`;
  yield `<title>Board of size ${n} with ${count} ${count === 1 ? "queen" : "queens"}</title>\n`;
  yield `<metadata id="queenside-board">`;
  yield* jsonPieces(board);
  yield `</metadata>\n`;
  // a1, at the bottom left, is dark on every size.
  const darkSquares = n % 2 === 0 ? "M40 0h40v40H0v40h40z" : "M0 0h40v80h40V40H0z";
  const pattern = [...SQUARES, `<path d="${darkSquares}" fill="${COLOURS.dark}"/>`, `</pattern>`];
  yield ["<defs>", ...pattern, ...QUEEN, ...BLOCKED, "</defs>\n"].join("\n");
  yield `<rect ${box} fill="#fff"/>\n<rect width="${side}" height="${side}" fill="url(#squares)"/>\n`;
  if (margin > 0) yield* labels(n);
  yield* copies("blocked", blocked);
  yield* attackLines(board);
  yield* copies("queen", queens);
  yield "</svg>";
}

function* copies(id: string, { rows, columns }: Squares): Pieces {
  for (let index = 0; index < rows.length; index++) {
    yield `<use xlink:href="#${id}" x="${columns[index] * SQUARE}" y="${rows[index] * SQUARE}"/>\n`;
  }
}

function* attackLines(board: FlatBoard): Pieces {
  const centre = (position: number): number => (position + 0.5) * SQUARE;
  for (const { squares } of checkFlat(board).conflicts) {
    if (squares.length < 2) continue;
    const ends = squares.map(([row, column]) => `${centre(column)} ${centre(row)}`);
    yield `<path d="M${ends.join("L")}" stroke="${COLOURS.attack}" stroke-width="3"/>\n`;
  }
}

function* labels(n: number): Pieces {
  yield `<g font-family="sans-serif" font-size="13" text-anchor="middle" fill="${COLOURS.label}">\n`;
  for (let index = 0; index < n; index++) {
    const middle = (index + 0.5) * SQUARE;
    yield `<text x="${-LABEL_MARGIN / 2}" y="${middle + 5}">${rowName(n, index)}</text>\n`;
    yield `<text x="${middle}" y="${n * SQUARE + 16}">${columnName(n, index)}</text>\n`;
  }
  yield "</g>\n";
}
