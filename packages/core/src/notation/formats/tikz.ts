import type { FlatBoard } from "../../board/flat-board.js";
import { regionColour } from "../../board/region-look.js";
import { MOST_LETTERED, columnName, rowName } from "../../board/squares.js";
import { COLOURS, CROWN, PEARLS, SQUARE, attackEnds } from "./picture.js";
import { type Pieces, type Writer, eachSquare } from "./writer.js";

const WIDEST_CM = 12;
const LARGEST_SQUARE_CM = 0.7;

/** A `tikzpicture` that needs no library. TeX's memory and arithmetic set the limit. */
export const tikzWriter: Writer = {
  title: "A TikZ picture",
  holds: ["blocked", "rules", "many"],
  largest: 100,
  *write(board) {
    const { n, queens, blocked, rules } = board;
    const side = n * SQUARE;
    const unit = Math.min(LARGEST_SQUARE_CM, WIDEST_CM / n) / SQUARE;
    const length = (units: number): string => `${(units * unit).toFixed(5)}cm`;
    yield `% A board of size ${n}, under the ${rules} rules. It needs \\usepackage{tikz}.\n`;
    yield `\\begin{tikzpicture}[x=${length(1)}, y=${length(-1)}, line join=round]\n`;
    for (const [name, colour] of Object.entries(COLOURS)) yield define(name, colour);
    const crown = CROWN.replaceAll(" ", ") -- (");
    const pearls = PEARLS.map((centre) => `(${centre}) circle[radius=${length(2.3)}]`).join(" ");
    yield `\\def\\queen#1{\\fill[ink, shift={(#1)}] (${crown}) (9.5,30) rectangle (30.5,34) ${pearls};}\n`;
    yield `\\def\\blocked#1{${board.regions ? "" : "\\fill[blocked, shift={(#1)}] (0,0) rectangle (40,40);"}\n`;
    yield `  \\draw[${board.regions ? "ink" : "cross"}, line width=${length(2.5)}, shift={(#1)}] (13,13) -- (27,27) (27,13) -- (13,27);}\n`;
    yield* board.regions ? regionSquares(n, board.regions, length(3)) : chequers(board);
    yield* eachSquare(blocked, (row, column) => `\\blocked{${corner(row, column)}}\n`);
    for (const ends of attackEnds(board)) {
      yield `\\draw[attack, line width=${length(3)}] (${ends.join(") -- (")});\n`;
    }
    yield* eachSquare(queens, (row, column) => `\\queen{${corner(row, column)}}\n`);
    yield `\\draw[ink, line width=${length(2)}] (0,0) rectangle (${side},${side});\n`;
    for (let index = 0; n <= MOST_LETTERED && index < n; index++) {
      const middle = (index + 0.5) * SQUARE;
      yield `\\node[left, font=\\footnotesize] at (0,${middle}) {${rowName(n, index)}};`;
      yield ` \\node[below, font=\\footnotesize] at (${middle},${side}) {\\strut ${columnName(n, index)}};\n`;
    }
    yield "\\end{tikzpicture}";
  },
};

function define(name: string, colour: string): string {
  return `\\definecolor{${name}}{HTML}{${colour.slice(1).toUpperCase()}}\n`;
}

function corner(row: number, column: number): string {
  return `${column * SQUARE},${row * SQUARE}`;
}

/** Crossing stripes, filled where an odd number of them lie. a1 is dark on every size. */
function* chequers({ n }: FlatBoard): Pieces {
  yield `\\fill[dark] (0,0) rectangle (${corner(n, n)});\n\\fill[light, even odd rule]`;
  for (let line = 1; line < n; line += 2) {
    yield `\n  (${corner(0, line)}) rectangle (${corner(n, line + 1)})`;
    yield ` (${corner(n - line, 0)}) rectangle (${corner(n - line - 1, n)})`;
  }
  yield ";\n";
}

function* regionSquares(n: number, regions: Int32Array, border: string): Pieces {
  let borders = "";
  for (let region = 0; region < n; region++) {
    yield `${define("region", regionColour(region))}\\filldraw[fill=region, draw=label, very thin]`;
    for (let place = 0; place < n * n; place++) {
      if (regions[place] !== region) continue;
      const [row, column] = [Math.floor(place / n), place % n];
      const from = ` (${corner(row, column)})`;
      yield `${from} rectangle +(40,40)`;
      if (row > 0 && regions[place - n] !== region) borders += `${from} -- +(40,0)`;
      if (column > 0 && regions[place - 1] !== region) borders += `${from} -- +(0,40)`;
    }
    yield `;\n`;
    borders += "\n ";
  }
  yield `\\draw[ink, line width=${border}, line cap=rect]${borders};\n`;
}
