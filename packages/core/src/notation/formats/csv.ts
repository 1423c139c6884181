import { describeValue } from "../../base/errors.js";
import { type Item, draftOf } from "../items.js";
import { unreadable } from "../reading.js";
import { namesBlocked } from "../text/hints.js";
import { SquareList } from "../text/int-list.js";
import type { Lines } from "../text/lines.js";
import { wholeNumberIn } from "../text/numbers.js";
import { markOf } from "../text/symbols.js";
import type { Reader } from "./reader.js";

const ROW = /^(?:queen.?)?(?:row|r|x)(?:.?(?:index|idx|number|no))?$/;
const COLUMN = /^(?:queen.?)?(?:column|col|c|y)(?:.?(?:index|idx|number|no))?$/;
const USUAL_FIELD = /^(?:#|n|no|id|index|queen|solution|board|piece|kind|type|value|square)\b/;
const MAY_BE_HEADER = /(?:row|\b[rx]\b|\b([a-z]+)[ _]?\d+\W{1,5}\1[ _]?\d)/i;
const MOST_LINES = 20;
const LONGEST_HEADER = 10_000;

interface Header {
  names: string[];
  delimiter: string | RegExp;
  /** The row's and the column's field, or a field for each row of the board. */
  wanted: number[];
}

interface Entry {
  line: number;
  fields: string[];
}

/** A table whose header names a row and a column, or a field for each row, among other fields. */
export const csvReader: Reader = {
  name: "csv",
  recognises(text, lines, { from }) {
    const header = headerIn(text);
    if (!header) return false;
    const next = lines.peek(isRule(lines.peek(1)?.text) ? 2 : 1);
    const fields = fieldsOf(next?.raw ?? "", header);
    const numbers = header.wanted.flatMap((at) => wholeNumberIn(fields[at] ?? "") ?? []);
    const hasOthers = split(next?.raw ?? "", header.delimiter).length > header.wanted.length;
    const isIndexed = header.wanted.length === 2 && /^[01]\s/.test(next?.text ?? "");
    // A list goes by its fields' names. The rows of a matrix or a map repeat their numbers.
    const isList = new Set(numbers).size >= Math.max(3, header.wanted.length - 1);
    const needsHeader = header.names.length > header.wanted.length || (hasOthers && isIndexed);
    // Otherwise the lenient reader takes the lines as they are.
    if (!needsHeader && !isList && from !== "csv") return false;
    const isAligned = typeof header.delimiter === "string" || fields.length === header.names.length;
    return isAligned && numbers.length > header.wanted.length - 2;
  },
  *read(lines, reading): Generator<Item, void, undefined> {
    const header = headerIn(lines.take()!.text)!;
    const entries = takeEntries(lines, header);
    if (header.wanted.length === 2) return yield* boardsIn(entries, header);
    for (const { line, fields } of entries) {
      const columns = header.wanted.map((at) => (fields[at] === "" ? "null" : fields[at]));
      yield* reading.readText(`[${columns.join(",")}]`, line);
    }
  },
};

function headerIn(text: string): Header | undefined {
  if (text.length > LONGEST_HEADER || !MAY_BE_HEADER.test(text)) return undefined;
  const delimiter = ["|", "\t", ";", ","].find((character) => text.includes(character)) ?? /\s+/;
  const names = split(text.toLowerCase(), delimiter);
  const [row, column] = [ROW, COLUMN].map((name) => names.findIndex((one) => name.test(one)));
  // Between spaces, words such as "column per row" are a title.
  const isField = (name: string): boolean =>
    [ROW, COLUMN, USUAL_FIELD].some((one) => one.test(name));
  const isTitle = typeof delimiter !== "string" && !names.every(isField);
  if (row >= 0 && column >= 0 && !isTitle) return { names, delimiter, wanted: [row, column] };
  const stems = names.map((name) => /^([a-z]+)[ _]?\d+$/.exec(name)?.[1]);
  const stem = stems.find((one) => one);
  const wanted = stems.flatMap((one, at) => (stem && one === stem ? [at] : []));
  // Tools that sort names put q10 before q2.
  const numberOf = (at: number): number => Number(/\d+$/.exec(names[at])?.[0]);
  wanted.sort((first, second) => numberOf(first) - numberOf(second));
  return wanted.length > 3 ? { names, delimiter, wanted } : undefined;
}

function split(text: string, delimiter: Header["delimiter"]): string[] {
  const unquoted = text.replace(/"([^"]*)"/g, (_, field: string) => field.replace(/[\s,;|]/g, "_"));
  const inner = delimiter === "|" ? unquoted.replace(/^\s*\||\|\s*$/g, "") : unquoted;
  return (typeof delimiter === "string" ? inner : inner.trim())
    .split(delimiter)
    .map((field) => field.trim());
}

