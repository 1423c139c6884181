import { type Writer, emptyLabel } from "./writer.js";

export const fenWriter: Writer = {
  title: "FEN",
  holds: ["many"],
  *write({ n, queens }): Generator<string, void, undefined> {
    // A lone "1" among other boards would pass for a count.
    if (n < 2 && queens.rows.length === 0) return yield emptyLabel(n);
    let queen = 0;
    for (let row = 0; row < n; row++) {
      let text = row > 0 ? "/" : "";
      let written = 0;
      for (; queens.rows[queen] === row; queen++) {
        const column = queens.columns[queen];
        text += `${column - written || ""}Q`;
        written = column + 1;
      }
      yield `${text}${n - written || ""}`;
    }
  },
};
