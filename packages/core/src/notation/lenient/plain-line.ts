import {
  type Cells,
  HEADING,
  type Item,
  type Row,
  asFallback,
  draftOf,
  listDraft,
} from "../items.js";
import { heading, statedBase, statedSize } from "../text/hints.js";
import { entryIn, isArrangement, isSorted, notAnEntry } from "../text/numbers.js";
import { wordsOf } from "../text/symbols.js";
import { cellsOf, numberRow, splitPanels, splitRow, splitRows } from "./cells.js";
import { areFigures, fallbackFor, namesPart } from "./labels.js";
import { listInField, listsAmongWords, listsApart } from "./lists-in-line.js";
import { chessSquare, labelled, readChessNames, readJoinedPairs, readSentence } from "./names.js";
import { noteIfData, requireNoBrokenBoard } from "./suspicion.js";

const REMARK = /\s(?:#\s?[a-z]{2}|#\s?[01]-|\/\/|%\s|<-|←)/i;
/** `3.`, `#3`, a bullet, or `Solution 3 -`. */
const NUMBERING = /^(?:#?\d+[.)]|#\d+|[-*•]|(?:solution|board|answer)\s#?\d+\s?[-.)])\s/i;
const QUEENS_ON = /^.{0,60}\bqueens?(?:\s\d+)?\s(?:(?:are|is)\s)?(?:on|at)\s/i;

/**
 * The items in a line without brackets: a row, a list or names, alone, after a label or among
 * words. Anything else is a heading. `original` is the line with its bracketed remarks.
 */
export function readPlainLine(raw: string, line: number, original: string = raw): Item[] {
  const remark = raw.search(REMARK);
  const unquoted = (remark > 0 ? raw.slice(0, remark) : raw).replace(/["'`]/g, "");
  const text = unquoted.trim();
  if (isTitle(text)) return [HEADING];
  const field = listInField(raw);
  const items = field
    ? [listDraft(line, field)]
    : (readPayload(unquoted, "", line) ?? readLabelled(text, line) ?? readAmongWords(text, line));
  if (!items) {
    requireNoBrokenBoard(text, line);
    return [...noteIfData(original, line), ...heading(original.trim(), line)];
  }
  const base = statedBase(original);
  const last = items[items.length - 1];
  if (base === undefined) return items;
  if (last.kind !== "row" || !last.numbers) return [{ kind: "hint", line, base }, ...items];
  return [...items.slice(0, -1), listDraft(line, last.numbers, base)];
}

/** `Q1` for a question, or a table's `r1,r2,r3,r4`, which would pass for queens or chess names. */
function isTitle(text: string): boolean {
  if (/^(Q\d+|\d+-)$/i.test(text)) return true;
  const words = wordsOf(text);
  const [, letter, last] = /^([a-z])(\d+)$/i.exec(words.at(-1) ?? "") ?? [];
  if (!letter) return false;
  const first = Number(last) + 1 - words.length;
  const numbered = words.filter((word, index) => word === `${letter}${first + index}`);
  if (numbered.length < Math.max(3, words.length - 1)) return false;
  return /[q-z]/i.test(letter) || numbered[0] === `${letter}0` || !chessSquare(words[0]);
}

function readLabelled(text: string, line: number): Item[] | undefined {
  const sentence = readSentence(text, line);
  if (sentence?.notation === "pairs" && !sentence.fallback) return [sentence];
  const label = labelOf(text);
  if (label === "") return undefined;
  const payload = text.slice(label.length).trim();
  const n = statedSize(label);
  if (n !== undefined && payload === "no queens") return [draftOf(line, "size", { n })];
  let items = readPayload(payload, label, line);
  if (!items) return undefined;
  if (items[0].kind === "named") items = [{ ...labelled(items[0], label), n }];
  if (namesPart(label) || (items[0].kind === "named" && n !== undefined)) return items;
  // The label itself may hold an earlier list: `from: 0 1 3 2, to: 1 3 0 2`.
  const earlier = listsAmongWords(label)
    .filter(isArrangement)
    .map((list) => listDraft(line, list));
  return [...heading(label, line), ...earlier, ...items];
}

/** Up to the last colon or the like, or an entry's number, or the words before names. */
function labelOf(text: string): string {
  const beforePairs = /^[^:=]*[:=] (?=\d+(?::| ?->) ?\d+[ ,]+\d+(?::| ?->))/.exec(text);
  if (beforePairs) return beforePairs[0];
  const end = Math.max(text.lastIndexOf(":"), text.lastIndexOf("="), text.lastIndexOf(">"));
  if (end >= 0) return text.slice(0, end + 1);
  return (NUMBERING.exec(text) ?? QUEENS_ON.exec(text))?.[0] ?? "";
}

/** A list between a label and a timing, or squares in a sentence. */
function readAmongWords(text: string, line: number): Item[] | undefined {
  const lists = listsAmongWords(text).flatMap((list) => {
    const fallback = fallbackFor(list, text.split(/\d/, 1)[0]);
    return [HEADING, { ...numberRow(line, "spaced", list), fallback }];
  });
  if (lists.length > 0) return [...heading(text, line), ...lists, HEADING];
  const sentence = readSentence(text, line);
  if (!sentence) return undefined;
  if (sentence.fallback) requireNoBrokenBoard(text, line);
  const hints = heading(text, line).slice(0, -1);
  return sentence.fallback ? [...hints, sentence] : [...hints, HEADING, sentence, HEADING];
}

function readPayload(raw: string, label: string, line: number): Item[] | undefined {
  const text = raw.trim();
  const pairs = readJoinedPairs(text, label, line);
  if (pairs) return [pairs];
  const split = splitRow(raw);
  const panels = splitPanels(text);
  const row: Row | undefined = split && { kind: "row", line, ...split, panels };
  const marks = split?.cells.marks ?? "";
  const isOnesAmongBlanks = /^[1 ]*$/.test(marks) && /^ | {2}/.test(marks);
  if (!isOnesAmongBlanks && (row || !panels)) {
    const digits = /^[,;\s]*(-1|\d+)\.?[,;\s]*$/.exec(text)?.[1];
    if (digits && text !== "1.") return readDigits(digits, label, line);
    const numbers = numbersIn(text, line, row !== undefined);
    if (numbers)
      return readNumbers(numbers, text, label, row ?? numberRow(line, "spaced", numbers));
  }
  const hasQueen = marks.length > 2 && marks.includes("Q");
  if (row && (label === "" || hasQueen || /^row\s?\d/i.test(label))) return [row];
  const rowOf = (cells: Cells): Row => ({ kind: "row", line, style: "spaced", cells });
  const rows = panels && /\s\s|\t/.test(text) ? undefined : splitRows(text);
  if (rows) return [HEADING, ...rows.map(rowOf), HEADING];
  if (panels && !row)
    return [
      { ...rowOf({ ...panels[0], marks: panels.map(({ marks }) => marks).join("") }), panels },
    ];
  const words = wordsOf(text);
  const startsWithLabel = label === "" && !chessSquare(words[0] ?? "") && labelOf(text) !== "";
  const named = startsWithLabel ? undefined : readChessNames(words, line);
  return named && [{ ...named, continues: text.endsWith(",") }];
}

function readNumbers(
  numbers: Int32Array,
  text: string,
  label: string,
  row: Row,
): Item[] | undefined {
  if ((numbers.length < 3 && !namesPart(label)) || areFigures(numbers, label)) return undefined;
  const fallback = fallbackFor(numbers, label);
  if (fallback) return asFallback([{ ...row, numbers }], fallback);
  const lists = /\s\s|[\t|;]/.test(text) ? listsApart(text) : undefined;
  // Sorted ones number the columns of grids side by side.
  if (lists && !lists.every(isSorted)) return lists.map((list) => listDraft(row.line, list));
  return [{ ...row, numbers: lists && lists.length > 1 ? lists[0] : numbers, label }];
}

function readDigits(digits: string, label: string, line: number): Item[] | undefined {
  const isOneBoard = digits.length > 3 && /^(solution|board)\W*\d*\W*$/i.test(label);
  const isBits = /^[01]{16,}$/.test(digits);
  if (label !== "" && !isOneBoard && !isBits) return undefined;
  const cells = /^[01]+$/.test(digits) ? cellsOf([...digits]) : undefined;
  return [{ kind: "row", line, style: "digits", digits, cells }];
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
