import { type Draft, draftOf } from "../items.js";
import { unreadable } from "../reading.js";
import { type Fields, numbersIn, requireCount } from "../text/fields.js";
import { SquareList } from "../text/int-list.js";
import { type Writer, eachSquare } from "./writer.js";

export const dznWriter: Writer = {
  title: "MiniZinc data",
  holdsBlocked: true,
  holdsRules: false,
  holdsMany: false,
  *write({ n, queens, blocked }) {
    yield `n = ${n};\nm = ${blocked.rows.length};\nrow = [`;
    yield* eachSquare(blocked, (row) => `${row + 1}`, ",");
    yield "];\ncol = [";
    yield* eachSquare(blocked, (_, column) => `${column + 1}`, ",");
    yield "];";
    // A set, since a model may leave a set unassigned but not an array. So one model serves all.
    if (queens.rows.length === 0) return;
    yield "\n% The queen in row r and column c is (r - 1) * n + c.\ngiven = {";
    yield* eachSquare(queens, (row, column) => `${row * n + column + 1}`, ",");
    yield "};";
  },
};

/** The blocked squares in `row` and `col`, and the queens in `given`. */
export function dznDraft(fields: Fields, line: number, n: number | undefined): Draft {
  const [row, col, given] = ["row", "col", "given"].map((name) => fields.get(name));
  const [queens, blocked] = [new SquareList(), new SquareList()];
  if (row && col) {
    const [rows, columns] = [numbersIn(row), numbersIn(col)];
    if (rows.length !== columns.length) {
      throw unreadable(col.line, `row has ${rows.length} entries, but col has ${columns.length}.`);
    }
    requireCount(fields.get("m"), row, rows.length);
    rows.forEach((value, index) => blocked.add(value, columns[index], row.line));
  } else if (row || col) throw unreadable(line, "Blocked squares need both row and col.");
  for (const place of given ? numbersIn(given) : []) {
    if (!n) throw unreadable(line, "The given queens need n beside them.");
    queens.add(Math.floor((place - 1) / n) + 1, ((place - 1) % n) + 1, given!.line);
  }
  return draftOf(line, "dzn", { n, queens, blocked, base: 1 });
}
