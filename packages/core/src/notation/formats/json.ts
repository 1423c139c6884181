import { rulesFields } from "../../board/flat-rules.js";
import { type Writer, eachSquare } from "./writer.js";

export const jsonWriter: Writer = {
  title: "JSON",
  holds: ["blocked", "rules", "many"],
  *write(board) {
    const pair = (row: number, column: number): string => `[${row},${column}]`;
    yield `{"n":${board.n},"queens":[`;
    yield* eachSquare(board.queens, pair, ",");
    yield `],"blocked":[`;
    yield* eachSquare(board.blocked, pair, ",");
    yield board.rules === "classic" ? "]}" : `],${JSON.stringify(rulesFields(board)).slice(1)}`;
  },
};
