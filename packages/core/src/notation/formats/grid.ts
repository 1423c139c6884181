import type { FlatBoard } from "../../board/flat-board.js";
import { regionName } from "../../board/region-look.js";
import { SMALLEST_MAP } from "../numbers.js";
import { MOST_DRAWN, type Pieces, type Writer, cannotHold, emptyLabel } from "./writer.js";

export const gridWriter: Writer = {
  title: "A grid",
  holds: ["blocked", "rules", "many"],
  largest: MOST_DRAWN,
  write: gridPieces,
};

/** As a grid, but a puzzle with nothing on it is its map alone. */
export const regionsWriter: Writer = {
  ...gridWriter,
  title: "A map of regions",
  write(board) {
    if (!board.regions) throw cannotHold(this.title, "a board that has no regions");
    const isBare = board.n > 0 && board.queens.rows.length + board.blocked.rows.length === 0;
    return isBare ? mapPieces(board.n, board.regions) : gridPieces(board);
  },
};

function* mapPieces(n: number, regions: Int32Array): Pieces {
  if (n < SMALLEST_MAP) yield "rules: regions\n";
  for (let row = 0; row < n; row++) {
    const names = Array.from(regions.subarray(row * n, row * n + n), regionName);
    yield (row > 0 ? "\n" : "") + names.join(n > 26 ? " " : "");
  }
}

function* gridPieces({ n, queens, blocked, rules, regions }: FlatBoard): Pieces {
  if (regions && n > 0) yield* [...mapPieces(n, regions), "\n\n"];
  else if (rules !== "classic") yield `rules: ${rules}\n`;
  if (n === 0) yield emptyLabel(0);
  let queen = 0;
  let block = 0;
  for (let row = 0; row < n; row++) {
    const cells = new Array<string>(n).fill(".");
    for (; blocked.rows[block] === row; block++) cells[blocked.columns[block]] = "#";
    for (; queens.rows[queen] === row; queen++) {
      const column = queens.columns[queen];
      cells[column] = cells[column] === "#" ? "!" : "Q";
    }
    yield (row > 0 ? "\n" : "") + cells.join(" ");
  }
}
