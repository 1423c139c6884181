// Tables under a header: of squares, of lists with a field for each row, or of figures.
import { describeValue } from "../../base/errors.js";
import { PUBLISHED_COUNTS } from "../../base/published.js";
import { SquareList, isArrangement } from "../numbers.js";
import { X_MEANINGS, ambiguous, unreadable } from "../reading.js";
import { csvRecords } from "../text/fields.js";
import type { Line } from "../text/lines.js";
import { markOf } from "../text/marks.js";
import { numbersOf } from "../text/tokens.js";
import { namesBlocked } from "../words.js";
import { isRule } from "./rows.js";
import {
  type Draft,
  type Shape,
  type Text,
  draftOf,
  innerText,
  sure,
  wholeLines,
} from "./shape.js";
import { PHRASES } from "./symbols.js";

const ROW = /^(?:queen.?)?(?:row|r|x)(?:.?(?:index|idx|number|no))?$/;
const COLUMN = /^(?:queen.?)?(?:column|col|c|y)(?:.?(?:index|idx|number|no))?$/;
const KIND = /^(?:kind|type|piece|value|state|mark|symbol|contents?|cell)$/;
const FIGURE =
  /^\W*(?:n|size|nodes|solutions|count|calls|steps|tries|backtracks|depth|level|time|ms|s|sec|seconds|total|unique|cpu)\W*$/i;
const WHOLE = /^-?\d{1,9}(?:\.0*)?$/;

interface Entry {
  line: number;
  fields: string[];
}

export const table: Shape = (line, text) => {
  if (
    /[lp]/.test(line.pattern) ||
    line.raw.length > 10_000 ||
    !/row|\b[rx]\b|\d\W{1,9}[a-z]*[ _]?\d/i.test(line.text)
  )
    return undefined;
  const delimiter = ["|", "│", "\t", ";", ","].find((character) => line.text.includes(character));
  const split = (record: string): string[] =>
    delimiter
      ? (csvRecords(record.replace(/^ *[|│]|[|│]\s*$/g, ""), delimiter)[0] ?? [])
      : record.trim().split(/\s+/);
  const start = text.past(1, isBetween);
  const first = text.peek(start);
  const names = first && /^[^lp]*n[^lp]*$/.test(first.pattern) ? split(line.raw.toLowerCase()) : [];
  const wanted = wantedAmong(names, line);
  // pandas and R start each line with an index that the header does not name.
  const hasIndex =
    wanted && (delimiter ?? "\t") === "\t" && split(first!.raw).length === names.length + 1;
  const fieldsOf = (record: string): string[] => split(record).slice(Number(hasIndex));
  const numbers = wanted
    ?.map((at) => fieldsOf(first!.raw)[at] ?? "")
    .filter((field) => WHOLE.test(field))
    .map(Number);
  if (
    !wanted ||
    numbers!.length < Math.max(1, wanted.length - 1) ||
    (!delimiter && fieldsOf(first!.raw).length > names.length)
  )
    return undefined;
  // Numbers head a table only if its rows are numbered too.
  const isNumbered =
    (hasIndex || wanted[0] === 1) &&
    /^\W*\d/.test(first!.text) &&
    isArrangement(Int32Array.from(numbers!));
  if (/^\d+$/.test(names[wanted[0]]) && !isNumbered) return undefined;
  return sure("csv", [line.tokens], () => {
    const entries = takeEntries(text, wanted, names.length, fieldsOf);
    if (wanted.length === 1)
      throw unreadable(line.number, "This table gives rows, but no columns.");
    if (wanted.length === 2) return boardsIn(entries, names, wanted, text);
    return [
      innerText(
        entries.map(({ line, fields }) => [
          line,
          `[${wanted.map((at) => fields[at] || "null").join()}]`,
        ]),
      ),
    ];
  });
};

function isBetween(line: Line): boolean {
  return line.tokens.length === 0 || isRule(line) || /^[-\s]+$/.test(line.text);
}

