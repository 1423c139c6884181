// Squares by row and column: `(0,1)`, `0,1`, `0: 1`, `row 0, column 1`, or two arrays.
import { SquareList, isSorted } from "../numbers.js";
import { ambiguous, unreadable } from "../reading.js";
import type { Line } from "../text/lines.js";
import { type Token, leavesOf, numbersOf, textOf } from "../text/tokens.js";
import { STEP, namesBlocked } from "../words.js";
import { type Draft, type Shape, type Text, draftOf, listDraft, shape, sure } from "./shape.js";
import { type Named, offerSquares } from "./squares.js";

/** The words for a row, a column and a queen, which are R, C and Q in {@link IN_WORDS}. */
const SIDES = /^(?:(row|[rx](?=:))|(col|column|[cy](?=:))|(queen)):?$/i;
const IN_WORDS = /[RQ][cm]?(n)[^nR]*C[cm]?(n)|C[cm]?(n)[^nC]*R[cm]?(n)|^[RQ](n)c(n)$/dg;
/** In a pattern, the label before numbers that come in twos. */
const BEFORE_TWOS = /^(?:[^n]*|.{0,20}?[wo]n?c|n[oc])(?=(?:(?:nn){1,9999}|(?:ncn){1,9999})m?$)/;
/** Prolog's `1/2` and `1-2`, and a spreadsheet's `R1C2`. */
const JOINED = /^(?:\d{1,9}[/-]\d{1,9}|R\d{1,9}C\d{1,9})$/i;
const WHICH_TWO = "Two numbers could be a list of columns, or one queen's row and column.";

export const pairs: Shape = shape(/[npgfo]/, (line, text) => {
  const offer = offerSquares({ format: "pairs", find }, line, text);
  if (!offer) return undefined;
  // Bare numbers that come in twos would also pass for a list.
  const rank = offer.claims[0][2]?.kind === "number" ? "sure" : undefined;
  const read = (): Draft[] =>
    (offer.read() as Draft[]).flatMap((one) => otherReading(one, line, text) ?? one);
  return { ...offer, rank, read };
});

function find(tokens: Token[], line: Line, text: Text): Named {
  const named = inTwos(line.pattern.includes("nnn") ? [] : numbersInWords(tokens));
  for (const token of tokens) if (token.squares) named.set(token, token.squares);
  const joined = tokens.filter((token) => token.kind !== "number" && JOINED.test(token.text));
  for (const token of joined[2] ? joined : [])
    named.set(token, token.text.match(/\d+/g)!.map(Number));
  return named.size > 0 ? named : inTwos(bareNumbers(line, text));
}

function numbersInWords(tokens: readonly Token[]): Token[] {
  const letterOf = ({ text, kind }: Token, at: number): string => {
    const side = SIDES.exec(tokens[at + 1]?.kind === "colon" ? `${text}:` : text);
    return side ? "-RCQ"[side.findLastIndex(Boolean)] : kind[0];
  };
  const matches = tokens.length < 4 ? [] : [...tokens.map(letterOf).join("").matchAll(IN_WORDS)];
  const spans = matches.flatMap(({ indices }) =>
    [1, 2, 4, 3, 5, 6].map((group) => indices![group]),
  );
  return spans.flatMap((span) => (span ? tokens[span[0]] : []));
}

function inTwos(numbers: readonly Token[]): Named {
  const squareAt = (at: number): number[] => [numbers[at].value, numbers[at + 1].value];
  return new Map(numbers.map((token, at) => [token, at % 2 === 0 ? squareAt(at) : undefined]));
}

