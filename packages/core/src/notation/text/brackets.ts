import { IntList, SquareList } from "../numbers.js";
import { ParseError, unreadable } from "../reading.js";
import { type Token, numbersOf, tokenOf } from "./tokens.js";

const DEEPEST = 32;
/** Bounds the memory of one line. Runs of numbers and of pairs are flat, and count once. */
const MOST_TOKENS = 3_000_000;
/** After this many tokens, neighbouring numbers become a run. */
const LONG_RUN = 4096;
/** What most brackets are, and so worth reading without a token for each number. */
const PLAIN_LIST = /\[(?:(?:0|[1-9]\d{0,8})(?:, ?(?=\d)|(?=\]))){2,999}\]/y;
/** A bracket in a sentence, which need not be closed: `(see`, `(2 of`, `[INFO`, `[===>`, `:(`. */
const OPENS_WORDS =
  /(?<=:)\($|[\s[({]{1,40}(?:[-=~>]{2}|(?:[\d.]+ ?)?(?!true|false|none|null|Q|model|define-)\p{L}{2,40}(?![\p{L}\w(:]|\.\w| ?=))/iuy;
export const HOLE = "The list has a gap between two separators. Write -1 for an empty row.";

/** Puts tokens into the tree that their brackets make. */
export class Brackets {
  /** Each open bracket, and the tokens that came before it. */
  private readonly outer: { group: Token; start: number; tokens: Token[] }[] = [];
  private tokens: Token[] = [];
  private isProse = false;
  private count = 0;

  get isOpen(): boolean {
    return this.outer.length > 0;
  }

  /** Whether an open bracket takes this next line. Another list shows that an open one lacks its end. */
  takes(text: string): boolean {
    const isList = this.outer.length === 1 && this.tokens[1]?.kind === "number";
    return !this.isProse && !(isList && this.outer[0].group.bracket === "[" && text.includes("["));
  }

  add(token: Token): void {
    const last = this.tokens.at(-1);
    const isLong = last?.kind === "number" && (last.run ?? this.tokens.length > LONG_RUN);
    if (isLong && token.kind === "number" && !token.run && !hasHole(token)) {
      if (!last.run) (last.run = new IntList()).push(last.value);
      last.run.push(token.value);
    } else if (this.tokens.push(token) && ++this.count > MOST_TOKENS) {
      const cause = "This is too much to read at once. Write each board on a line of its own.";
      throw new ParseError("limit-exceeded", token.line, cause);
    }
  }

  /** Takes an opening bracket, and gives the place to read on from. */
  open(text: string, start: number, gap: string, line: number): number {
    PLAIN_LIST.lastIndex = OPENS_WORDS.lastIndex = start;
    const plain = PLAIN_LIST.exec(text)?.[0];
    const group = tokenOf(plain ?? text[start], gap, line, "group");
    group.bracket = text[start];
    if (plain) this.addNumbers(group, JSON.parse(plain) as number[]);
    if (plain) return start + plain.length;
    if (this.outer.length === DEEPEST) throw unreadable(line, "The brackets nest too deeply.");
    if (!this.isOpen) this.isProse = OPENS_WORDS.test(text);
    this.outer.push({ group, start, tokens: this.tokens });
    this.tokens = [];
    return start + 1;
  }

  /** Takes a closing bracket, and gives the place to read on from. */
  close(text: string, at: number, line: number): number {
    const { group, start, tokens: siblings } = this.outer.pop()!;
    const { tokens } = this;
    this.tokens = siblings;
    if (group.line === line) group.text = text.slice(start, at + 1);
    if (!"[](){}".includes(group.bracket + text[at]) && !this.isProse) {
      const cause = `"${text[at]}" does not match the "${group.bracket}" on line ${group.line}.`;
      this.add({ ...group, kind: "other", fault: unreadable(line, cause) });
    } else if (!areEntries(tokens)) this.add({ ...group, tokens });
    else if (!tokens.some(hasHole)) this.addNumbers(group, numbersOf(tokens));
    else this.add({ ...group, kind: "other", fault: unreadable(group.line, HOLE) });
    return at + 1;
  }

  /** The tokens outside all brackets. */
  finish(): readonly Token[] {
    for (const { group, tokens } of this.outer.reverse()) {
      const cause = `The "${group.bracket}" here is never closed. Is the text cut short?`;
      const broken: Token = { ...group, kind: "other", fault: unreadable(group.line, cause) };
      this.tokens = tokens.concat(this.isProse ? this.tokens : broken);
    }
    return this.tokens;
  }

  private addNumbers(group: Token, numbers: Int32Array | number[]): void {
    const last = this.tokens.at(-1);
    const isTyped = this.isOpen && last?.kind === "word" && group.gap + group.bracket === "(";
    if (numbers.length === 2) {
      const squares = last?.squares ?? new SquareList();
      squares.add(numbers[0], numbers[1], group.line);
      if (!last?.squares) this.add({ ...group, kind: "pairs", squares });
    } else if (numbers.length === 1 && isTyped) {
      // `np.int64(3)` is 3.
      Object.assign(last, tokenOf(String(numbers[0]), last.gap, last.line));
    } else {
      group.kind = "list";
      group.numbers = Array.isArray(numbers) ? new Int32Array(numbers) : numbers;
      this.add(group);
    }
  }
}

export function hasHole({ gap }: Token): boolean {
  return /[,;]\s*[,;]/.test(gap);
}

/** Numbers, but not R's `[,1]`, MATLAB's `[0 1; 1 0]`, or rows of digits such as `["0100", …]`. */
function areEntries(tokens: readonly Token[]): boolean {
  if (tokens.some(({ kind }) => kind !== "number") || tokens[0]?.gap.includes(",")) return false;
  const startsRow = ({ gap }: Token): boolean => /[;|]/.test(gap);
  if (tokens.length < 3) return true;
  if (!startsRow(tokens[1]) && tokens.slice(2).some(startsRow)) return false;
  return !tokens.every(({ text }) => text.length === tokens.length && /^\d+$/.test(text));
}