/** The row's and the column's field, or a field for each row of the board. */
function wantedAmong(names: string[], { pattern, text }: Line): number[] | undefined {
  const [row, column] = [ROW, COLUMN].map((name) => names.findIndex((one) => name.test(one)));
  const isTitle = /[nc]/.test(pattern) || /\b(?:per|of|for|each|by|and|in)\b/.test(text);
  if (row >= 0 && column >= 0 && !isTitle) return [row, column];
  if (/^(?:(?:id|index)?,)?row$/.test(names.join())) return [row];
  const stem = names
    .map((name) => /^([a-z]*)[ _]?\d+$/.exec(name)?.[1])
    .findLast((one) => one !== undefined);
  const numberOf = (at: number): number =>
    Number(new RegExp(`^${stem}[ _]?(\\d+)$`).exec(names[at])?.[1]);
  const wanted = [...names.keys()].filter((at) => numberOf(at) >= 0);
  // Tools that sort names put q10 before q2.
  if (stem) wanted.sort((first, second) => numberOf(first) - numberOf(second));
  const countsUp = wanted.every((at, index) => numberOf(at) - index === numberOf(wanted[0]));
  return wanted.length > 3 && countsUp && numberOf(wanted[0]) <= 1 ? wanted : undefined;
}

function takeEntries(
  text: Text,
  wanted: number[],
  width: number,
  fieldsOf: (record: string) => string[],
): Entry[] {
  const entries: Entry[] = [];
  for (let gap, line; (line = text.peek((gap = text.past(0, isBetween))));) {
    // A quoted field may go on over the next lines.
    const isOpen = ({ raw }: Line): boolean => raw.split('"').length % 2 === 0;
    const close = isOpen(line) ? text.past(gap + 1, (more) => !isOpen(more)) : gap;
    const lines = Array.from({ length: text.peek(close) ? close - gap + 1 : 1 }, (_, at) =>
      text.peek(gap + at)!,
    );
    const fields = fieldsOf(
      lines.map(({ raw, remark }) => (raw.includes('"') ? raw + remark : raw)).join(" "),
    );
    const isFooter = /^\p{L}{3}/u.test(fields[0]) && /^\d/.test(entries[0]?.fields[0] ?? "");
    const isWords =
      /[wfm]/.test(line.pattern) &&
      (fields.length !== width || line.tokens.length < 2) &&
      !wanted.every((at) => WHOLE.test(fields[at]));
    if (
      !wanted.some((at) => /^-?\d/.test(fields[at])) ||
      isFooter ||
      isWords ||
      (gap > 0 && fields.length < 2)
    )
      break;
    lines.forEach((_, at) => text.take(undefined, at === 0 ? gap : 0));
    if (
      fields.slice(width).some(Boolean) ||
      (wanted.length > 2 && fields.length <= Math.max(...wanted))
    ) {
      throw unreadable(
        line.number,
        `This line has ${fields.length} fields, but the header has ${width}.`,
      );
    }
    entries.push({ line: line.number, fields });
  }
  return entries;
}

