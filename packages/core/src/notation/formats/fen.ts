import { describeValue } from "../../base/errors.js";
import { type Draft, type Shape, draftOf, sure } from "../shapes/shape.js";
import { unreadable } from "../reading.js";
import { SquareList } from "../numbers.js";
import { type Token, leavesOf } from "../text/tokens.js";
import { type Writer, emptyLabel } from "./writer.js";

const FIELDS = [/^[wb]$/, /^[-KQ]+$/i, /^-$/, /^\d+$/, /^\d+$/];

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

/** The positions on a line, each with the five fields that may follow it. */
export const fen: Shape = (line, { options }) => {
  if (!line.text.includes("/")) return undefined;
  const positions: (Draft | string)[] = [];
  const claimed: Token[] = [];
  for (const [at, token] of line.tokens.entries()) {
    const hasFields = /^[wb]$/.test(line.tokens[at + 1]?.text ?? "");
    const isMeant = options.from === "fen" || hasFields || line.tokens.length === 1;
    const found = leavesOf([token]).flatMap(
      ({ text }) => positionIn(text, token.line, isMeant) ?? [],
    );
    if (found.length === 0) continue;
    positions.push(...found);
    const fields = line.tokens
      .slice(at + 1, at + 6)
      .filter(({ text }, index) => hasFields && FIELDS[index].test(text));
    claimed.push(token, ...fields);
  }
  const read = (): Draft[] =>
    positions.map((position) => {
      if (typeof position === "string") throw unreadable(line.number, position);
      return position;
    });
  return claimed.length > 0 ? sure("fen", [claimed], read) : undefined;
};

/** The board, or what is wrong with it. Dates and fractions look the same, so a short one must have more to show. */
function positionIn(word: string, line: number, isMeant: boolean): Draft | string | undefined {
  if (/[^\dKQRBNP/]|(?:^|\/)0/i.test(word) || !/[\dQ]/i.test(word)) return undefined;
  const ranks = word.replace(/^\/|\/$/g, "");
  let n = 1;
  for (let at = ranks.indexOf("/"); at >= 0; at = ranks.indexOf("/", at + 1)) n++;
  if (n < 2) return undefined;
  const [board, hasQueen] = [readRanks(ranks, n, line), /Q/i.test(ranks)];
  const isSure = typeof board === "string" ? n === 3 && hasQueen : isMeant || hasQueen;
  return n > 3 || isSure ? board : undefined;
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
