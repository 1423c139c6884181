// Tables under a header: of squares, of lists with a field for each row, or of figures.
import { describeValue } from "../../base/errors.js";
import { PUBLISHED_COUNTS } from "../../base/published.js";
import { SquareList, isArrangement } from "../numbers.js";
import { X_MEANINGS, ambiguous, unreadable } from "../reading.js";
import { csvFields } from "../text/fields.js";
import { type Line, type Written, lex } from "../text/lines.js";
import { markOf } from "../text/marks.js";
import { numbersOf } from "../text/tokens.js";
import { namesBlocked } from "../words.js";
import { isRule, rulerOf } from "./rows.js";
import { type Draft, type Shape, type Text, draftOf, shape, sure } from "./shape.js";
import { PHRASES, WHICH_X } from "./symbols.js";

const ROW = /^(?:queen.?)?(?:row|r|x)(?:.?(?:index|idx|number|no))?$/;
const COLUMN = /^(?:queen.?)?(?:column|col|c|y)(?:.?(?:index|idx|number|no))?$/;
const KIND = /^(?:kind|type|piece|value|state|mark|symbol|contents?|cell)$/;
const FIGURE =
  /^\W*(?:n|size|nodes|solutions|count|calls|steps|tries|backtracks|depth|level|time|ms|s|sec|seconds|total|unique|cpu)\W*$/i;
const WHOLE = /^-?\d{1,9}(?:\.0*)?(?:e\+00)?$/i;

type Entry = { line: number; fields: string[] };

