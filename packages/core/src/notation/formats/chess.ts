import { MOST_LETTERED, squareName } from "../../board/squares.js";
import { impliedChessSize } from "../numbers.js";
import { type Writer, emptyLabel } from "./writer.js";

export const chessWriter: Writer = {
  title: "Chess names",
  holds: ["many"],
  largest: MOST_LETTERED,
  *write({ n, queens: { rows, columns } }) {
    const names = Array.from(rows, (row, index) => squareName(n, [row, columns[index]]));
    const ranks = rows.map((row) => n - 1 - row);
    if (names.length === 0) yield emptyLabel(n);
    else if (impliedChessSize(ranks, columns) !== n) yield `n = ${n}: `;
    yield names.sort(byFileThenRank).join(" ");
  },
};

function byFileThenRank(a: string, b: string): number {
  return a.charCodeAt(0) - b.charCodeAt(0) || Number(a.slice(1)) - Number(b.slice(1));
}
