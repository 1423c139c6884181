import { describeValue } from "../../base/errors.js";
import { SquareList } from "../numbers.js";
import { unreadable } from "../reading.js";
import { type Draft, type Shape, type Text, draftOf, sure } from "../shapes/shape.js";
import type { Line } from "../text/lines.js";
import { type Token, splitBefore, textOf } from "../text/tokens.js";
import { type Writer, eachSquare } from "./writer.js";

/**
 * `block(1,2)`, or a fact of any name that ends in a full stop or stands before a known
 * one. Not a title such as `Board (8 x 8)`, `Board (8 queens)` or `Board (2):`.
 */
const STARTS_WITH_FACT =
  /^(?:(?:num|board|size|row|col|block|blocked|queen|q)\s?\(\s*-?\d(?![^=]*\) ?=|\d* ?(?:[x×*] ?\d|-?[a-z]{2})|\d*\):$)|[a-z]\w*\(\d+(, ?\d+)?\)(\.|\s+(queen|block)\())/i;

export const lpWriter: Writer = {
  title: "An answer set program",
  holdsBlocked: true,
  holdsRules: false,
  holdsMany: false,
  *write({ n, queens, blocked }) {
    // Published encodings ask for the size in one way or the other.
    yield `board(${n}). num(1..${n}).`;
    yield* eachSquare(blocked, (row, column) => `\nblock(${row + 1},${column + 1}).`);
    yield* eachSquare(queens, (row, column) => `\nqueen(${row + 1},${column + 1}).`);
  },
};

/** The facts of an answer set program, or of one of its answers. */
export const facts: Shape = (line, text) =>
  STARTS_WITH_FACT.test(line.text)
    ? sure("lp", [], () => [readFacts(line.number, text)])
    : undefined;

function readFacts(line: number, text: Text): Draft {
  const [queens, blocked, numbers, sizes] = [
    new SquareList(),
    new SquareList(),
    new Set<number>(),
    new Set<number>(),
  ];
  const isBetween = ({ pattern }: Line): boolean =>
    pattern === "" || (queens.length === 0 && /^w[wnoc]{0,9}$/.test(pattern));
  let stray: Token[] | undefined;
  for (
    let gap = 0;
    STARTS_WITH_FACT.test(text.peek(gap)?.text ?? "");
    gap = text.past(0, isBetween)
  ) {
    const [{ tokens, text: written }, before] = [text.take(undefined, gap), queens.length];
    for (const fact of splitBefore(
      tokens.filter(({ text }) => text !== "."),
      (_, last) => !!last.bracket,
    )) {
      const [name, terms] = [
        fact[0].text.replace(/^\./, "").toLowerCase(),
        fact.length === 2 ? fact[1] : undefined,
      ];
      const [, range, last] = /^\( ?(1 ?\.\. ?)?(\d+|n) ?\)$/.exec(terms?.text ?? "") ?? [];
      if (terms?.squares && /^(?:queen|q|block|blocked)$/.test(name))
        terms.squares.forEach((...square) => (name[0] === "q" ? queens : blocked).add(...square));
      // The facts after a bad one are still this board's.
      else if (!last || !/^(?:num|row|col|board|size)$/.test(name)) stray ??= fact;
      else if (last !== "n") (range || /board|size/.test(name) ? sizes : numbers).add(Number(last));
    }
    // A solver prints a whole answer on one line.
    if (queens.length > before + 1 && !/[.,]$/.test(written)) break;
  }
  const known = "num(i), board(n), block(row,column) and queen(row,column)";
  if (stray)
    throw (
      stray.at(-1)!.fault ??
      unreadable(
        stray[0].line,
        `${describeValue(textOf(stray))} is not one of the facts that are read: ${known}.`,
      )
    );
  const missing = [...numbers].findIndex((_, at) => !numbers.has(at + 1)) + 1;
  if (missing > 0)
    throw unreadable(line, `The facts must count from num(1) up, but num(${missing}) is missing.`);
  const [n, other] = numbers.size > 0 ? sizes.add(numbers.size) : sizes;
  if (other !== undefined) throw unreadable(line, `The facts give two sizes, ${n} and ${other}.`);
  if (queens.length + blocked.length === 0)
    return draftOf(line, "lp", { n, mayBe: n === 0 ? undefined : n ? "size" : "blank" });
  return draftOf(line, n === undefined && blocked.length === 0 ? "pairs" : "lp", {
    n,
    queens,
    blocked,
    base: 1,
  });
}
