import { describeValue } from "../../base/errors.js";
import { BLANK, COMMENT, HEADING, type Item, RULE, asFallback, listDraft } from "../items.js";
import { ParseError, type ReadOptions, unreadable } from "../reading.js";
import { listIn } from "../text/groups.js";
import { heading, hintsIn, namesBlocked } from "../text/hints.js";
import { LONG_LINE, type Line, type Lines } from "../text/lines.js";
import { LIFTED } from "../text/long-run.js";
import { type Group, parseValues } from "../text/values.js";
import { readBracketedLine } from "./bracketed-line.js";
import { isRule, readFiles, splitRow } from "./cells.js";
import { readPlainLine } from "./plain-line.js";
import { readQuickly } from "./quick.js";
import { looksLikeRow } from "./suspicion.js";
import { readVariables } from "./variables.js";

const OWN_HEADING = /^(?:board|solution) [\d,]+:$/i;
/** `...` between boards, and what MATLAB and R put between the parts of one answer. */
const LEFT_OUT = /^(?:[[(]\.\.\.[\])]|\[,1\] +\[,2\].*)$/;
const MATLAB_COLUMNS = /^Columns? \d+(?: (?:through|and) \d+)?:?$/;
/** `?- queens(`, `>>> solve(`, `ghci> take`, `user=> (queens`, `In [1]: run`, but not `>>> b = [`. */
const QUERY =
  /^(?:\|? ?\?-|>>>|In ?\[\d*\]:=?|[\w.*():]{1,30}=?>|>(?= \w+\(\d+(, ?\d+)?[,)]))\s*\(?(?!\w+ ?= ?[[(]|queen\()[a-z_]{2}/i;
/** Where `queens: a8, blocked: e7` turns from one kind of square to the other. */
const NEXT_KIND = /[,;]?\s(?=(?:block\w*|queens?)(?: squares?)?\s*[:=])/i;

/** What the next line holds, with the further lines that its brackets take. */
export function readLine(lines: Lines, options: ReadOptions): Iterable<Item> {
  const line = lines.take()!;
  const { text, number } = line;
  if (text === "" && !line.raw.includes("\t")) return [BLANK];
  if (text.length > LONG_LINE || line.lifted) return readLongLine(line, lines, options);
  const row = readQuickly(line);
  if (row) return [row];
  if (isRule(text)) return [RULE];
  if (OWN_HEADING.test(text)) return heading(text, number);
  if (
    LEFT_OUT.test(text) ||
    (/^\[\[\d+\]\]$/.test(text) && /^ *(\[1\]|\[,1\])/.test(lines.peek()?.text ?? ""))
  )
    return [HEADING];
  if (text === "(" && /^\[\d+\] =>/.test(lines.peek()?.text ?? "")) return [HEADING]; // PHP's print_r
  if (MATLAB_COLUMNS.test(text)) return [BLANK];
  if (isHashComment(text)) return [...hintsIn(text, number), COMMENT];
  const files = readFiles(text, number);
  if (files) return [files];
  if (QUERY.test(text)) return readQuery(line, options);
  const parts = namesBlocked(text) && !text.includes("{") ? text.split(NEXT_KIND) : [];
  if (parts.length > 1) return parts.flatMap((part) => [...readText(part, number, lines, options)]);
  return (
    readVariables(text, number) ??
    readText(withoutDecoration(line.raw, lines), number, lines, options)
  );
}

function readText(
  raw: string,
  number: number,
  rest: Lines | undefined,
  options: ReadOptions,
): Iterable<Item> {
  if (!/[[({]/.test(raw)) return readPlainLine(raw, number);
  const text = raw.trim();
  return readBracketedLine(parseValues({ number, text, raw }, rest), text, options);
}

/** `## 1` or `#---#`, as against a row that starts with a blocked square or a numbered answer. */
function isHashComment(text: string): boolean {
  if (text[0] !== "#" || /^#(?:\d+[\s:.]+\S|[A-Z/]{3,6}0?[!?]?[,;\t])/.test(text)) return false;
  return (
    /^#+\s*Q?\d+[:.]?$/.test(text) ||
    (!splitRow(text) && !looksLikeRow(text) && !/[Q♕♛]/.test(text))
  );
}

/** A query may hold a list, such as the columns to permute, but the answer is under it. */
function readQuery({ text, number }: Line, options: ReadOptions): Item[] {
  try {
    return asFallback(readText(text, number, undefined, options), "mention");
  } catch (error) {
    if (error instanceof ParseError) return heading(text, number);
    throw error;
  }
}

/** Takes off a quotation's marks and R's indices, and turns `R1C2` into a pair and `[Q][ ]` into `|Q| |`. */
function withoutDecoration(text: string, lines: Lines): string {
  let plain = text.replace(/^\s*(?:>[> ]*|\[\d+,\]|\[1\](?=\s+(?:\d+\s+\d|")))/, "");
  // R wraps a long vector, and starts each line with the index of its first entry.
  for (
    let count = plain.split(/\S+/).length;
    plain !== text && lines.peek()?.text.startsWith(`[${count}] `);
  ) {
    const more = lines.take()!.text.replace(/^\S+/, "");
    count += more.split(/\S+/).length - 1;
    plain += more;
  }
  plain = plain.replace(/\bR(\d+)C(\d+)\b|\((\d+) ?\| ?(\d+)\)/gi, "($1$3,$2$4)");
  if (!/\]\s?\[/.test(plain)) return plain;
  const boxed = plain.replace(/\[([^[\],]{1,3})\]\s?/g, "|$1");
  const isBoxed = !/[[\]]/.test(boxed) && splitRow(`${boxed}|`);
  return isBoxed ? plain.replace(/\]\s?\[|[[\]]/g, "|") : plain;
}

/** Only a list or nested values can be this long, and only the ends of the line are searched for words. */
function readLongLine(line: Line, lines: Lines, options: ReadOptions): Iterable<Item> {
  const { text, number } = line;
  const head = text.slice(0, 1000).replace(LIFTED, "0");
  if (/[[({]/.test(head)) {
    const ends = text.length > 2000 ? `${head} ${text.slice(-1000)}` : text;
    return readBracketedLine(parseValues(line, lines), ends, options);
  }
  const start = Math.max(head.lastIndexOf(":"), head.lastIndexOf("=")) + 1;
  if (!/^\s*-?\d+/.test(head.slice(start))) {
    throw unreadable(number, `${describeValue(text)} is very long, and is not a board.`);
  }
  const [list] = parseValues({ ...line, text: `[${text.slice(start)}]` }).values;
  return [HEADING, listDraft(number, listIn(list as Group))];
}
