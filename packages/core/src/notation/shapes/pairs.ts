// Squares by row and column: `(0,1)`, `0,1`, `0: 1`, `row 0, column 1`, or two arrays.
import { SquareList, isSorted } from "../numbers.js";
import { ambiguous, unreadable } from "../reading.js";
import type { Line } from "../text/lines.js";
import { type Token, leavesOf, numbersOf, textOf } from "../text/tokens.js";
import { namesBlocked, namesBoard, namesStep } from "../words.js";
import {
  type Draft,
  type Finding,
  type Shape,
  type Text,
  draftOf,
  listDraft,
  sure,
} from "./shape.js";
import { type Named, offerSquares } from "./squares.js";

/** Over a pattern in which R, C and Q are the words for a row, a column and a queen. */
const IN_WORDS = /[RQ][cm]?(n)[^nR]*C[cm]?(n)|C[cm]?(n)[^nC]*R[cm]?(n)|^[RQ](n)c(n)$/dg;
/** Prolog's `1/2` and `1-2`, and a spreadsheet's `R1C2`. */
const JOINED = /^(?:\d{1,9}[/-]\d{1,9}|R\d{1,9}C\d{1,9})$/i;

export const pairs: Shape = (line, text) => {
  const offer = /[npgfo]/.test(line.pattern)
    ? offerSquares("pairs", pairsIn, line, text)
    : undefined;
  // Bare numbers that come in twos would also pass for a list.
  const rank =
    offer && offer.claims[0].length > 2 && offer.claims[0][0].kind === "number"
      ? "sure"
      : undefined;
  return (
    offer && {
      ...offer,
      rank,
      read: () => offer.read().flatMap((found) => otherReading(found, line, text) ?? found),
    }
  );
};

function pairsIn(line: Line, text: Text): Named {
  const named = inWords(line.tokens);
  const joined = line.tokens.filter(({ text, kind }) => kind !== "number" && JOINED.test(text));
  for (const token of joined.length > 2 || text.isInner ? joined : [])
    named.set(token, token.text.match(/\d+/g)!.map(Number));
  for (const token of line.tokens) {
    const inner = token.tokens ?? [];
    const record = inner.length < 20 && inWords(inner);
    const squares =
      token.squares ??
      (inner.length === 1
        ? inner[0].squares
        : record && record.size === 2 && [...record.values()][0]);
    if (squares) named.set(token, squares);
  }
  return named.size > 0 ? named : inTwos(bareNumbers(line, text));
}

function inWords(tokens: readonly Token[]): Named {
  const letterOf = ({ text, kind }: Token, at: number): string => {
    const word = text.length === 1 && tokens[at + 1]?.kind !== "colon" ? "" : text;
    return /^(?:row|r|x)$/i.test(word)
      ? "R"
      : /^(?:col|column|c|y)$/i.test(word)
        ? "C"
        : /^queen$/i.test(word)
          ? "Q"
          : kind[0];
  };
  const matches = tokens.length < 4 ? [] : [...tokens.map(letterOf).join("").matchAll(IN_WORDS)];
  const numbers = matches.flatMap(({ indices }) =>
    [1, 2, 4, 3, 5, 6].flatMap((group) => tokens[indices![group]?.[0] ?? -1] ?? []),
  );
  return inTwos(numbers);
}

function inTwos(numbers: readonly Token[]): Named {
  return new Map(
    numbers.map((token, at) => [
      token,
      at % 2 === 0 ? [token.value, numbers[at + 1].value] : undefined,
    ]),
  );
}

