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