/** The numbers of `0 1`, `0 -> 1`, `0,1 1,3 …` or `0:1 1:3 …`, alone or after a label. */
function bareNumbers({ tokens, pattern }: Line, { options: { from } }: Text): Token[] {
  const start = BEFORE_TWOS.exec(pattern)?.[0].length ?? tokens.length;
  const numbers = tokens.slice(start).filter(({ kind }) => kind === "number");
  const label = numbers[0] && textOf(tokens.slice(0, start));
  const isFigure = ({ run, gap, text }: Token): boolean =>
    !!run || /^0\d/.test(text) || (!!label && gap === "," && text.length === 3);
  if (!numbers[0] || numbers.some(isFigure)) return [];
  const isLabelled = /^\P{L}*$|queen|^n ?=|pos|^place|^put/iu.test(label) || namesBlocked(label);
  if (numbers.length === 2)
    return isLabelled || (STEP.test(label) && !label.endsWith(":")) ? numbers : [];
  // One separator inside each pair, and another between them.
  const inside = numbers[1].gap;
  const isInStep = ({ gap }: Token, at: number): boolean =>
    at % 2 === 1 ? gap === inside : gap.trim() !== inside.trim();
  const alternates =
    pattern.includes("ncn", start) || numbers.every((one, at) => at === 0 || isInStep(one, at));
  const areSmall = numbers.every(({ value }) => value < Math.max(100, numbers.length));
  return from === "pairs" || (areSmall && alternates) ? numbers : [];
}

/** What rows of two numbers are if they are not squares: lists, or a matrix. */
function otherReading(
  draft: Draft,
  { text: written }: Line,
  { options }: Text,
): Draft[] | undefined {
  const [{ queens, blocked, line, mayBe }, { from, size = 2 }] = [draft, options];
  const isSmall =
    size === 2 &&
    queens &&
    queens.length < 3 &&
    /^[\s[]*-?\d+[\s,;]+-?\d+(?![^\]\s,;])/.test(written);
  if (
    !queens ||
    blocked!.length > 0 ||
    mayBe ||
    (from !== "list" && (from === "pairs" || !isSmall))
  )
    return undefined;
  const rows = Array.from(queens.rows.values, (row, at) =>
    Int32Array.of(row, queens.columns.at(at)),
  );
  const lists = rows.map((list, at) => listDraft(queens.lines.at(at), list));
  const numbers = rows.flatMap((row) => [...row]);
  if (from === "list") return lists;
  if (rows.length === 2 && numbers.every((value) => value >>> 1 === 0)) {
    const ones = new SquareList();
    numbers.forEach((value, at) => value && ones.add(at >> 1, at % 2, line));
    return [draftOf(line, "matrix", { n: 2, queens: ones })];
  }
  if (rows.length === 2 || /^\[\s*\[/.test(written) || Math.max(...numbers) > 2) return undefined;
  if (numbers.includes(-1) || written.includes("-based") || options.size === 2) return lists;
  throw ambiguous(line, WHICH_TWO, "from", "list", "pairs");
}

/** All the rows and then all the columns: what `numpy.where` gives, or two lists labelled so. */
export const twoArrays: Shape = shape(/^(?:g|ll|m?wc[ln])/, (line, text) => {
  const isLabelled = /^\W*rows?\W*[:=]/i.test(line.text);
  const isNumPy = /^\((?:array|tensor)\(|^\[[\d ]+\] \[[\d ]+\]$/.test(line.text);
  if ((!isLabelled && !isNumPy) || text.options.from === "list") return undefined;
  const isWrapped = isLabelled && /^\W*col(?:umn)?s?\W*[:=]/i.test(text.peek(1)?.text ?? "");
  const arraysIn = (tokens: readonly Token[]): Token[] =>
    leavesOf(tokens).filter(({ kind }) => /^[ln]/.test(kind));
  const claims = text.tokensAhead(isWrapped ? 2 : 1).map(arraysIn);
  const arrays = claims.flatMap((own) =>
    own.some((one) => one.numbers) ? own.map((one) => one.numbers!) : [numbersOf(own)],
  );
  const [rows, columns] = arrays;
  if (arrays.length !== 2 || !rows || !columns || rows.length < 3) return undefined;
  if (isNumPy && (!isSorted(rows) || (line.pattern === "ll" && isSorted(columns))))
    return undefined;
  const cause = `There are ${rows.length} rows here, but ${columns.length} columns.`;
  return sure("pairs", claims, () => {
    if (rows.length !== columns.length) throw unreadable(line.number, cause);
    const [queens, notes] = [SquareList.zip(rows, columns, line.number), ["with the rows first"]];
    return [draftOf(line.number, "pairs", { queens, base: "text", notes })];
  });
});
