import { describeValue, withCommas } from "../../base/errors.js";
import { ParseError, unreadable } from "../reading.js";
import { SquareList } from "./int-list.js";
import type { Line, Lines } from "./lines.js";
import { LIFTED } from "./long-run.js";
import { wholeNumberIn } from "./numbers.js";

/** A name before `:` or `=`. */
export class Key {
  constructor(
    readonly name: string,
    readonly line: number,
  ) {}
}

/** Neighbouring groups of two numbers, kept flat since there may be millions. */
export class Pairs {
  readonly squares = new SquareList();

  constructor(readonly bracket: string) {}
}

/** What one pair of brackets holds. A whole line is a group with no bracket. */
export class Group {
  readonly values: Value[] = [];
  /** How many values came before each semicolon. */
  semicolons: number[] | undefined;
  /** Whether it is MiniZinc's `[| … | … |]`, whose bars part rows as semicolons do. */
  isBarred = false;

  constructor(
    readonly bracket: string,
    readonly line: number,
    /** The word just before the bracket, as in `List(…)`. */
    readonly name: string = "",
  ) {}
}

/** Words and quoted text are both strings. An `Int32Array` is a run of numbers. */
export type Value = number | string | Key | Pairs | Group | Int32Array;

const CLOSERS: Record<string, string> = { "[": "]", "(": ")", "{": "}" };
const DEEPEST = 32;
/** Bounds the memory of one value. A number takes 1 of it, and a word or a group more. */
const BUDGET = 45_000_000;
const COST_OF_A_WORD = 6;
const COST_OF_A_GROUP = 24;
const WORD = /[^\s,;:=()[\]{}]+/y;
const PLAIN_PAIR = /\[(\d{1,9}), ?(\d{1,9})\]|\((\d{1,9}), ?(\d{1,9})\)/y;
const BARRED_WORD = /[^\s,:|\]]+/y;
/** Clojure's and Ruby's `:name`. */
const KEYWORD = /(?<=^|[{,]|[^"'\s] ):(?!true|false|null)[a-z][\w-]*(?= |=>)/y;
const COMMENT = /[%$]|\/\/|#\s*[a-z]{2}/iy;
/** A bracket in a sentence, which need not be closed: `(see`, `(2 of`, `[INFO`, `[===>`. */
const OPENS_WORDS =
  /[\s[({]*(?:[-=~>]{2}|(?:[\d.]+ ?)?(?!true|false|none|null|Q)\p{L}{2}\p{L}*(?![\w(:]|\.\w))/iuy;

/**
 * Reads a line as nested values, in the loose syntax that JSON, Python, Lisp, MiniZinc and the like
 * have in common. It takes further lines for as long as a bracket with data in it is open.
 */
export function parseValues(
  first: Line,
  rest?: Lines,
  rewrite: (text: string) => string = (text) => text,
): Group {
  const parser = new ValueParser(first.number);
  parser.read(rewrite(first.text), first);
  while (parser.wantsMore) {
    const line = rest?.peek();
    if (!line || parser.isCutShortBy(line.text)) throw parser.unfinished();
    rest!.skip();
    parser.read(rewrite(line.text), line);
  }
  return parser.finish();
}

class ValueParser {
  private readonly open: Group[];
  private holdsData = false;
  private afterComma = false;
  private spent = 0;
  private line: number;

  constructor(line: number) {
    this.open = [new Group("", line)];
    this.line = line;
  }

  get wantsMore(): boolean {
    return this.open.length > 1 && this.holdsData;
  }

  /** Whether a line starts another list like the open one, which then lacks its end. */
  isCutShortBy(text: string): boolean {
    const { bracket, values } = this.open[this.open.length - 1];
    const isList = this.open.length === 2 && values.length > 1 && typeof values[0] === "number";
    return isList && bracket === "[" && text.includes("[");
  }

  unfinished(): ParseError {
    const { bracket, line } = this.open[this.open.length - 1];
    return unreadable(line, `The "${bracket}" here is never closed. Is the text cut short?`);
  }

  finish(): Group {
    while (this.open.length > 1) this.close();
    return this.open[0];
  }

  read(text: string, { number, lifted }: Line): void {
    this.line = number;
    let name = "";
    for (let at = 0; at < text.length;) {
      const character = text[at];
      const group = this.open[this.open.length - 1];
      const inside = this.open.length > 1;
      let end = at + 1;
      if (character === " " || character === "\t") {
        // Only parts values.
      } else if (character === ",") {
        if (inside && (this.afterComma || group.values.length === 0)) this.add("");
        this.afterComma = true;
      } else if (character === ";") {
        if (inside && group.semicolons?.at(-1) === group.values.length) this.add("");
        this.spend(1);
        (group.semicolons ??= []).push(group.values.length);
      } else if (character === "|" && (group.isBarred ||= text[at - 1] === "[")) {
        const isNewRow = group.values.length > (group.semicolons?.at(-1) ?? 0);
        if (isNewRow) (group.semicolons ??= []).push(group.values.length);
      } else if (character in CLOSERS && inside && this.addPlainPair(group, text, at)) {
        end = PLAIN_PAIR.lastIndex;
      } else if (character in CLOSERS) {
        // The type's name before a record says nothing: `Pos[row=0, col=1]`, `Board { … }`.
        const last = group.values.at(-1);
        if (inside && !this.afterComma && typeof last === "string" && /^[A-Z][a-z]\w*$/.test(last))
          group.values.pop();
        if (!inside) this.holdsData = endOf(OPENS_WORDS, text, at) === at;
        this.begin(new Group(character, number, name));
      } else if ("])}".includes(character)) {
        if (inside) this.closeWith(character);
      } else if (group.bracket === "{" && character === ":" && endOf(KEYWORD, text, at) > at) {
        end = endOf(KEYWORD, text, at);
        this.add(new Key(text.slice(at + 1, end), number));
      } else if (character === ":" || character === "=") {
        this.makeKey(group);
        if (text[end] === ">") end++;
      } else if (character === '"' || character === "'") {
        if (inside) end = this.readQuoted(text, at);
      } else if (character === LIFTED && lifted) {
        this.add(lifted);
      } else if ("%$/#".includes(character) && this.isComment(text, at)) {
        return;
      } else if (character === "/" && text[end] === "*") {
        const closing = text.indexOf("*/", end);
        end = closing < 0 ? text.length : closing + 2;
      } else {
        end = Math.max(end, endOf(group.isBarred ? BARRED_WORD : WORD, text, at));
        const word = text.slice(at, end);
        const value = wholeNumberIn(word) ?? word;
        if (text[end] === "(" && typeof value === "string") {
          name = word;
          at = end;
          continue;
        }
        this.add(value);
      }
      name = "";
      at = end;
    }
  }

  /** A shortcut for one more pair in a list of them, which is most of a large instance file. */
  private addPlainPair({ values }: Group, text: string, at: number): boolean {
    const pairs = values[values.length - 1];
    PLAIN_PAIR.lastIndex = at;
    const match = pairs instanceof Pairs && PLAIN_PAIR.exec(text);
    if (!match) return false;
    pairs.squares.add(Number(match[1] ?? match[3]), Number(match[2] ?? match[4]), this.line);
    this.afterComma = false;
    return true;
  }

  /** Before the data, `$` and `%` are more likely a prompt or a share than a comment. */
  private isComment(text: string, at: number): boolean {
    const afterData = this.open.length > 1 ? this.holdsData : this.open[0].values.length > 1;
    return afterData && endOf(COMMENT, text, at) > at;
  }

  private readQuoted(text: string, start: number): number {
    let end = start + 1;
    while (end < text.length && text[end] !== text[start]) end += text[end] === "\\" ? 2 : 1;
    this.add(text.slice(start + 1, end));
    return end + 1;
  }

  private makeKey({ values, isBarred }: Group): void {
    const last = values.at(-1);
    if (typeof last !== "string" && typeof last !== "number") return;
    this.spend(COST_OF_A_WORD);
    values.pop();
    if (!isBarred) values.push(new Key(String(last), this.line));
  }

  private begin(group: Group): void {
    if (this.open.length > DEEPEST) throw unreadable(this.line, "The brackets nest too deeply.");
    this.open.push(group);
    this.afterComma = false;
  }

  private closeWith(closer: string): void {
    const { bracket, line } = this.open[this.open.length - 1];
    if (closer !== CLOSERS[bracket] && this.holdsData) {
      const cause = `${describeValue(closer)} does not match the "${bracket}" on line ${line}.`;
      throw unreadable(this.line, cause);
    }
    this.close();
  }

  private close(): void {
    const group = this.open.pop()!;
    const siblings = this.open[this.open.length - 1].values;
    if (group.bracket !== "{" && group.values[0] instanceof Key) dropIndices(group.values);
    const [first, second] = group.values;
    if (typeof first === "number" && typeof second === "number" && group.values.length === 2) {
      if (!(siblings.at(-1) instanceof Pairs)) this.add(new Pairs(group.bracket));
      (siblings.at(-1) as Pairs).squares.add(first, second, group.line);
      this.spent -= 2;
      this.afterComma = false;
    } else {
      const wrapsNumber = group.name && typeof first === "number" && group.values.length === 1;
      this.add(wrapsNumber && this.open.length > 1 ? first : group);
    }
  }

  private add(value: Value): void {
    const isWord = typeof value === "string";
    this.spend(typeof value === "number" ? 1 : isWord ? COST_OF_A_WORD : COST_OF_A_GROUP);
    if (value instanceof Pairs) this.spend(3 * COST_OF_A_GROUP);
    this.open[this.open.length - 1].values.push(value);
    this.afterComma = false;
  }

  private spend(cost: number): void {
    if ((this.spent += cost) <= BUDGET) return;
    const start = withCommas(this.open[0].line);
    const cause = `The brackets from line ${start} on hold too much to read at once. Write each board on a line of its own.`;
    throw new ParseError("limit-exceeded", this.line, cause);
  }
}

/** `[0: 2, 1: 0, 2: 3]` is a list whose indices are written out. */
function dropIndices(values: Value[]): void {
  const first = Number((values[0] as Key).name);
  const isInOrder = (value: Value, at: number): boolean =>
    at % 2 === 1 || (value instanceof Key && Number(value.name) === first + at / 2);
  if (first > 1 || values.length < 6 || values.length % 2 === 1 || !values.every(isInOrder)) return;
  for (let at = 0; 2 * at < values.length; at++) values[at] = values[2 * at + 1];
  values.length /= 2;
}

function endOf(pattern: RegExp, text: string, at: number): number {
  pattern.lastIndex = at;
  return pattern.test(text) ? pattern.lastIndex : at;
}
