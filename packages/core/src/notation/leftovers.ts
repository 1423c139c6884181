/*
 * The ledger's verdict on tokens that no shape claimed. Data against a board is refused, and so is a
 * line or a bracket that is mostly data. Other data gets a note. Only these pass in silence:
 *   - words, rules and frames
 *   - figures: a number that a word beside it names, or numbers under a label such as "nodes"
 *   - numbering: `3.`, `3)`, `3:`, `[3]`, `#3`, or numbers that count the lines
 */
import { describeValue } from "../base/errors.js";
import { unreadable } from "./reading.js";
import type { Aside } from "./shapes/shape.js";
import { lexWords } from "./text/lexer.js";
import type { Line } from "./text/lines.js";
import { type Token, leavesOf, patternOf, textOf } from "./text/tokens.js";
import { namesBlocked, namesStatistic } from "./words.js";

/** `.Q.`, `Q--`, `1Q2/3Q`, `.?..` or `2-4-1-3`: a row or a board, sound or not. */
const ROW =
  /^(?!.{0,99}\p{Ll}{2}).{0,99}?(?:[._#-][Q♕♛]|[Q♕♛][._#-]{2}|👑|[\d/]Q[\d/])|^\.+[^.\s]\.\.+$|^\d\d?(?:-\d\d?){3,99}$/u;
/** `b4`, `e7-h7`, `aa2`, `q_0_1` or `R1C2`: a square's name, sound or not. */
const NAME =
  /^(?:[Qa-z]?[a-h]\d\d?(?:[a-z?.]|\W+[a-h]\d\d?)?|\d\d?[a-h]|[-~]?[a-z]+_?\d+[_c]\d+)$/i;
/** In a pattern, a number with no word beside it, nor a colon after it. */
const UNNAMED = /(?<!w|wm|[wosm]c)n(?![wc])/g;

/** What is to be set aside with a note, if anything. */
export function judgeLeftovers(line: Line, claimed: Set<Token>, above?: Line): Aside | undefined {
  const { tokens, remark } = line;
  const counts = ({ text, value }: Token): boolean =>
    text.endsWith(".") || value === 1 || value - 1 === above?.tokens[0].value;
  const isNumbered = tokens[0]?.kind === "number" && (counts(tokens[0]) || tokens[1]?.text === ")");
  const left = tokens.filter((token) => !claimed.has(token));
  for (const [at, token] of claimed.size > 0 ? tokens.entries() : []) {
    if (claimed.has(token) || !spoilsBoard(tokens, at, claimed)) continue;
    const cause = `${describeValue(token.text)} is not a part of the board beside it.`;
    throw token.fault ?? unreadable(token.line, cause);
  }
  const label = textOf(left.slice(0, patternOf(left).search(/[nlp]|$/)));
  if (claimed.size === 0 && namesStatistic(label) && !left.some(isData)) return undefined;
  requireNoBrokenBoard(left, claimed.size === 0, namesBlocked(label) || /queens? ?:/i.test(label));
  const comment = remark
    ? lexWords(remark.slice(0, 999).replace(/[%$]|\/\/|#+/g, " "), line.number)
    : [];
  const leaves = leavesOf(left);
  const isKey = (at: number): boolean =>
    /^\w+$/.test(leaves[at]?.text) && leaves[at + 1]?.kind === "colon";
  const data = [...leaves, ...leavesOf(comment)].find(
    (token, at) =>
      isList(token) || (isData(token) && (!isKey(at) || leaves[at - 1]?.kind === "other")),
  );
  if (data) return { line: data.line, resembles: isList(data) ? "a list" : "a square" };
  const all = leavesOf(tokens, (group) => !claimed.has(group));
  const pattern = all.map((one) => (claimed.has(one) ? "-" : one.kind[0])).join("");
  const unnamed = Array.from(pattern.matchAll(UNNAMED), ({ index }) => all[index]);
  const stray = unnamed.find(
    (one) => !/^,\d{3}$/.test(one.gap + one.text) && !(isNumbered && one === all[0]),
  );
  // Numbers that go up to their own count could be a board's, whatever words are between them.
  const figures = textOf(leaves).match(/(?<![\d.,:-])\d\d?(?![\d.:-]|,\d{3})/g) ?? [];
  const isBoard = new Set(figures.filter((figure) => Number(figure) <= figures.length)).size > 3;
  return stray || isBoard
    ? { line: (stray ?? leaves[0]).line, resembles: "numbers of a board" }
    : undefined;
}

/** Whether a token is a part of a board, whatever words are beside it. */
export function isData({ kind, text, bracket }: Token): boolean {
  if (bracket || kind === "number") return kind === "pairs";
  return (
    (kind === "marks" && /[Q♕♛]/.test(text)) ||
    ROW.test(text) ||
    (kind !== "word" && NAME.test(text))
  );
}

function isList({ numbers }: Token): boolean {
  return (numbers?.length ?? 0) > 2;
}

/** A lone letter, a `?`, half a bracket, or letters and digits that are no word. */
function isSlip({ kind, text, fault }: Token): boolean {
  return !!fault || (/^[oms]/.test(kind) && /[\p{L}\d?\]}\uFFFD]/u.test(text));
}

/** Whether an unclaimed token stands against a board, and is more likely its part than a label. */
function spoilsBoard(tokens: readonly Token[], at: number, claimed: Set<Token>): boolean {
  const [before, token, after] = [tokens[at - 1], tokens[at], tokens[at + 1]];
  const isAfter = claimed.has(before);
  // A name before a colon or a bracket is a label.
  if (after?.kind === "colon" || !(isAfter || (claimed.has(after) && after.gap !== "")))
    return false;
  const isNamed = (isAfter ? after : before)?.kind === "word" && token.text !== "]";
  if (token.kind === "number") return isAfter && !isNamed && /^[ps]/.test(before.kind);
  const [inner, outer] = isAfter ? [before, token] : [tokens[at + 2], after];
  const isInRun = claimed.has(inner) && !inner.bracket && (inner.gap === outer.gap || !!inner.run);
  const isSpoilt = isSlip(token) || (isInRun && /^(?:[\d.\uFFFD]+|([a-z])\1)$/.test(token.text));
  return isData(token) || (isSpoilt && !isNamed);
}

/** Refuses tokens, or brackets among them, that are more likely a board with a slip than words. */
function requireNoBrokenBoard(tokens: readonly Token[], isAlone: boolean, isMeant: boolean): void {
  for (const { fault, tokens: inner, bracket } of tokens) {
    if (fault) throw fault;
    if (inner) requireNoBrokenBoard(inner, bracket === "[" || inner.length === 2, isMeant);
  }
  const start = /^.*[wom]n?c/.exec(patternOf(tokens).slice(0, 999))?.[0].length ?? 0;
  const body = tokens.filter((_, at) => at >= start && tokens[at + 1]?.kind !== "colon");
  const pattern = patternOf(body);
  const [words, data] = [pattern.split("w").length - 1, body.filter(isData).length];
  const parts = data + body.filter(({ value, run }) => run ?? value <= 2 * body.length + 4).length;
  // A row of symbols, or a rank and a queen with nothing for the empty squares.
  const isRow = (data > 0 && /m.?m.?m/.test(pattern)) || /^\d+ {1,99}[#X*]$/.test(textOf(body));
  const hasSlip =
    isAlone && words === 0 && parts > 0 && body.some((one) => isSlip(one) && !isData(one));
  const isCut = body.some(
    ({ text, run, bracket }) => run ?? (text === "]" ? parts > 0 : !bracket && ROW.test(text)),
  );
  if (!isRow && !hasSlip && !isCut && !(isMeant && data > 0) && parts <= Math.max(2, 2 * words))
    return;
  const stray =
    body.length > 1 &&
    body.find((one) => !/^[nscp]/.test(one.kind) && !isData(one) && one.text !== ".");
  const all = describeValue(textOf(body).replace(/\uFFFC|\s+/g, " "));
  const expected = isRow || data > 0 ? "a square" : "a number";
  const cause = stray
    ? `${describeValue(stray.text)} is not ${expected}, in ${all}.`
    : `${all} looks like a part of a board, but is not one.`;
  throw unreadable(stray ? stray.line : body[0].line, cause);
}
