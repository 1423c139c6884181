// Cuts text into tokens, in the loose syntax that prose, JSON, Python, Lisp and MiniZinc share.
import type { IntList } from "../numbers.js";
import { Brackets } from "./brackets.js";
import { LIFTED } from "./long-run.js";
import { type Token, tokenOf } from "./tokens.js";

/** Essence's index domains, as in `[2, 4; int(1..2)]`, say nothing about the board. */
const GAP = /[\s,;|│┃║¦`]*(?:int\([\d.]*\)(?=\]))?/y;
const COLON = /--?>|[:=]=?>?(?:-(?= ))?|→/y;
/** A time, a square's dimensions, or anything up to a separator. */
const CHUNK =
  /\d\d?:(?:\d\d:\d\d|0\d)[\d.]*|(\d+) [x×] \1\b|[^\s,;|│┃║¦`"'()[\]{}:=→>\uFFFC]+(?!(?<=-)>|(?<=-)->)|./uy;
/** Rows that come by the million are one token each. */
const PLAIN_ROW = /^ *[Q.#][Q.# ]{3,}$/;
/** A comment in one of the languages that boards come in. Other `#` are squares or numbering. */
const REMARK =
  /(?<![^\s,;])(?:%|\$(?!\S)|(?:<-|←)[\p{L}\d ]{0,80}$|\/\/.{0,40}?\p{L}{2}|#+(?!const|\d| of |[A-Z/]+\b|[,;\t#])[^.#]{0,40}?\p{L}{3})|^\s*(?:```|~~~|#+ Q?\d+[:.]?\s*$|.{0,200}:- ?[^\d[]{0,200}\w\()/uy;

/** Gives a line's tokens to `brackets`, and says where its comment starts. `run` was lifted from it. */
export function lexLine(text: string, line: number, brackets: Brackets, run?: IntList): number {
  const endOf = (pattern: RegExp, at: number): number =>
    (pattern.lastIndex = at) >= 0 && pattern.test(text) ? pattern.lastIndex : at;
  if (!brackets.isOpen && PLAIN_ROW.test(text)) {
    brackets.add(tokenOf(text.trim(), "", line, "marks"));
    return text.length;
  }
  if (endOf(REMARK, 0) > 0) return 0;
  let gap = brackets.isOpen ? "\n" : "";
  for (let at = 0; ;) {
    const start = endOf(GAP, at);
    const character = text[start];
    if (!character || ("%$/#<←".includes(character) && endOf(REMARK, start) > start)) return start;
    gap = (gap + text.slice(at, start)).slice(-20);
    if (character === '"' || character === "'") {
      const opens = brackets.isOpen && !/[\p{L}\d]/u.test(text[start - 1] ?? "");
      at = (opens && endOfQuote(text, start)) || start + 1;
      // Outside brackets, quotation marks only set a field apart.
      if (at > start + 1) brackets.add(quoted(text.slice(start + 1, at - 1), gap, line));
      gap = at > start + 1 ? "" : gap + character;
      continue;
    }
    if ("[({".includes(character)) at = brackets.open(text, start, gap, line);
    else if ("])}".includes(character) && brackets.isOpen) at = brackets.close(text, start, line);
    else if ((at = endOf(COLON, start)) > start) {
      brackets.add(tokenOf(text.slice(start, at), gap, line, "colon"));
    } else {
      const token = tokenOf(text.slice(start, (at = endOf(CHUNK, start))), gap, line);
      brackets.add(character === LIFTED && run ? { ...token, kind: "number", run } : token);
    }
    gap = "";
  }
}

/** The tokens of a text that stands within a line. */
export function lexWords(text: string, line: number): readonly Token[] {
  const brackets = new Brackets();
  lexLine(text, line, brackets);
  return brackets.finish();
}

/** What quotation marks hold: one token, a blank cell, or a group. */
function quoted(text: string, gap: string, line: number): Token {
  const tokens = lexWords(text.replace(/\\n?/g, " "), line);
  if (tokens.length === 1) return { ...tokens[0], gap };
  if (tokens.length === 0) return tokenOf("", gap, line, "marks");
  return { ...tokenOf(text, gap, line, "group"), tokens, bracket: '"' };
}

/** Just after the closing quotation mark, or 0 if there is none. */
function endOfQuote(text: string, start: number): number {
  let end = start + 1;
  while (end < text.length && text[end] !== text[start]) end += text[end] === "\\" ? 2 : 1;
  return end < text.length ? end + 1 : 0;
}
