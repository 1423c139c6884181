import { listChunks } from "./list-chunks.js";
import { MOST_DRAWN, type Pieces, type Writer, cannotHold } from "./writer.js";

export const listWriter: Writer = {
  title: "A list",
  holds: ["many"],
  write({ n, queens }) {
    const columns = new Int32Array(n).fill(-1);
    queens.rows.forEach((row, index) => {
      if (columns[row] >= 0) throw cannotHold(this.title, "two queens in one row");
      columns[row] = queens.columns[index];
    });
    return listPieces(columns);
  },
};

/** `(0-based)` follows a list that would not show by itself that it is one, and counts from 0. */
export function* listPieces(columns: Int32Array): Pieces {
  if (columns.length <= MOST_DRAWN) yield `[${columns.join(",")}]`;
  else yield* listChunks(columns);
  const firstZero = columns.indexOf(0);
  const showsItsBase = firstZero >= 0 && !columns.includes(0, firstZero + 1);
  const couldBeMatrixRow = columns.length > 1 && columns.every((column) => column >>> 1 === 0);
  if (columns.length > 0 && (!showsItsBase || couldBeMatrixRow)) yield " (0-based)";
}
