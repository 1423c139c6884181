import { describeValue } from "../../base/errors.js";
import { type Draft, draftOf } from "../items.js";
import { unreadable } from "../reading.js";
import { SquareList } from "../text/int-list.js";
import type { Reader } from "./reader.js";
import { type Writer, emptyLabel } from "./writer.js";

export const fenWriter: Writer = {
  title: "FEN",
  holdsBlocked: false,
  holdsRules: false,
  holdsMany: true,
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

/** The positions on a line. The fields after the first, and any label, are passed over. */
export const fenReader: Reader = {
  name: "fen",
  recognises: (text, _, { from }) =>
    text.includes("/") && positionsIn(text, 0, from === "fen").length > 0,
  *read(lines, { options }) {
    const { text, number } = lines.take()!;
    for (const position of positionsIn(text, number, options.from === "fen")) {
      if (typeof position === "string") throw unreadable(number, position);
      yield position;
    }
  },
};

/** Each board, or what is wrong with it. */
function positionsIn(text: string, line: number, isChosen: boolean): (Draft | string)[] {
  return Array.from(text.matchAll(/[\dKQRBNP/]+/gi)).flatMap(({ 0: run, index }) => {
    const inWord = /[a-z]/i.test(text[index - 1] ?? "");
    const ranks = (inWord ? run.slice(run.indexOf("/") + 1) : run).replace(/^\/|\/$/g, "");
    let n = 1;
    for (let at = ranks.indexOf("/"); at >= 0; at = ranks.indexOf("/", at + 1)) n++;
    if (n < 2 || !/[\dQ]/i.test(ranks) || /(^|\/)0/.test(ranks)) return [];
    const board = readRanks(ranks, n, line);
    // Dates and fractions look the same, so a short one must have something more to show.
    const stands = /^\s*$|^\s[wb]\s/.test(text.slice(index + run.length, index + run.length + 3));
    const hasQueen = /Q/i.test(ranks);
    const isSure =
      typeof board === "string"
        ? n === 3 && hasQueen
        : isChosen || hasQueen || (index === 0 && stands);
    return n > 3 || isSure ? [board] : [];
  });
}

function readRanks(ranks: string, n: number, line: number): Draft | string {
  const piece = /[KRBNP]/i.exec(ranks)?.[0];
  if (piece) return `The FEN has the piece ${describeValue(piece)}, but only queens may be used.`;
  const queens = new SquareList();
  for (let row = 0, at = 0; row < n; row++, at++) {
    const start = at;
    let column = 0;
    let run = 0;
    for (; at < ranks.length && ranks[at] !== "/"; at++) {
      if (ranks[at] <= "9") run = run * 10 + Number(ranks[at]);
      else {
        queens.add(row, column + run, line);
        column += run + 1;
        run = 0;
      }
    }
    if (column + run === n) continue;
    return `The FEN has ${n} ranks, but ${describeValue(ranks.slice(start, at))} is ${column + run} squares wide.`;
  }
  return draftOf(line, "fen", { n, queens });
}