export const table: Shape = shape(/^[wosmg]{1,2000}$/, (line, text) => {
  const first = /row|\b[rx]\b|\d/i.test(line.text) && text.peek(text.past(1, isBetween));
  if (!first || !/^[^lp]*n[^lp]*$/.test(first.pattern)) return undefined;
  const delimiter = /[|│\t;,]/.exec(line.text.replace(/"[^"]*"/g, ""))?.[0];
  const split = (record: string): string[] =>
    delimiter
      ? csvFields(record.replace(/^ *[|│]|[|│]\s*$/g, ""), delimiter)
      : record.trim().split(/\s+/);
  const names = split(line.raw.toLowerCase());
  const wanted = wantedAmong(names, line);
  // pandas and R start each line with an index that the header does not name.
  const extra = delimiter && delimiter !== "\t" ? 0 : split(first.raw).length - names.length;
  const fieldsOf = (record: string): string[] => split(record).slice(Math.max(extra, 0));
  const numbers = wanted.filter((at) => WHOLE.test(fieldsOf(first.raw)[at]));
  if (numbers.length < Math.max(1, wanted.length - 1) || extra > 1) return undefined;
  return sure("csv", [line.tokens], () => {
    const entries = takeEntries(text, wanted, names.length, fieldsOf);
    if (wanted.length === 1) throw unreadable(line.number, "This table has rows, but no columns.");
    if (wanted.length === 2) return boardsIn(entries, names, wanted, text);
    const listOf = ({ line, fields }: Entry): Written => [
      line,
      `[${wanted.map((at) => fields[at] || "null").join()}]`,
    ];
    return [{ inner: lex(entries.map(listOf)) }];
  });
});

function isBetween(line: Line): boolean {
  return line.tokens.length === 0 || isRule(line) || /^[-,;\s]+$/.test(line.text);
}

/** The row's and the column's field, or a field for each row of the board. */
function wantedAmong(names: string[], { text }: Line): number[] {
  const [row, column] = [ROW, COLUMN].map((name) => names.findIndex((one) => name.test(one)));
  if (row >= 0 && column >= 0 && !/\b(?:per|of|for|each|by|and|in)\b/.test(text))
    return [row, column];
  if (/^(?:(?:id|index)?,)?row$/.test(names.join())) return [row];
  const parts = names.map((name) => /^([a-z]+)[ _]?(\d+)$/.exec(name) ?? []);
  const stem = parts.findLast(([whole]) => whole)?.[1];
  // Tools that sort names put q10 before q2.
  const wanted = [...names.keys()].filter((at) => stem && parts[at][1] === stem);
  wanted.sort((first, second) => Number(parts[first][2]) - Number(parts[second][2]));
  const countsFrom = (base: number): boolean =>
    wanted.every((at, index) => Number(parts[at][2]) === base + index);
  return wanted.length > 2 && (countsFrom(0) || countsFrom(1)) ? wanted : [];
}

function takeEntries(
  text: Text,
  wanted: number[],
  width: number,
  split: (record: string) => string[],
): Entry[] {
  const entries: Entry[] = [];
  for (let gap, next; (next = text.peek((gap = text.past(0, isBetween))));) {
    const { number: line, pattern } = next;
    let record = next.raw + (next.raw.includes('"') ? next.remark : "");
    const start = split(record);
    const isFooter = /^\p{L}{3}/u.test(start[0]) && /^\d/.test(entries[0]?.fields[0] ?? "");
    const isShort =
      start.length !== width &&
      (gap > 0 || /[wfm]/.test(pattern)) &&
      !wanted.every((at) => WHOLE.test(start[at]));
    if (isFooter || isShort || !/n/.test(pattern) || !wanted.some((at) => /^-?\d/.test(start[at])))
      break;
    text.take(undefined, gap);
    // A quoted field may go on over the next lines.
    while (/(?:^|[,;\t])"[^"]*$/.test(record.replace(/"[^"]*"/g, "_"))) {
      if (!text.peek() || record.length > 10_000)
        throw unreadable(line, "A quotation here is never closed.");
      record += ` ${text.take().raw}`;
    }
    const fields = split(record);
    const isCut = wanted.length > 2 && fields.length <= Math.max(...wanted);
    const cause = `This line has ${fields.length} fields, but the header has ${width}.`;
    if (isCut || fields.slice(width).some(Boolean)) throw unreadable(line, cause);
    entries.push({ line, fields });
  }
  return entries;
}

/** One board, or one for each run of a field that numbers them. Another may give each square's kind. */
function boardsIn(entries: Entry[], names: string[], wanted: number[], { options }: Text): Draft[] {
  const valuesAt = (at: number): string[] => entries.map(({ fields }) => fields[at] ?? "");
  const others = [...names.keys()].filter((at) => !wanted.includes(at));
  const isKind = (value: string): boolean =>
    /^[#X]$/.test(value) || (!value.includes(" ") && namesBlocked(value));
  const kindAt = others.find(
    (at) => KIND.test(names[at]) || namesBlocked(names[at]) || valuesAt(at).some(isKind),
  );
  const sizeAt = others.filter((at) => /^(?:n|size)$/.test(names[at])).slice(0, 1);
  const rows = new Set(valuesAt(wanted[0])).size;
  const isInRun = (value: string, at: number, all: string[]): boolean =>
    /\d/.test(value) && [all[at - 1], all[at + 1]].includes(value);
  const numbering = others.filter(
    (at) => at !== kindAt && rows < entries.length && valuesAt(at).every(isInRun),
  );
  const drafts: Draft[] = [];
  for (const [index, { line, fields }] of entries.entries()) {
    const refuse = (at: number, expected: string): never => {
      const value = fields[at] ? describeValue(fields[at]) : "empty";
      throw unreadable(
        line,
        `The field ${describeValue(names[at])} is ${value} here, but must be ${expected}.`,
      );
    };
    const numberAt = (at: number): number =>
      WHOLE.test(fields[at]) ? Number(fields[at]) : refuse(at, "a whole number");
    const [row, column, n] = [...wanted, ...sizeAt].map(numberAt);
    const [last, draft] = [entries[index - 1], drafts[drafts.length - 1]];
    const isNew = !last || n !== draft.n || numbering.some((at) => fields[at] !== last.fields[at]);
    if (isNew || (line > last.line + 1 && draft.queens!.rows.values.includes(row))) {
      const [queens, blocked] = [new SquareList(), new SquareList()];
      drafts.push(draftOf(line, "pairs", { n, queens, blocked, base: "text" }));
    }
    const { queens, blocked, notes } = drafts[drafts.length - 1];
    const kind = kindAt === undefined ? "queen" : (fields[kindAt] ?? "");
    const isCross = markOf(kind) === "X";
    if (isCross && !options.xMeans) throw ambiguous(line, WHICH_X, "xMeans", ...X_MEANINGS);
    if (isCross) notes[0] = `taking X for ${PHRASES[options.xMeans!]}`;
    const bit =
      rows ** 2 === entries.length ? { 0: "empty", 1: "queen" }[markOf(kind)!] : undefined;
    const meaning = isCross ? options.xMeans! : (bit ?? kind);
    if (markOf(meaning) === "Q" || /^queen/i.test(meaning)) queens!.add(row, column, line);
    else if (meaning === "#" || namesBlocked(meaning)) blocked!.add(row, column, line);
    else if (!/^(?:empty|\.)$/i.test(meaning)) refuse(kindAt!, "queen or blocked");
  }
  return drafts;
}

/** The column numbers that pandas or `console.table` puts above numbered lists. */
export const numberedHeader: Shape = shape(/^g?n{4,}$/, (line, text) => {
  const count =
    line.tokens.at(-1)!.value - line.tokens.at(-2)!.value === 1 && rulerOf(line)?.tokens.length;
  const below = count ? numbersOf(text.peek(text.past(1, isBetween))?.tokens ?? []) : undefined;
  const isHeader =
    below?.length === Number(count) + 1 && below[0] <= 1 && isArrangement(below.slice(1));
  return isHeader && count === numbersOf(line.tokens).length
    ? sure("csv", [line.tokens], () => [])
    : undefined;
});

/** Timings under a header that names them, or sizes with their published counts. */
export const tableOfFigures: Shape = shape(
  /^(?:[wog]{2,20}|nc?n)$/,
  ({ tokens, pattern }, text) => {
    const isHeader = tokens.filter((token) => FIGURE.test(token.text)).length > 0.6 * tokens.length;
    const isTiming = (row: Line): boolean => {
      const { length } = row.text.match(/\d(?:[\d.]|,\d{3})*/g) ?? [];
      const isAnswer = length > 3 && isArrangement(numbersOf(row.tokens));
      return /^n[nfwm]+$/.test(row.pattern) && length <= tokens.length && !isAnswer;
    };
    const isCount = (row: Line): boolean =>
      /^nc?n$/.test(row.pattern) &&
      String(PUBLISHED_COUNTS[row.tokens[0].value]) === row.tokens.at(-1)!.text;
    const start = pattern[0] === "n" ? 0 : text.past(1, isBetween);
    const end = text.past(start, isHeader ? isTiming : isCount);
    if (isHeader ? end === start : start > 0 || end < 3 || text.peek(end - 1)!.tokens[0].value < 5)
      return undefined;
    const aside = { line: text.peek(start)!.number, resembles: "a table of figures" };
    return sure("csv", text.tokensAhead(end), () => [aside]);
  },
);
