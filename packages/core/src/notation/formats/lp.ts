import { type Writer, eachSquare } from "./writer.js";

export const lpWriter: Writer = {
  title: "An answer set program",
  holds: ["blocked"],
  *write({ n, queens, blocked }) {
    // Published encodings ask for the size in one way or the other.
    yield `board(${n}). num(1..${n}).`;
    yield* eachSquare(blocked, (row, column) => `\nblock(${row + 1},${column + 1}).`);
    yield* eachSquare(queens, (row, column) => `\nqueen(${row + 1},${column + 1}).`);
  },
};
