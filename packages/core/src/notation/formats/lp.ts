import { describeValue } from "../../base/errors.js";
import { type Item, draftOf, sizeItems } from "../items.js";
import { type ParseError, asRefusal, unreadable } from "../reading.js";
import { SquareList } from "../text/int-list.js";
import { type Reader, skipTo } from "./reader.js";
import { type Writer, eachSquare } from "./writer.js";

/**
 * `block(1,2)`, `#const n=8`, or a fact of any name that ends in a full stop or stands before a known
 * one. Not a title such as `Board (8 x 8)`, `Board (8 queens)` or `Board (2):`.
 */
const STARTS_WITH_FACT =
  /^(?:#const\s+n\s*=|(?:num|board|size|row|col|block|blocked|queen|q)\s?\(\s*-?\d(?![^=]*\) ?=|\d* ?(?:[x×*] ?\d|-?[a-z]{2})|\d*\):$)|[a-z]\w*\(\d+(, ?\d+)?\)(\.|\s+(queen|block)\())/i;
const FACT = /[\s,;]*(?:#const\s+n\s*=\s*(\d+)|(\w+)\s?\(([^()]*)\))\s*\.?/iy;
const MOST_NUMBERS = 1_000_000;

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
export const lpReader: Reader = {
  name: "lp",
  recognises: (text) => STARTS_WITH_FACT.test(text),
  read(lines) {
    const facts = new Facts(lines.peek()!.number);
    let fault: ParseError | undefined;
    let isWholeAnswer = false;
    do {
      const { text, number } = lines.take()!;
      // The facts after a bad one are still this board's.
      try {
        isWholeAnswer = facts.read(text, number);
      } catch (error) {
        fault ??= asRefusal(error, number);
      }
    } while (
      !isWholeAnswer &&
      skipTo(lines, (text) => STARTS_WITH_FACT.test(text), facts.queens.length === 0)
    );
    if (fault) throw fault;
    return facts.finish();
  },
};

class Facts {
  readonly queens = new SquareList();
  private readonly blocked = new SquareList();
  private readonly numbers = new Set<number>();
  private size: number | undefined;

  constructor(private readonly line: number) {}

  /** Takes a line of facts, and says whether it is a whole answer, as a solver prints them. */
  read(text: string, line: number): boolean {
    const queensBefore = this.queens.length;
    let at = 0;
    for (let match; (FACT.lastIndex = at), (match = FACT.exec(text)); at += match[0].length) {
      if (match[1]) this.setSize(Number(match[1]), line);
      else this.add(match[2].toLowerCase(), match[3], line);
    }
    const rest = text.slice(at).trim();
    if (!/^(?:[,;]?$|%|\/\/|#)/.test(rest)) {
      throw unreadable(line, `${describeValue(rest)} is not a fact such as block(1,2).`);
    }
    return this.queens.length - queensBefore > 1 && text[at - 1] !== "." && rest !== ",";
  }

  finish(): Item[] {
    const { line, queens, blocked, numbers } = this;
    for (let number = 1; number <= numbers.size; number++) {
      if (!numbers.has(number))
        throw unreadable(
          line,
          `The facts must count from num(1) up, but num(${number}) is missing.`,
        );
    }
    if (numbers.size > 0) this.setSize(numbers.size, line);
    const n = this.size;
    if (n !== undefined && queens.length + blocked.length === 0) return sizeItems(line, "lp", n);
    const format = n === undefined && blocked.length === 0 ? "pairs" : "lp";
    return [draftOf(line, format, { n, queens, blocked, base: 1 })];
  }

  private add(name: string, terms: string, line: number): void {
    const pair = /^\s*(-?\d{1,9})\s*,\s*(-?\d{1,9})\s*$/.exec(terms);
    const range = /^\s*(1\s*\.\.\s*)?(\d+|n)\s*$/.exec(terms);
    const last = range?.[2] === "n" ? this.size : Number(range?.[2]);
    if (pair && /^(queen|q|block|blocked)$/.test(name)) {
      (name[0] === "q" ? this.queens : this.blocked).add(Number(pair[1]), Number(pair[2]), line);
    } else if (range && last !== undefined && /^(num|row|col|board|size)$/.test(name)) {
      if (range[1] || name === "board" || name === "size") this.setSize(last, line);
      else if (last <= MOST_NUMBERS) this.numbers.add(last);
      else throw unreadable(line, `num(${last}) is above ${MOST_NUMBERS}. Give board(n) instead.`);
    } else {
      const fact = describeValue(`${name}(${terms})`);
      const known = "num(i), board(n), block(row,column) and queen(row,column)";
      throw unreadable(line, `${fact} is not one of the facts that are read: ${known}.`);
    }
  }

  private setSize(n: number, line: number): void {
    if ((this.size ??= n) === n) return;
    throw unreadable(line, `The facts give two sizes, ${this.size} and ${n}.`);
  }
}
