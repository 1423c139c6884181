import { describeValue } from "../../base/errors.js";
import { SquareList } from "../numbers.js";
import { unreadable } from "../reading.js";
import { type Draft, type Shape, type Text, draftOf, shape, sure } from "./shape.js";
import type { Line } from "../text/lines.js";
import { type Token, splitBefore, textOf } from "../text/tokens.js";

/**
 * `block(1,2)`, or a fact of any name that ends in a full stop or stands before a known
 * one. Not a title such as `Board (8 x 8)`, `Board (8 queens)` or `Board (2):`.
 */
const STARTS_WITH_FACT =
  /^(?:(?:num|board|size|row|col|block|blocked|queen|q)\s?\(\s*-?\d(?![^=]*\) ?=|\d* ?(?:[x×*] ?\d|-?[a-z]{2})|\d*\):$)|[a-z]\w*\(\d+(, ?\d+)?\)(\.|\s+(queen|block)\())/i;

const FACT =
  /^\.?(?:(queen|q|block|blocked) ?\(|(?:num|row|col|(board|size)) ?\( ?(1 ?\.\. ?)?(\d+|n) ?\)$)/i;
const KNOWN = "num(i), board(n), block(row,column) and queen(row,column)";

/** The facts of an answer set program, or of one of its answers. */
export const facts: Shape = shape(/^[wmo][lpgo]/, ({ text: first, number }, text) =>
  STARTS_WITH_FACT.test(first) ? sure("lp", [], () => [readFacts(number, text)]) : undefined,
);

function readFacts(line: number, text: Text): Draft {
  const [queens, blocked] = [new SquareList(), new SquareList()];
  const [numbers, sizes] = [new Set<number>(), new Set<number>()];
  const isBetween = ({ pattern }: Line): boolean =>
    pattern === "" || (!queens.length && /^w[wnoc]*$/.test(pattern));
  let stray: Token[] | undefined;
  for (
    let gap = 0;
    STARTS_WITH_FACT.test(text.peek(gap)?.text ?? "");
    gap = text.past(0, isBetween)
  ) {
    const [{ tokens, text: written }, before] = [text.take(undefined, gap), queens.length];
    const words = tokens.filter((token) => token.text !== ".");
    for (const fact of splitBefore(words, (_, last) => !!last.bracket)) {
      const [, pair, size, range, last] = FACT.exec(textOf(fact)) ?? [];
      const squares = pair && fact[1].squares;
      if (squares) (/^q/i.test(pair) ? queens : blocked).addAll(squares);
      // The facts after a bad one are still this board's.
      else if (!last) stray ??= fact;
      else if (last !== "n") (size || range ? sizes : numbers).add(Number(last));
    }
    // A solver prints a whole answer on one line.
    if (queens.length > before + 1 && !/[.,]$/.test(written)) break;
  }
  const cause = `${describeValue(textOf(stray ?? []))} is not one of the facts that are read: ${KNOWN}.`;
  if (stray) throw stray.at(-1)!.fault ?? unreadable(stray[0].line, cause);
  const missing = [...numbers].findIndex((_, at) => !numbers.has(at + 1)) + 1;
  if (missing) throw unreadable(line, `The facts must count up, but num(${missing}) is missing.`);
  const [n, other] = numbers.size > 0 ? sizes.add(numbers.size) : sizes;
  if (other !== undefined) throw unreadable(line, `The facts give two sizes, ${n} and ${other}.`);
  const format = n === undefined && blocked.length === 0 ? "pairs" : "lp";
  if (queens.length + blocked.length > 0)
    return draftOf(line, format, { n, queens, blocked, base: 1 });
  return draftOf(line, "lp", { n, mayBe: n === undefined ? "blank" : n > 0 ? "size" : undefined });
}
