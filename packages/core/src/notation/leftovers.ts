/*
 * The ledger's verdict on tokens that no shape claimed. Data against a board is refused, and so is a
 * line or a bracket that is mostly data. Other data gets a note. Only these pass in silence:
 *   - words, rules and frames
 *   - figures: a number that a word beside it names, or numbers under a label such as "nodes"
 *   - numbering: `3.`, `3)`, `3:`, `[3]`, `#3`, or numbers that count the lines
 */
import { describeValue } from "../base/errors.js";
import { unreadable } from "./reading.js";
import { lexWords } from "./text/lexer.js";
import type { Line } from "./text/lines.js";
import { type Token, leavesOf, patternOf, textOf } from "./text/tokens.js";
import { namesBlocked, namesStatistic } from "./words.js";

/** `.Q.`, `Q--`, `1Q2/3Q` or `.?..`: a row, sound or not. */
const ROW =
  /^(?!\P{L}*\p{Ll}{2}).{0,99}?(?:[._#-][Q♕♛]|[Q♕♛][._#-]{2}|👑|[\d/]Q[\d/])|^\.+[^.\s]\.\.+$/u;
/** `b4`, `e7-h7`, `aa2`, `q_0_1` or `R1C2`: a square's name, sound or not. */
const NAME =
  /^(?:[Qa-z]?[a-h]\d\d?(?:[a-z?.]|\W+[a-h]\d\d?)?|\d\d?[a-h]|[-~]?[a-z]+_?\d+[_c]\d+)$/i;

/** What the unclaimed tokens look like, if they need a note. */
export function judgeLeftovers(
  line: Line,
  claimed: ReadonlySet<Token>,
  above: Line | undefined,
): string | undefined {
  const { tokens, remark, number } = line;
  let resembles: string | undefined;
  for (const [at, token] of tokens.entries()) {
    const [before, after] = [tokens[at - 1], tokens[at + 1]] as (Token | undefined)[];
    const isAfter = claimed.has(before!);
    if (claimed.has(token) || !(isAfter || claimed.has(after!)) || after?.kind === "colon")
      continue;
    const { kind, text, fault } = token;
    const isNamed = (isAfter ? after : before)?.kind === "word" || before?.text === "=";
    const isInRun = isAfter
      ? !before!.bracket && (token.gap === before!.gap || !!before!.run)
      : !after!.bracket;
    // The name of a function, or the `)` of `2)`.
    const isLead = !isAfter && (after!.gap === "" || text === ")");
    const isSpoilt = isInRun && isAfter && !isNamed && /^(?:[\d.]+|([a-z])\1)$/.test(text);
    const isNumbering =
      text.endsWith(".") || token.value === 1 || token.value - 1 === above?.tokens[0].value;
    if (isLead || (kind === "number" && (isNamed || (at === 0 && isNumbering)))) continue;
    if (kind === "number" && before?.kind !== "pairs" && before?.kind !== "square") {
      resembles = "one number too many";
    } else if (
      kind === "number" ||
      isSpoilt ||
      isData(token) ||
      (isSlip(token) && (!isNamed || text === "]"))
    ) {
      throw (
        fault ??
        unreadable(token.line, `${describeValue(text)} is not a part of the board beside it.`)
      );
    }
  }
  const left = tokens.filter((token) => !claimed.has(token));
  const label = textOf(left.slice(0, patternOf(left).search(/[nlp]|$/)));
  if (namesStatistic(label) && !left.some(isData)) return resembles;
  requireNoBrokenBoard(left, claimed.size === 0, namesBlocked(label) || /queens? ?:/i.test(label));
  const leaves = leavesOf(left);
  const isList = ({ numbers }: Token): boolean => (numbers?.length ?? 0) > 2;
  if (line.pattern === "nm" && /^\d+ +[#X*]$/.test(line.text))
    throw unreadable(number, "The empty squares of this row do not show. Write . for each.");
  if (leaves.some((token, at) => isData(token) && leaves[at + 1]?.kind !== "colon"))
    return "a square";
  // Thousands and dates have no spaces, and a title has words between its numbers.
  const figures = textOf(leaves).match(/(?<![\d.,:-])\d\d?(?![\d.:-]|,\d{3})/g) ?? [];
  const small = new Set(figures.filter((figure) => Number(figure) <= figures.length));
  if (
    leaves.some(isList) ||
    small.size > 3 ||
    (claimed.size === 0 && /^[nf]{2,}$/.test(line.pattern))
  )
    return "a list";
  const commented =
    remark === "" ? [] : leavesOf(lexWords(remark.replace(/^\W+/, "").slice(0, 999), number));
  return commented.some((token) => isList(token) || token.kind === "pairs")
    ? "data in a comment"
    : resembles;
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

/** A lone letter, a `?`, half a bracket, or letters and digits that are no word. */
function isSlip({ kind, text, fault }: Token): boolean {
  return !!fault || (/^[oms]/.test(kind) && /[\p{L}\d?\]}\uFFFD]/u.test(text));
}

/** Refuses tokens, or brackets among them, that are more likely a board with a slip than words. */
function requireNoBrokenBoard(
  tokens: readonly Token[],
  isAlone: boolean,
  isLabelled: boolean,
): void {
  for (const { fault, tokens: inner, bracket } of tokens) {
    if (fault) throw fault;
    if (inner)
      requireNoBrokenBoard(inner, bracket === "[" || /^n[mo]$/.test(patternOf(inner)), isLabelled);
  }
  const pattern = patternOf(tokens);
  const labelEnd = /^.*[wom]n?c/.exec(pattern.slice(0, 999))?.[0].length ?? 0;
  const body = tokens.slice(labelEnd).filter((_, at) => pattern[labelEnd + at + 1] !== "c");
  const count = (passes: (token: Token) => boolean): number => body.filter(passes).length;
  const isEntry = ({ value, run }: Token): boolean => value <= 2 * body.length + 4 || !!run;
  const [words, entries, data] = [
    count(({ kind }) => kind === "word"),
    count(isEntry),
    count(isData),
  ];
  const marks = count(({ kind, text }) => kind === "marks" && text.length === 1);
  const isRow =
    body.some(({ text, bracket }) => !bracket && ROW.test(text)) || (marks > 2 && data > 0);
  const isMostly = entries + data > 2 && entries + data > 2 * words;
  const hasSlip =
    words === 0 && entries + data > 0 && body.some((token) => isSlip(token) && !isData(token));
  const isCut = body.some(
    ({ run, text }) => run ?? (/^\d\d?(?:-\d\d?){3,}$/.test(text) || (text === "]" && entries > 0)),
  );
  if (!isRow && !isMostly && !isCut && !(isAlone && hasSlip) && !(isLabelled && data > 0)) return;
  const stray = body.find(
    (token) => !/^[nscp]/.test(token.kind) && !(isRow && token.kind === "marks"),
  );
  const what = isRow
    ? /\d\/|\/\d/.test(textOf(body))
      ? "a FEN"
      : "a row of a board"
    : data > entries
      ? "a list of squares"
      : "a list";
  const why =
    stray && body.length > 1
      ? `${describeValue(stray.text)} is not ${what === "a list" ? "a number" : "a square"}`
      : "is not one";
  throw unreadable(body[0].line, `${describeValue(textOf(body))} looks like ${what}, but ${why}.`);
}
