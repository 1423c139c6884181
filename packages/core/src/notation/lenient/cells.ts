import type { Cells, Files, Row } from "../items.js";
import { markOf, wordsOf } from "../text/symbols.js";

/*
 * A row's cells have the marks of text/symbols.ts, and three more:
 *   L  a label at either end, such as 7 or c:
 *   ?  a capital or a symbol with no meaning of its own: a label, or this program's queen
 *   %  a framed cell filled with ###: shading, or a blocked square
 */

/** No file within the size limit holds a wider one. */
export const WIDEST_GRID = 20_000;
export const LABEL = /^(?:\d{1,5}|[a-z])[:.)]?$/i;
const BARS = /[|│┃║¦]/g;
const OWN_SYMBOL = /^[\p{Lu}\p{So}]$/u;
const LONGEST_FILES = 300;

/** Cells that are already apart. The outermost may be labels. */
export function cellsOf(parts: readonly string[], mayBeWide: boolean = false): Cells | undefined {
  const first = parts.findIndex((part) => part !== "");
  const last = parts.findLastIndex((part) => part !== "");
  const marks: string[] = [];
  const strays: number[] = [];
  for (let index = 0; index < parts.length; index++) {
    const part = parts[index];
    let mark = markOf(part) ?? (mayBeWide ? fillOf(part) : undefined);
    if (!mark) {
      const isLabel = (index === first || index === last) && LABEL.test(part);
      mark = OWN_SYMBOL.test(part) ? "?" : isLabel ? "L" : undefined;
      if (!mark || strays.push(index) > 3) return undefined;
    }
    marks.push(mark);
  }
  const symbols = strays.filter((at) => marks[at] === "?");
  const inner = strays.filter((at) => at !== first && at !== last);
  const labels = strays.filter((at) => marks[at] === "L").map((at) => parts[at]);
  const needed = inner.length > 0 || (symbols.length > 0 && !LABEL.test(parts[symbols[0]])) ? 3 : 2;
  if (inner.length > 1 || (strays.length > 0 && parts.length - strays.length < needed))
    return undefined;
  if (labels.length > 1 && labels[0] !== labels[1]) return undefined;
  const stray = parts[inner[0] ?? symbols.at(-1) ?? strays[0]] as string | undefined;
  return { marks: marks.join(""), first: parts[first] ?? "", last: parts[last] ?? "", stray };
}

