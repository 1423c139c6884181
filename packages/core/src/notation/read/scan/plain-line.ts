import { type Draft, HEADING, type Item, type Row, listDraft } from "../items.js";
import { cellsOf, splitRow, splitRows, wordsOf } from "./cells.js";
import { chessSquare, readChessNames, readSpelledPair } from "./names.js";
import { entryIn, isStatistic, notAnEntry, numberRow } from "./numbers.js";
import { requireNoBrokenBoard } from "./suspicion.js";
import { heading, isTrusted, namesPart, requireQueens, statedBase } from "./words.js";

const REMARK = /\s(?:#\s?[a-z]{2}|#\s?[01]-|\/\/|%\s|<-|←)/i;
const NUMBERING = /^(?:#?\d+[.)]|#\d+|[-*•]|(?:solution|board|answer)\s#?\d+\s?[-.)])\s/i;
const QUEENS_ON = /^.{0,60}\bqueens?(?:\s\d+)?\s(?:(?:are|is)\s)?(?:on|at)\s/i;

/**
 * The items in a line without brackets: a row, a list or names, perhaps after a label. Anything
 * else is a heading. `original` is the line before its bracketed remarks were taken out.
 */
export function readPlainLine(raw: string, line: number, original: string = raw): Item[] {
  const remark = raw.search(REMARK);
  const unquoted = (remark > 0 ? raw.slice(0, remark) : raw).replace(/["'`]/g, "");
  const text = unquoted.trim();
  if (isTitle(text)) return [HEADING];
  const items = readPayload(unquoted, "", line) ?? readLabelled(text, line);
  if (!items) {
    requireNoBrokenBoard(text, line);
    return heading(original.trim(), line);
  }
  const base = statedBase(original);
  const last = items[items.length - 1];
  if (base === undefined) return items;
  if (last.kind !== "row" || !last.numbers) return [{ kind: "base", base }, ...items];
  return [...items.slice(0, -1), listDraft(line, last.numbers, base)];
}

/** `Q1` for a question, or a table's `id,r1,r2,r3`, which would pass for queens or chess names. */
function isTitle(text: string): boolean {
  if (/^Q\d+$/i.test(text)) return true;
  const words = wordsOf(text);
  const [, letter, last] = /^([a-z])(\d+)$/i.exec(words.at(-1) ?? "") ?? [];
  if (!letter) return false;
  const first = Number(last) + 1 - words.length;
  const numbered = words.filter((word, index) => word === `${letter}${first + index}`);
  if (numbered.length < Math.max(3, words.length - 1)) return false;
  return /[q-z]/i.test(letter) || numbered[0] === `${letter}0` || !chessSquare(words[0]);
}

function readLabelled(text: string, line: number): Item[] | undefined {
  const spelled = readSpelledPair(text, line);
  if (spelled) return [spelled];
  const label = labelOf(text);
  if (label === "") return undefined;
  const payload = text.slice(label.length).trim();
  const stated = heading(label, line);
  const n = stated.find((item) => item.kind === "size")?.n;
  const sized: Draft = { kind: "draft", line, format: "chess", notes: [], n, base: "none" };
  if (n !== undefined && payload === "no queens") return [{ ...sized, format: "size" }];
  const items = readPayload(payload, label, line);
  if (items?.[0].kind === "named") {
    requireQueens(label, line);
    if (n !== undefined) return [{ ...sized, queens: items[0].squares }];
  }
  return items && !namesPart(label) ? [...stated, ...items] : items;
}

/** Up to the last colon or the like, or an entry's number, or the words before names. */
function labelOf(text: string): string {
  const end = Math.max(text.lastIndexOf(":"), text.lastIndexOf("="), text.lastIndexOf(">"));
  return end >= 0
    ? text.slice(0, end + 1)
    : ((NUMBERING.exec(text) ?? QUEENS_ON.exec(text))?.[0] ?? "");
}

function readPayload(raw: string, label: string, line: number): Item[] | undefined {
  const text = raw.trim();
  const split = splitRow(raw);
  const row: Row | undefined = split && { kind: "row", line, ...split };
  const marks = split?.cells.marks ?? "";
  const isOnesAmongBlanks = /^[1 ]*$/.test(marks) && /^ | {2}/.test(marks);
  if (!isOnesAmongBlanks) {
    const digits = /^[,;\s]*(-1|\d+)\.?[,;\s]*$/.exec(text)?.[1];
    if (digits && text !== "1.") return readDigits(digits, label, line);
    const numbers = numbersIn(text, line, row !== undefined);
    if (numbers) {
      const isTooShort = numbers.length < 3 && !namesPart(label);
      if (isTooShort || isStatistic(numbers, label)) return undefined;
      return [row ? { ...row, numbers } : numberRow(line, "spaced", numbers)];
    }
  }
  const hasQueen = marks.length > 2 && marks.includes("Q");
  if (row && (label === "" || hasQueen || /^row\s?\d/i.test(label))) return [row];
  const rows = splitRows(text)?.map((cells): Row => ({
    kind: "row",
    line,
    style: "spaced",
    cells,
  }));
  return rows ? [HEADING, ...rows, HEADING] : readNames(text, label, line);
}

function readDigits(digits: string, label: string, line: number): Item[] | undefined {
  const isOneBoard = digits.length > 3 && /^(solution|board)\W*\d*\W*$/i.test(label);
  if (label !== "" && !isOneBoard) return undefined;
  const cells = /^[01]+$/.test(digits) ? cellsOf([...digits]) : undefined;
  return [{ kind: "row", line, style: "digits", digits, cells }];
}

function readNames(text: string, label: string, line: number): Item[] | undefined {
  const words = wordsOf(text);
  const startsWithLabel = label === "" && !chessSquare(words[0] ?? "") && labelOf(text) !== "";
  const isAName = words.length === 1 && !isTrusted(label) && !/^n\s?=/i.test(label);
  const named = startsWithLabel || isAName ? undefined : readChessNames(words, line);
  return named && [{ ...named, continues: text.endsWith(",") }];
}

function numbersIn(text: string, line: number, couldBeCells: boolean): Int32Array | undefined {
  const isNumbered = /^\d+\.\s[^.]*\.?$/.test(text);
  if (isNumbered || !/\d/.test(text) || (couldBeCells && text.includes("_"))) return undefined;
  const words = wordsOf(text);
  const entries = words.map(entryIn);
  if (words.length < 2 || entries.includes(undefined)) return undefined;
  const inner = text.slice(text.indexOf(words[0]), text.lastIndexOf(words[words.length - 1]));
  if (couldBeCells && /[,;|│\t] *[,;|│\t]/.test(inner)) return undefined;
  if (/[,;] *[,;]/.test(inner)) throw notAnEntry(line, "");
  return Int32Array.from(entries as number[]);
}
