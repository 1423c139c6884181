import type { FlatBoard } from "../../board/flat-board.js";
import { rulesFields } from "../../board/flat-rules.js";
import { type RegionMap, regionBorders, regionColour } from "../../board/region-look.js";
import { MOST_LETTERED, columnName, rowName } from "../../board/squares.js";
import { jsonWriter } from "./json.js";
import { COLOURS, CROWN, PEARLS, SQUARE, attackEnds } from "./picture.js";
import { MOST_DRAWN, type Pieces, type Writer, eachSquare } from "./writer.js";

const LABEL_MARGIN = 24;
const MOST_PIXELS = 1200;

/** A picture that also carries the board as JSON, from which it is read back. */
export const svgWriter: Writer = {
  title: "An SVG picture",
  holds: ["blocked", "rules"],
  largest: MOST_DRAWN,
  write: svgPieces,
};

function* svgPieces(board: FlatBoard): Pieces {
  const { n, queens, blocked, rules } = board;
  const { regions } = rulesFields(board);
  const side = n * SQUARE;
  const margin = n <= MOST_LETTERED ? LABEL_MARGIN : 0;
  const view = side + 2 * margin;
  const pixels = Math.min(view, MOST_PIXELS);
  const count = queens.rows.length;
  const under = rules === "classic" ? "" : `, under the ${rules} rules`;
  yield `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" `;
  yield `width="${pixels}" height="${pixels}" viewBox="${-margin} ${-margin} ${view} ${view}" role="img">\n`;
  yield `<title>Board of size ${n} with ${count} ${count === 1 ? "queen" : "queens"}${under}</title>\n`;
  yield `<metadata id="queenside-board">`;
  yield* jsonWriter.write(board);
  yield `</metadata>\n${definitions(n)}\n`;
  yield `<rect x="${-margin}" y="${-margin}" width="${view}" height="${view}" fill="#fff"/>\n`;
  if (regions) yield* regionSquares(regions);
  else yield `<rect width="${side}" height="${side}" fill="url(#squares)"/>\n`;
  if (margin > 0) yield* labels(n);
  yield* eachSquare(blocked, copyOf(regions ? "crossed" : "blocked"));
  for (const ends of attackEnds(board)) {
    const path = ends.join("L").replaceAll(",", " ");
    yield `<path d="M${path}" stroke="${COLOURS.attack}" stroke-width="3"/>\n`;
  }
  yield* eachSquare(queens, copyOf("queen"));
  yield "</svg>";
}

function definitions(n: number): string {
  // a1, at the bottom left, is dark on every size.
  const darkSquares = n % 2 === 0 ? "M40 0h40v40H0v40h40z" : "M0 0h40v80h40V40H0z";
  const cross = `d="M13 13l14 14m0-14L13 27" stroke-width="2.5" stroke-linecap="round"`;
  return `<defs>
<pattern id="squares" width="80" height="80" patternUnits="userSpaceOnUse">
<rect width="80" height="80" fill="${COLOURS.light}"/><path d="${darkSquares}" fill="${COLOURS.dark}"/>
</pattern>
<g id="queen" fill="${COLOURS.ink}" stroke="#fff" stroke-width=".8" stroke-linejoin="round">
<polygon points="${CROWN}"/><rect x="9.5" y="29" width="21" height="5" rx="1.5"/>
${PEARLS.map((centre) => `<circle transform="translate(${centre})" r="2.3"/>`).join("")}
</g>
<g id="blocked"><rect width="40" height="40" fill="${COLOURS.blocked}"/><path ${cross} stroke="${COLOURS.cross}"/></g>
<path id="crossed" ${cross} stroke="${COLOURS.ink}"/>
</defs>`;
}

function copyOf(id: string): (row: number, column: number) => string {
  return (row, column) => `<use xlink:href="#${id}" x="${column * SQUARE}" y="${row * SQUARE}"/>\n`;
}

function* regionSquares(regions: RegionMap): Pieces {
  yield `<g transform="scale(${SQUARE})" stroke="${COLOURS.ink}" stroke-width=".01">\n`;
  for (const [row, line] of regions.entries()) {
    const square = (region: number, column: number): string =>
      `<path d="M${column} ${row}h1v1h-1z" fill="${regionColour(region)}"/>`;
    yield `${line.map(square).join("")}\n`;
  }
  yield `<path d="${regionBorders(regions)}" fill="none" stroke-width=".06" stroke-linecap="square"/>\n</g>\n`;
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
