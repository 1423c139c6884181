import type { FlatBoard } from "../../board/flat-board.js";
import { type Pieces, type Writer, cannotHold, eachSquare } from "./writer.js";

export const dznWriter: Writer = {
  title: "MiniZinc data",
  holds: ["blocked"],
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

export const paramWriter: Writer = {
  title: "A CSPLib parameter file",
  holds: ["blocked"],
  write(board) {
    if (board.queens.rows.length > 0 && board.blocked.rows.length > 0) {
      const instead = "the lp, dzn or json format";
      throw cannotHold(this.title, "both queens and blocked squares", instead);
    }
    return paramPieces(board);
  },
};

/** CSPLib's problem 079 counts its queens from 0, and 080 its blocked squares from 1. */
function* paramPieces({ n, queens, blocked }: FlatBoard): Pieces {
  yield `language ESSENCE' 1.0\nletting n = ${n}`;
  const isBlocked = blocked.rows.length > 0;
  if (!isBlocked && queens.rows.length === 0) return;
  const base = isBlocked ? 1 : 0;
  yield `\nletting ${isBlocked ? "blocks" : "init"} = [`;
  const pair = (row: number, column: number): string => `[${row + base},${column + base}]`;
  yield* eachSquare(isBlocked ? blocked : queens, pair, ",\n");
  yield "]";
}