/** The numbers of `0 1`, `0 -> 1`, `0,1 1,3 …` or `0:1 1:3 …`, alone or after a label. */
function bareNumbers({ tokens, pattern }: Line, { options: { from } }: Text): Token[] {
  const start = /^(?:[^n]*|.{0,20}?[wo]n?c|n[oc])(?=(?:(?:nn)+|(?:ncn)+)m?$)/.exec(
    pattern.slice(0, 1e5),
  )?.[0].length;
  const numbers = tokens.slice(start ?? tokens.length).filter(({ kind }) => kind === "number");
  if (numbers.length === 0 || numbers.some(({ run, text }) => run ?? /^0\d/.test(text))) return [];
  const label = textOf(tokens.slice(0, start));
  if (label !== "" && /^,\d{3}$/.test(numbers[1].gap + numbers[1].text)) return [];
  const isLabelled =
    !/\p{L}/u.test(label) ||
    namesBlocked(label) ||
    (namesBoard(label) && /queen|^n ?=|pos/i.test(label));
  if (numbers.length === 2)
    return isLabelled || (namesStep(label) && !/:$/.test(label)) || /^(?:place|put)\b/i.test(label)
      ? numbers
      : [];
  // One separator inside each pair, and another between them.
  const inside = numbers[1].gap;
  const alternates = numbers.every(
    ({ gap }, at) => at === 0 || (at % 2 === 1 ? gap === inside : gap.trim() !== inside.trim()),
  );
  const areSmall = numbers.every(({ value }) => value < Math.max(100, numbers.length));
  return from === "pairs" || (areSmall && (alternates || pattern.includes("ncn", start)))
    ? numbers
    : [];
}

/** What rows of two numbers are if they are not squares: lists, or a matrix. */
function otherReading(
  found: Finding,
  { tokens, text: written }: Line,
  { options: { from, size } }: Text,
): Draft[] | undefined {
  const { queens, blocked, line, mayBe } = found as Draft;
  if (!queens || blocked!.length > 0 || mayBe || from === "pairs") return undefined;
  const { rows, columns, lines, length } = queens;
  const asLists = (): Draft[] =>
    Array.from(rows.values, (row, at) =>
      listDraft(lines.at(at), Int32Array.of(row, columns.at(at))),
    );
  if (from === "list") return asLists();
  const isTable = /^(?:\[[\s[]*)?-?\d+[\s,;]+-?\d+(?![^\]\s,;])/.test(written) && (size ?? 2) === 2;
  if (!isTable || length > 2) return undefined;
  const numbers = [...rows.values, ...columns.values];
  if (length === 2) {
    const ones = numbers.reduce(
      (all, value, at) => (value ? all.add(at % 2, at >> 1, line) : all),
      new SquareList(),
    );
    return numbers.every((value) => value >>> 1 === 0)
      ? [draftOf(line, "matrix", { n: 2, queens: ones })]
      : undefined;
  }
  if (tokens[0].kind === "group" || numbers.some((value) => value > 2)) return undefined;
  if (numbers.includes(-1) || written.includes("-based") || size === 2) return asLists();
  throw ambiguous(
    line,
    "Two numbers could be a list of columns, or one queen's row and column.",
    "from",
    "list",
    "pairs",
  );
}

/** All the rows and then all the columns: what `numpy.where` gives, or two lists that are labelled so. */
export const twoArrays: Shape = (line, text) => {
  const isLabelled = /^\W*rows?\W*[:=]/i.test(line.text);
  const isNumPy =
    /^\((?:array|tensor)\(/.test(line.text) ||
    (line.pattern === "ll" && /^\[[\d ]+\] \[[\d ]+\]$/.test(line.text));
  if ((!isLabelled && !isNumPy) || text.options.from === "list") return undefined;
  const lines =
    isLabelled && /^\W*col(?:umn)?s?\W*[:=]/i.test(text.peek(1)?.text ?? "")
      ? [line, text.peek(1)!]
      : [line];
  const [rows, columns, more] = lines.flatMap(({ tokens, pattern }) =>
    /^wcn+$/.test(pattern)
      ? [numbersOf(tokens)]
      : leavesOf(tokens).flatMap(({ numbers }) => (numbers ? [numbers] : [])),
  );
  if (
    !columns ||
    more ||
    rows.length < 3 ||
    (isNumPy && (!isSorted(rows) || (line.pattern === "ll" && isSorted(columns))))
  )
    return undefined;
  const claims = lines.map(({ tokens, pattern }) =>
    /^wcn+$/.test(pattern)
      ? tokens
      : tokens.filter((token) => leavesOf([token]).some(({ numbers }) => numbers)),
  );
  return sure("pairs", claims, () => {
    if (rows.length !== columns.length)
      throw unreadable(
        line.number,
        `There are ${rows.length} rows here, but ${columns.length} columns.`,
      );
    const queens = rows.reduce(
      (all, row, at) => all.add(row, columns[at], line.number),
      new SquareList(),
    );
    return [
      draftOf(line.number, "pairs", {
        queens,
        base: "text",
        notes: ["taking the first array for the rows"],
      }),
    ];
  });
};