/** A wide cell: `###`, `▓▓▓`, or a queen on her shading, `░♛░`. */
function fillOf(cell: string): string | undefined {
  if (/^#{2,5}$/.test(cell)) return "%";
  if (/^([*#/:.░▒▓█]{1,3}) ?[Q♕♛] ?\1$/.test(cell)) return "Q";
  return /^(?:[/:]{2,5}|\.{2,3}|\*{2,5}|([░▒▓█])\1{1,6})$/.test(cell) ? "■" : undefined;
}

/** Numbers as a row of a matrix. With `anyNumber`, all but 0 are queens, and none is a label. */
export function cellsOfNumbers(numbers: Int32Array, anyNumber: boolean): Cells | undefined {
  const last = numbers.length - 1;
  if (last < 0 || last > WIDEST_GRID) return undefined;
  for (let index = 1; index < last && !anyNumber; index++) {
    if (numbers[index] >>> 1 !== 0) return undefined;
  }
  if (numbers.some((value) => value < 0)) return undefined;
  return cellsOf(Array.from(numbers, (value) => String(anyNumber ? Math.sign(value) : value)));
}

export function numberRow(line: number, style: Row["style"], numbers: Int32Array): Row {
  return { kind: "row", line, style, numbers, cells: cellsOfNumbers(numbers, false) };
}

/** A line without brackets, as a row of squares. */
export function splitRow(text: string): { style: Row["style"]; cells: Cells } | undefined {
  const framed = text.replace(BARS, "|");
  const delimiter = ["|", ",", ";", "\t"].find((character) => framed.includes(character));
  if (delimiter) {
    const parts = framed.split(delimiter).map((part) => part.trim());
    const cells = cellsOf(parts, delimiter === "|" && parts.length > 4);
    if (cells) return { style: delimiter === "|" ? "framed" : "fields", cells };
    // Read as words, its blank cells would be lost, and the rest taken for a shorter row.
    if (delimiter === "|" && /\|\s+\|/.test(framed.trim().slice(1, -1))) return undefined;
  }
  const words = wordsOf(framed);
  const isWide = words.length > 3 && /[Q♕♛]/.test(text) && words.every(({ length }) => length < 4);
  const cells = cellsOf(words, isWide) ?? unspaced(words);
  return cells && words.length > 0 ? { style: "spaced", cells } : undefined;
}

/** `.Q..`, perhaps between labels. */
function unspaced(words: string[]): Cells | undefined {
  const at = words.findIndex((word) => !LABEL.test(word));
  if (at < 0 || at > 1 || words.length > at + 2) return undefined;
  if (words.length > at + 1 && !LABEL.test(words[at + 1])) return undefined;
  const symbols = [...words[at]];
  const known = symbols.filter(markOf);
  const isNumberOrWord = /0[.-]|[.-]0|^1\.1+$|[tf]/i.test(words[at]);
  const hasOwnQueen =
    known.length === symbols.length - 1 &&
    known.length > 2 &&
    new Set(known).size === 1 &&
    symbols.some((symbol) => !markOf(symbol) && OWN_SYMBOL.test(symbol));
  if (isNumberOrWord || (known.length < symbols.length && !hasOwnQueen)) return undefined;
  return cellsOf([...words.slice(0, at), ...symbols, ...words.slice(at + 1)]);
}

/** The rows of a whole grid on one line: `.Q.. / ...Q / …` or `.Q.., ...Q, …`. */
export function splitRows(text: string): Cells[] | undefined {
  const parts = /\/|\\n/.test(text) ? text.split(/\/|\\n/) : wordsOf(text);
  const rows = equalRows(parts, 2);
  return rows?.every(({ marks }) => marks.length === rows.length && !marks.includes("L"))
    ? rows
    : undefined;
}

/** The rows of boards that stand side by side, apart by wider gaps than their squares are. */
export function splitPanels(text: string): Cells[] | undefined {
  const gaps = (text.match(/\s+/g) ?? []).map((gap) => (gap === "\t" ? 8 : gap.length));
  const widest = gaps.reduce((most, gap) => Math.max(most, gap), 0);
  if (widest === 0) return undefined;
  const wideGap = new RegExp(`\\s{${widest},}|\\t`);
  return (
    (widest > 1 || text.length > 4 * (gaps.length + 1)
      ? equalRows(text.split(wideGap), 4)
      : undefined) ??
    (widest > 2 ? equalRows(text.split(/\s{2,}/), 4) : undefined) ??
    (text.includes(" | ") ? equalRows(text.split(/\s\|\s/), 4) : undefined)
  );
}

function equalRows(parts: string[], narrowest: number): Cells[] | undefined {
  const rows: Cells[] = [];
  for (const part of parts) {
    if (part.trim() === "") continue;
    const cells =
      /^[01]+$/.test(part) && narrowest > 2 ? cellsOf([...part]) : splitRow(part)?.cells;
    if (!cells || cells.marks.length < narrowest) return undefined;
    if (rows.push(cells) > 1 && cells.marks.length !== rows[0].marks.length) return undefined;
  }
  return rows.length > 1 ? rows : undefined;
}

/** The line of letters above or below a grid, or above several side by side. */
export function readFiles(text: string, line: number): Files | undefined {
  if (text.length > LONGEST_FILES || !/a/i.test(text)) return undefined;
  const all = wordsOf(text.replace(/[*_\\/+]/g, " "))
    .join("")
    .toLowerCase();
  const letters = /^(.{4,}?)\1+$/.exec(all)?.[1] ?? all;
  const alphabet = "abcdefghijklmnopqrstuvwxyz".slice(0, letters.length);
  if (letters.length < 2 || letters.length > alphabet.length) return undefined;
  const reversed = letters === [...alphabet].reverse().join("");
  return reversed || letters === alphabet
    ? { kind: "files", line, count: letters.length, reversed }
    : undefined;
}

/** A line that frames a grid or parts two. A line of one symbol might be a row, and is not one. */
export function isRule(text: string): boolean {
  if (/[^-+=~:_|*#^‾\s\u2500-\u257f]/.test(text)) return false;
  const withoutBars = text.replace(BARS, "|");
  if (/[=~‾\u2500-\u257f]/.test(withoutBars)) return true;
  if (text.includes("+")) return text.includes("-");
  return withoutBars.includes("|") ? /--|^[^ ]*:[^ ]*$/.test(text) : /--\s+--|__\s+__/.test(text);
}
