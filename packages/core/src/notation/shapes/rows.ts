// One line of a grid: a row of cells, a rule, or the letters or numbers of its columns.
import { csvRecords } from "../text/fields.js";
import type { Line } from "../text/lines.js";
import { markOf, unshaded } from "../text/marks.js";
import { type Token, textOf } from "../text/tokens.js";

export interface Row {
  line: number;
  /** As written, with any labels. A string has a cell in each character. */
  cells: string | string[];
  tokens: readonly Token[];
  /** Whether words such as `Solution 1:` stand before it, so that it can only be a first row. */
  hasTitle: boolean;
  /** Its one symbol, if it is a line such as `----` or `,,,` that could as well be a rule. */
  ruleSymbol: string | undefined;
}

/** No file within the size limit holds a wider one. */
const WIDEST_GRID = 20_000;
export const LABEL = /^(?:\d{1,5}|[a-z])[:.)]?$/i;

/** The line as a row, if it can be one. With `isAnyNumber`, all numbers but 0 are queens. */
export function rowOf(line: Line | undefined, isAnyNumber: boolean = false): Row | undefined {
  if (!line || line.raw.length > 8 * WIDEST_GRID || isRule(line)) return undefined;
  // A label of words, the mark of a quotation, or R's `[1,]`.
  const lead = /^[^[(]*\p{L}{2}[^[(]*[:=]|^\s*(?:>[> ]*|\[\d+,\])/u.exec(line.raw)?.[0] ?? "";
  const start = line.pattern.lastIndexOf("c") + 1;
  const tokens = lead ? line.tokens.slice(start || lead.replace(/[^>[]/g, "").length) : line.tokens;
  const cells = cellsOf(line.raw.slice(lead.length), tokens, isAnyNumber);
  const hasTitle = /\p{L}/u.test(lead) && !/^\W*row/i.test(lead);
  if (!cells || (hasTitle && cells.length < 3 && cells !== "Q")) return undefined;
  const isUniform = /^(?:([-_#*+/])(?: *\1)*|\.|\.{3}|[,;\t ]*|\|_+\|)$/.test(
    line.raw.slice(lead.length).trim(),
  );
  const ruleSymbol =
    isUniform || (hasTitle && !/[Q♕♛1]/.test(textOf(tokens))) ? cells[0] : undefined;
  return { line: line.number, cells, tokens, hasTitle, ruleSymbol };
}

function cellsOf(
  raw: string,
  tokens: readonly Token[],
  isAnyNumber: boolean,
): Row["cells"] | undefined {
  if (/^ *[Q.#][Q.# ]*$/.test(raw)) return withoutSpaces(raw);
  const [{ numbers, tokens: inner } = {} as Token] = tokens;
  if (tokens.some(({ kind, text }) => kind === "word" && !markOf(text))) return undefined;
  const text = raw
    .replace(/[│┃║¦]|\] ?\[/g, "|")
    .replace(/^\s*\[(?=.*\|)|(?<=\|.{0,3})\]\s*$/g, "|");
  const asBits = (cell: string): string => (isAnyNumber && Number(cell) > 0 ? "1" : cell);
  const tried = (cells: string[]): string[] | undefined =>
    areCells(cells.map(asBits)) ? cells.map(asBits) : undefined;
  if (tokens.length === 1 && numbers) {
    const areBits =
      numbers.length > 2 &&
      numbers.length < WIDEST_GRID &&
      numbers.every((value) => isAnyNumber || value >>> 1 === 0);
    return areBits ? tried(Array.from(numbers, String)) : undefined;
  }
  if (tokens.length === 1 && inner) {
    return inner.some(({ gap }) => /[;|]/.test(gap))
      ? undefined
      : tried(inner.map(({ text }) => text));
  }
  if (text.includes("|")) {
    const cells = tried(
      text.split("|").map((cell, _, all) => (all.length > 4 ? unshaded(cell.trim()) : cell.trim())),
    );
    // Read as words, its blank cells would be lost, and the rest taken for a shorter row.
    if (cells || /\|\s+\|/.test(text)) return cells;
  }
  const delimiter = [",", ";", "\t"].find((character) => text.includes(character));
  const sheet = delimiter ? tried(csvRecords(text, delimiter)[0]) : undefined;
  const words = text.split(/[\s,;|"'`]+/).filter(Boolean);
  const isShaded = words.length > 3 && words.every(({ length }) => length < 4);
  const unspaced =
    /^(\w{1,3}[:.)]? )?([^\s\p{L}2-9]*(?:[\p{Lu}qxo][^\s\p{L}2-9]*)*)( \w{1,3})?$/u.exec(
      words.join(" "),
    );
  const [, left = "", body = "", right = ""] = unspaced ?? [];
  const isRow =
    body.length > (left + right ? 2 : 1) && !/0[.-]|[.-]0|^-1$|^Q\d+$|^[01]\.\d/.test(body);
  return (
    sheet ??
    tried(isShaded ? words.map(unshaded) : words) ??
    (isRow ? tried([left.trim(), ...body, right.trim()].filter(Boolean)) : undefined)
  );
}

/** `Q.#` for `Q . #`. A grid may have millions, and bytes are several times faster on a long row. */
function withoutSpaces(text: string): string {
  if (text.length < 100) return text.replaceAll(" ", "");
  const bytes = new TextEncoder().encode(text);
  let length = 0;
  for (let at = 0; at < bytes.length; at++) if (bytes[at] !== 32) bytes[length++] = bytes[at];
  return new TextDecoder().decode(bytes.subarray(0, length));
}

/** Whether nearly all are marks. The others may be labels, this program's own symbol, or slips. */
function areCells(cells: string[]): boolean {
  const odd = cells.filter((cell) => !markOf(cell));
  if (cells.length < 2) return cells.length === 1 && /^[Qq♕♛👑!.#]$/u.test(cells[0]);
  if (odd.some((cell) => !LABEL.test(cell) && ([...cell].length > 1 || /[=:[\]]/.test(cell))))
    return false;
  // Among numbers, only a label at either end is no bit.
  const first = cells.findIndex(Boolean);
  const isLabel = (at: number): boolean =>
    at === first || (at === cells.findLastIndex(Boolean) && cells[at] === cells[first]);
  if (cells.some((cell, at) => /^\d/.test(cell) && !markOf(cell) && !isLabel(at))) return false;
  const isBackground = new Set(odd).size === 1 && !/[\p{L}\d]/u.test(odd[0]) && cells.includes("Q");
  return isBackground || (odd.length < 4 && cells.length > 2 * odd.length);
}

/** Whether a line frames a grid or parts two. A line of one symbol might be a row, and is not one. */
export function isRule({ text }: Line): boolean {
  if (text === "" || /[^-+=~:_|*#^‾\s\u2500-\u257f]/.test(text)) return false;
  if (/[=~‾\u2500-\u257f]/.test(text.replace(/[│┃║]/g, ""))) return true;
  return text.includes("+") ? text.includes("-") : /\|:?--|--:?\||\|:-|--\s+--|__\s+__/.test(text);
}

/** The letters or numbers of a grid's columns, and their tokens. Numbers may end a title's line. */
export function rulerOf(line: Line | undefined): { names: string[]; tokens: Token[] } | undefined {
  if (!line || !/[nog]{2}[nogm]*$|^w$/.test(line.pattern) || line.tokens.length > 300)
    return undefined;
  const letters = [...line.text.toLowerCase().replace(/[^\p{L}\d]/gu, "")];
  const isAlphabet = (names: string[]): boolean =>
    "abcdefghijklmnopqrstuvwxyz".startsWith(names.join(""));
  if (letters.length > 1 && (isAlphabet(letters) || isAlphabet(letters.toReversed()))) {
    return { names: letters, tokens: [...line.tokens] };
  }
  const names = line.tokens.map(({ text }) => /^(?:\[,)?(\d+)\]?$/.exec(text)?.[1] ?? "none");
  const start = names.findLastIndex((name, at) => Number(names[at - 1]) !== Number(name) - 1);
  const isRuler = names.length - start > 2 && Number(names[start]) <= 1;
  return isRuler ? { names: names.slice(start), tokens: line.tokens.slice(start) } : undefined;
}
