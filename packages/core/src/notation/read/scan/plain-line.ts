import { describeValue } from "../../../base/errors.js";
import { type ParseError, unreadable } from "../../reading.js";
import { HEADING, type Item, type Row, listDraft } from "../items.js";
import { LIFTED } from "../text/long-run.js";
import { cellsOf, looksLikeRow, markOf, splitRow, splitRows, wordsOf } from "./cells.js";
import { chessSquare, readChessNames, readSpelledPair } from "./names.js";
import { entryIn, fitsItsLength, notAnEntry, numberRow } from "./numbers.js";
import { heading, namesBlocked, namesBoard, namesPart, statedBase } from "./words.js";

const THOUSANDS = /^\d{1,3}([, ])\d{3}(\1\d{3})*$/;
const REMARK = /\s(?:#\s*[a-z]{2}|#\s*[01]-|\/\/|%\s|<-|←)/i;

/**
 * The items in a line without brackets: a row, a list or names, perhaps after a label. Anything
 * else is a heading, unless it looks like a part of a board. `original` is the line before its
 * bracketed remarks were taken out.
 */
export function readPlainLine(raw: string, line: number, original: string = raw): Item[] {
  const remark = raw.search(REMARK);
  const unquoted = (remark > 0 ? raw.slice(0, remark) : raw).replace(/["'`]/g, "");
  const text = unquoted.trim();
  if (isTitle(text)) return [HEADING];
  const items = readPayload(unquoted, "", line) ?? readLabelled(text, line);
  if (items) {
    const base = statedBase(original);
    const last = items[items.length - 1];
    if (base === undefined) return items;
    if (last.kind !== "row" || !last.numbers) return [{ kind: "base", base }, ...items];
    return [...items.slice(0, -1), listDraft(line, last.numbers, base)];
  }
  if (looksLikeRow(text)) throw brokenRow(line, text);
  requireNoBrokenList(text, line);
  return heading(original.trim(), line);
}

/** `Q1` for a question, or a table's `id,r1,r2,r3`, which would pass for queens or chess names. */
function isTitle(text: string): boolean {
  if (/^Q\d+$/i.test(text)) return true;
  const words = wordsOf(text);
  const [, letter, first] = /^([a-z])(\d+)$/i.exec(words.at(-1) ?? "") ?? [];
  const named = words.filter(
    (word, index) => word === `${letter}${Number(first) + index + 1 - words.length}`,
  );
  if (named.length < 3 || named.length < words.length - 1) return false;
  return /[q-z]/i.test(letter) || named[0] === `${letter}0` || !chessSquare(words[0]);
}

export function brokenRow(line: number, text: string): ParseError {
  const words = wordsOf(text);
  const symbols = words.every((word) => word.length < 3) ? words : [...words.join("")];
  const stray = symbols.find((symbol) => !markOf(symbol));
  const why = stray ? `${describeValue(stray)} is not a square` : "its squares are spaced unevenly";
  return unreadable(line, `${describeValue(text)} looks like a row of a board, but ${why}.`);
}

function readLabelled(text: string, line: number): Item[] | undefined {
  const spelled = readSpelledPair(text, line);
  if (spelled) return [spelled];
  const label = labelOf(text);
  if (label === "") return undefined;
  const payload = text.slice(label.length).trim();
  const stated = heading(label, line);
  const size = stated.find((item) => item.kind === "size");
  if (size && payload === "no queens") {
    return [{ kind: "draft", line, format: "chess", notes: [], n: size.n, base: "none" }];
  }
  const items = readPayload(payload, label, line);
  if (!items) return undefined;
  const [first] = items;
  if (first.kind === "named" && namesBlocked(label)) {
    if (!/block|forbid|exclu/i.test(label)) return undefined;
    throw unreadable(line, "These squares are not queens. Give blocked squares in a grid or JSON.");
  }
  if (size && first.kind === "named" && first.notation === "chess") {
    const { squares: queens } = first;
    return [{ kind: "draft", line, format: "chess", notes: [], n: size.n, queens, base: "none" }];
  }
  return namesPart(label) ? items : [...stated, ...items];
}

/** Up to the last colon or the like, or a number in a numbered list, or the words before names. */
function labelOf(text: string): string {
  const end = Math.max(text.lastIndexOf(":"), text.lastIndexOf("="), text.lastIndexOf(">"));
  if (end >= 0) return text.slice(0, end + 1);
  const numbering = /^(?:#?\d+[.)]|#\d+|[-*•])\s|^(?:solution|board|answer)\s#?\d+\s?[-.)]\s/i.exec(
    text,
  );
  return (
    numbering?.[0] ??
    /^.{0,60}\bqueens?(?:\s\d+)?\s(?:(?:are|is)\s)?(?:on|at)\s/i.exec(text)?.[0] ??
    ""
  );
}

function readPayload(raw: string, label: string, line: number): Item[] | undefined {
  const text = raw.trim();
  const trusted = !/[a-z]/i.test(label) || namesBoard(label) || namesPart(label);
  const digits = /^[,;\s]*(-1|\d+)\.?[,;\s]*$/.exec(text)?.[1];
  const row = splitRow(raw);
  const hasBlankCells =
    row &&
    row.style !== "spaced" &&
    /^[1 ]*$/.test(row.cells!.marks) &&
    /  |^ /.test(row.cells!.marks);
  if (digits && !hasBlankCells && !/^1\.$/.test(text)) {
    const isStatistic =
      label !== "" && !(trusted && digits.length > 3 && namesBoard(label) && !/s\W*$/i.test(label));
    if (isStatistic) return undefined;
    const cells = /^[01]+$/.test(digits) ? cellsOf([...digits]) : undefined;
    return [{ kind: "row", line, style: "digits", digits, cells }];
  }
  const numbers = hasBlankCells ? undefined : numbersIn(text, line, !!row);
  if (numbers) {
    const isStatistic = THOUSANDS.test(text) || (!trusted && !fitsItsLength(numbers));
    if (label !== "" && (isStatistic || (numbers.length < 3 && !namesPart(label))))
      return undefined;
    return [{ ...numberRow(line, "spaced", numbers), ...row }];
  }
  if (row && (label === "" || isLabelledRow(row, label))) return [{ kind: "row", line, ...row }];
  const rows = splitRows(text);
  if (rows) {
    const items = rows.map((cells): Row => ({ kind: "row", line, style: "spaced", cells }));
    return [HEADING, ...items, HEADING];
  }
  const words = wordsOf(text);
  const isName = words.length === 1 && !trusted && !/^n\s?=/i.test(label);
  if (isName || (label === "" && !chessSquare(words[0] ?? "") && labelOf(text) !== ""))
    return undefined;
  const named = readChessNames(words, line);
  return named && [{ ...named, continues: text.endsWith(",") }];
}

function isLabelledRow({ cells }: Pick<Row, "cells">, label: string): boolean {
  const marks = cells?.marks ?? "";
  return /^row\s?\d/i.test(label) || (marks.length > 2 && marks.includes("Q"));
}

function numbersIn(text: string, line: number, couldBeCells: boolean): Int32Array | undefined {
  if (/^\d+\.\s[^.]*\.?$/.test(text)) return undefined;
  const words = wordsOf(text.replace(/[│┃║]/g, " "));
  const entries = words.map(entryIn);
  if (words.length < 2 || entries.includes(undefined) || !/\d/.test(text)) return undefined;
  if (couldBeCells && text.includes("_")) return undefined;
  const inner = text.slice(text.search(/\w/), text.lastIndexOf(words[words.length - 1]) + 1);
  if (/[,;|] *[,;|]/.test(inner) || (couldBeCells && inner.includes("\t\t"))) {
    if (couldBeCells) return undefined;
    throw notAnEntry(line, "");
  }
  return Int32Array.from(entries as number[]);
}

/** `1 3 O 2` or `Queens 2 4 1 3`: mostly numbers that a board of that length could have. */
function requireNoBrokenList(text: string, line: number): void {
  const label = labelOf(text);
  if (/[a-z]/i.test(label) && !namesBoard(label)) return;
  const words = wordsOf(text.slice(label.length));
  const isColumn = (word: string): boolean => (entryIn(word) ?? Infinity) <= words.length;
  const columns = words.filter(isColumn).length;
  if (text.includes(LIFTED) || (columns >= 3 && columns > 0.6 * words.length)) {
    const stray = words.find((word) => entryIn(word) === undefined) ?? text;
    const cause = `This looks like a list of columns, but ${describeValue(stray)} is not a number. A label must end in a colon.`;
    throw unreadable(line, cause);
  }
}