/** One board, or one for each run of a field that numbers them. Another field may say what stands on a square. */
function boardsIn(entries: Entry[], names: string[], wanted: number[], { options }: Text): Draft[] {
  const valuesAt = (at: number): string[] => entries.map(({ fields }) => fields[at] ?? "");
  const others = [...names.keys()].filter((at) => !wanted.includes(at));
  const isKind = (value: string): boolean =>
    /^[#X]$/.test(value) || (!value.includes(" ") && namesBlocked(value));
  const isEverySquare =
    new Set(valuesAt(wanted[0])).size ** 2 === entries.length && entries.length > 4;
  const kindAt = others.find(
    (at) =>
      KIND.test(names[at]) ||
      namesBlocked(names[at]) ||
      valuesAt(at).some(isKind) ||
      (isEverySquare && /queen/.test(names[at])),
  );
  const isRuns = (values: string[]): boolean =>
    values.every(
      (value, at) => /\d/.test(value) && (value === values[at - 1] || value === values[at + 1]),
    );
  const sizeAt = others.filter((at) => /^(?:n|size)$/.test(names[at])).slice(0, 1);
  const numbering = others.filter(
    (at) =>
      at !== kindAt &&
      (sizeAt.includes(at) ||
        (new Set(valuesAt(wanted[0])).size < entries.length && isRuns(valuesAt(at)))),
  );
  const drafts: Draft[] = [];
  for (const [index, { line, fields }] of entries.entries()) {
    const refuse = (at: number, expected: string): Error =>
      unreadable(
        line,
        `The field ${describeValue(names[at])} is ${fields[at] ? describeValue(fields[at]) : "empty"} here, but must be ${expected}.`,
      );
    const bad = [...wanted, ...sizeAt].find((at) => !WHOLE.test(fields[at]));
    if (bad !== undefined) throw refuse(bad, "a whole number");
    const [row, column, n] = [...wanted, ...sizeAt].map((at) => Number(fields[at]));
    const last = entries[index - 1] as Entry | undefined;
    const isNew =
      !last ||
      numbering.some((at) => fields[at] !== last.fields[at]) ||
      (line > last.line + 1 && !isEverySquare && drafts.at(-1)!.queens!.rows.values.includes(row));
    if (isNew)
      drafts.push(
        draftOf(line, "pairs", {
          n,
          queens: new SquareList(),
          blocked: new SquareList(),
          base: "text",
        }),
      );
    const { queens, blocked, notes } = drafts[drafts.length - 1];
    const kind = kindAt === undefined ? "Q" : (fields[kindAt] ?? "");
    const mark = namesBlocked(kind)
      ? "#"
      : /^queen/i.test(kind)
        ? "Q"
        : namesBlocked(names[kindAt!] ?? "")
          ? undefined
          : markOf(kind);
    if (mark === "X" && !options.xMeans)
      throw ambiguous(line, "X could be a queen or a blocked square.", "xMeans", ...X_MEANINGS);
    if (mark === "X" && notes.length === 0) notes.push(`taking X for ${PHRASES[options.xMeans!]}`);
    const meaning =
      mark === "X"
        ? options.xMeans
        : /[Q1]/.test(mark ?? "")
          ? "queen"
          : mark === "#"
            ? "blocked"
            : undefined;
    if (!meaning && !(isEverySquare && /^(?:[-._0 ]|empty)$/.test(mark ?? kind)))
      throw refuse(kindAt!, "queen or blocked");
    (meaning === "queen" ? queens : meaning === "blocked" ? blocked : undefined)?.add(
      row,
      column,
      line,
    );
  }
  return drafts;
}

/** Timings under a header that names them, or sizes with their published counts. */
export const tableOfFigures: Shape = (line, text) => {
  const { tokens, pattern } = line;
  const isHeader =
    /^[wog]{2,20}$/.test(pattern) &&
    tokens.filter(({ text }) => FIGURE.test(text)).length > 0.6 * tokens.length;
  const isFigures = (row: Line): boolean =>
    isHeader
      ? /^n[nfwm]+$/.test(row.pattern) &&
        row.text.split(/(?<!\d),|,(?!\d{3})|[^\d.,]+/).filter(Boolean).length <= tokens.length &&
        !(row.tokens.length > 3 && isArrangement(numbersOf(row.tokens)))
      : /^nc?n$/.test(row.pattern) &&
        String(PUBLISHED_COUNTS[row.tokens[0].value]) === row.tokens.at(-1)!.text;
  const start = isHeader ? text.past(1, isBetween) : 0;
  const end = isHeader || pattern.length < 4 ? text.past(start, isFigures) : 0;
  if (end - start < (isHeader ? 1 : 3) || (!isHeader && text.peek(end - 1)!.tokens[0].value < 5))
    return undefined;
  const aside = { line: text.peek(start)!.number, resembles: "a table of figures" };
  return sure("csv", wholeLines(text, end), () => [aside]);
};