/** pandas and R start each line with an index that the header does not name. */
function fieldsOf(text: string, { delimiter, names }: Header): string[] {
  const fields = split(text, delimiter);
  const mayHaveIndex = typeof delimiter !== "string" || delimiter === "\t";
  return mayHaveIndex && fields.length === names.length + 1 ? fields.slice(1) : fields;
}

function isRule(text: string | undefined): boolean {
  return text !== undefined && /^[-+|:=,;\s]*$/.test(text);
}

function takeEntries(lines: Lines, header: Header): Entry[] {
  const entries: Entry[] = [];
  for (let line; (line = lines.peek()); lines.skip()) {
    if (isRule(line.text)) continue;
    // A quoted field may go on over the next lines.
    let [text, length] = [line.raw, 1];
    for (
      ;
      text.split('"').length % 2 === 0 && length < MOST_LINES && lines.peek(length);
      length++
    ) {
      text += ` ${lines.peek(length)!.raw}`;
    }
    const isClosed = text.split('"').length % 2 === 1;
    const fields = fieldsOf(isClosed ? text : line.raw, header);
    const isNumber = (at: number): boolean => /^-?\d/.test(fields[at] ?? "");
    // Between spaces, anything else is the text after the table.
    const isEntry =
      typeof header.delimiter === "string"
        ? fields.length > 1 && header.wanted.some(isNumber)
        : fields.length === header.names.length && header.wanted.every(isNumber);
    const isFooter = /^\p{L}{3}/u.test(fields[0]) && /^\d/.test(entries[0]?.fields[0] ?? "");
    if (!isEntry || isFooter) break;
    entries.push({ line: line.number, fields });
    if (isClosed) lines.skip(length - 1);
  }
  return entries;
}

/** One board, or one for each run of a field that numbers them. Another field may say what stands on a square. */
function* boardsIn(entries: Entry[], { names, wanted }: Header): Generator<Item, void, undefined> {
  const valuesAt = (at: number): string[] => entries.map(({ fields }) => fields[at] ?? "");
  const others = [...names.keys()].filter((at) => !wanted.includes(at));
  const rows = new Set(valuesAt(wanted[0])).size;
  const squares = new Set(entries.map(({ fields }) => `${fields[wanted[0]]} ${fields[wanted[1]]}`));
  const listsAll = rows > 1 && entries.length === rows * rows && squares.size === entries.length;
  const kindAt = others.find((at) =>
    listsAll
      ? valuesAt(at).every((value) => markOf(value) ?? /^empty$/i.test(value))
      : valuesAt(at).some((value) => value === "#" || namesBlocked(value)),
  );
  const flagAt = others.find((at) => namesBlocked(names[at]));
  if (flagAt !== undefined) {
    const cause = `The field ${describeValue(names[flagAt])} cannot be read. Give each square's kind as queen or blocked.`;
    throw unreadable(entries[0].line, cause);
  }
  const isRuns = (values: string[]): boolean =>
    new Set(values).size > 1 &&
    values.every(
      (value, at) => /\d/.test(value) && (value === values[at - 1] || value === values[at + 1]),
    );
  const boardAt = others.find(
    (at) => at !== kindAt && rows < entries.length && isRuns(valuesAt(at)),
  );
  const sizeAt = others.find((at) => /^(n|size)$/.test(names[at]));
  let draft;
  for (const [index, { line, fields }] of entries.entries()) {
    const [row, column, n] = [...wanted, sizeAt].map((at) => {
      const value = at === undefined ? undefined : wholeNumberIn(fields[at] ?? "");
      if (value !== undefined || at === undefined) return value;
      throw unreadable(
        line,
        `The field ${describeValue(names[at])} is ${fields[at] ? describeValue(fields[at]) : "empty"} here, but must be a whole number.`,
      );
    });
    const [queens, blocked] = [new SquareList(), new SquareList()];
    draft ??= draftOf(line, "pairs", {
      queens,
      blocked,
      base: "file",
      n: n ?? (listsAll ? rows : undefined),
    });
    const kind = kindAt === undefined ? "Q" : (fields[kindAt] ?? "");
    if (kind === "#" || namesBlocked(kind)) draft.blocked!.add(row!, column!, line);
    else if (/[Q1]/.test(markOf(kind) ?? "")) draft.queens!.add(row!, column!, line);
    else if (!listsAll)
      throw unreadable(line, `${describeValue(kind)} is neither queen nor blocked.`);
    const next = entries[index + 1]?.fields;
    if (next && (boardAt === undefined || next[boardAt] === fields[boardAt])) continue;
    yield draft;
    draft = undefined;
  }
}
