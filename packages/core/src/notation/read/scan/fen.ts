import { describeValue } from "../../../base/errors.js";
import { unreadable } from "../../reading.js";
import { SquareList } from "../int-list.js";
import type { Draft } from "../items.js";

/** The positions in FEN on a line. The fields after the first, and any label, are passed over. */
export function* readFens(text: string, line: number): Generator<Draft, void, undefined> {
  for (const { 0: run, index } of text.matchAll(/[\dKQRBNP/]+/gi)) {
    const inWord = /[a-z]/i.test(text[index - 1] ?? "");
    const ranks = (inWord ? run.slice(run.indexOf("/") + 1) : run).replace(/^\/|\/$/g, "");
    const n = countRanks(ranks);
    if (n < 2 || !/[\dQ]/i.test(ranks) || /(^|\/)0/.test(ranks)) continue;
    const board = readRanks(ranks, n, line);
    // Dates and fractions look the same, so a short one must have something more to show.
    const stands = /^\s*$|^\s[wb]\s/.test(text.slice(index + run.length, index + run.length + 3));
    const hasQueen = /Q/i.test(ranks);
    if (typeof board !== "string") {
      if (n > 3 || hasQueen || (index === 0 && stands)) yield board;
    } else if (n > 3 || (n === 3 && hasQueen)) throw unreadable(line, board);
  }
}

function countRanks(ranks: string): number {
  let count = 1;
  for (let at = ranks.indexOf("/"); at >= 0; at = ranks.indexOf("/", at + 1)) count++;
  return count;
}

/** The board, or what is wrong with it. */
function readRanks(ranks: string, n: number, line: number): Draft | string {
  const piece = /[KRBNP]/i.exec(ranks);
  if (piece)
    return `The FEN has the piece ${describeValue(piece[0])}, but only queens may be used.`;
  const queens = new SquareList();
  let at = 0;
  for (let row = 0; row < n; row++, at++) {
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
    if (column + run !== n) {
      const rank = describeValue(ranks.slice(start, at));
      return `The FEN has ${n} ranks, but ${rank} is ${column + run} squares wide.`;
    }
  }
  return { kind: "draft", line, format: "fen", notes: [], n, queens, base: "none" };
}
