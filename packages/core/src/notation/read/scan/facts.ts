import { describeValue } from "../../../base/errors.js";
import { unreadable } from "../../reading.js";
import { SquareList } from "../int-list.js";
import type { Item } from "../items.js";

const STARTS_WITH_FACT =
  /^(?:#const\s+n\s*=|(?:num|board|size|row|col|block|blocked|queen|q)\s?\(\s*-?\d)/i;
const FACT = /[\s,;]*(?:#const\s+n\s*=\s*(\d+)|(\w+)\s?\(([^()]*)\))\s*\.?/iy;
const MOST_NUMBERS = 1_000_000;

export function startsWithFact(text: string): boolean {
  return (
    STARTS_WITH_FACT.test(text) || /^[a-z]\w*\(\d+(, ?\d+)?\)(\.|\s+(queen|block)\()/.test(text)
  );
}

/** Gathers the facts of an answer set program, or of one of its answers. */
export class Facts {
  private readonly queens = new SquareList();
  private readonly blocked = new SquareList();
  private size: number | undefined;
  private readonly numbers = new Set<number>();
  private highest = 0;

  constructor(private readonly line: number) {}

  get hasQueens(): boolean {
    return this.queens.length > 0;
  }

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

  finish(): Item {
    const { line, queens, blocked, numbers, highest } = this;
    if (numbers.size < highest) {
      let missing = 1;
      while (numbers.has(missing)) missing++;
      throw unreadable(line, `The facts go up to num(${highest}), but num(${missing}) is missing.`);
    }
    if (highest > 0) this.setSize(highest, line);
    const n = this.size;
    if (n !== undefined && queens.length + blocked.length === 0) {
      return { kind: "size", line, n, format: "lp" };
    }
    const format = n === undefined && blocked.length === 0 ? "pairs" : "lp";
    return { kind: "draft", line, format, notes: [], n, queens, blocked, base: 1 };
  }

  private add(name: string, terms: string, line: number): void {
    const pair = /^\s*(-?\d{1,9})\s*,\s*(-?\d{1,9})\s*$/.exec(terms);
    const range = /^\s*(1\s*\.\.\s*)?(\d+|n)\s*$/.exec(terms);
    const last = range?.[2] === "n" ? this.size : Number(range?.[2]);
    if (pair && /^(queen|q|block|blocked)$/.test(name)) {
      (name[0] === "q" ? this.queens : this.blocked).add(Number(pair[1]), Number(pair[2]), line);
    } else if (range && last !== undefined && /^(num|row|col|board|size)$/.test(name)) {
      if (range[1] || name === "board" || name === "size") this.setSize(last, line);
      else this.addNumber(last, line);
    } else {
      const fact = describeValue(`${name}(${terms})`);
      const known = "num(i), board(n), block(row,column) and queen(row,column)";
      throw unreadable(line, `${fact} is not one of the facts that are read: ${known}.`);
    }
  }

  private addNumber(number: number, line: number): void {
    if (number < 1 || number > MOST_NUMBERS) {
      throw unreadable(line, `num(${number}) must be from 1 to ${MOST_NUMBERS}. Or give board(n).`);
    }
    this.numbers.add(number);
    this.highest = Math.max(this.highest, number);
  }

  private setSize(n: number, line: number): void {
    if ((this.size ??= n) === n) return;
    throw unreadable(line, `The facts give two sizes, ${this.size} and ${n}.`);
  }
}
