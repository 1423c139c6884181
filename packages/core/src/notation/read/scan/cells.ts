import { type Cells, type Files, type Row, WIDEST_GRID } from "../items.js";

/**
 * Every way of writing a square, under the one character that stands for it in `marks`. A blank
 * cell is a space, and a label is `L`. What `X`, `■` and the last five mean depends on the grid.
 */
const SPELLINGS = {
  Q: "Q q ♕ ♛ 👑 👸 ★ queen",
  "1": "1 true t",
  "0": "0 false f none null",
  ".": ". · ∙ ⋅ ☐ □ ▢ ▫ ◻ ◽ ○ ◦ ⬜ ⬛ ⚪ 🔲 🔳 🟫 🟩 🟨 🟦 ░ ▒",
  "-": "-",
  _: "_",
  "#": "#",
  "!": "!",
  X: "x × ✗ ✘ ✕ ✖ ❌",
  "■": "■ ▪ ◼ ◾ ▓ █",
  "*": "*",
  o: "o",
  "@": "@",
  "+": "+",
  "●": "● • ⬤ ⚫ 🔴",
};
const BARS = /[|│┃║¦]/g;
const LABEL = /^(?:\d{1,5}|[a-z])[:.)]?$/i;
const LONGEST_FILES = 300;

let marksBySpelling: Map<string, string> | undefined;

/** The mark for one cell, if it is one. */
export function markOf(cell: string): string | undefined {
  marksBySpelling ??= new Map(
    Object.entries(SPELLINGS).flatMap(([mark, all]) => all.split(" ").map((one) => [one, mark])),
  ).set("", " ");
  const known = marksBySpelling.get(cell) ?? marksBySpelling.get(cell.toLowerCase());
  if (known || cell.length > 5) return known;
  if (/^(Q\d+|_+Q_+|\*\*Q\*\*)$/i.test(cell)) return "Q";
  return /^__+$/.test(cell) ? "_" : /^[01]\.0*$/.exec(cell)?.[0][0];
}

/** Cells that are already apart. The outermost may be labels. */
export function cellsOf(parts: readonly string[]): Cells | undefined {
  const first = parts.findIndex((part) => part !== "");
  const last = parts.findLastIndex((part) => part !== "");
  const marks: string[] = [];
  let labels = 0;
  for (let index = 0; index < parts.length; index++) {
    const mark = markOf(parts[index]);
    const isOutermost = index === first || index === last;
    if (!mark && !(isOutermost && LABEL.test(parts[index]))) return undefined;
    if (!mark) labels++;
    marks.push(mark ?? "L");
  }
  if (labels > 0 && parts.length - labels < 2) return undefined;
  if (labels > 1 && parts[first] !== parts[last]) return undefined;
  return { marks: marks.join(""), first: parts[first] ?? "", last: parts[last] ?? "" };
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

/** A line without brackets, as a row of squares. */
export function splitRow(text: string): { style: Row["style"]; cells: Cells } | undefined {
  const framed = text.replace(BARS, "|");
  const delimiter = ["|", ",", ";", "\t"].find((character) => framed.includes(character));
  if (delimiter) {
    const cells = cellsOf(framed.split(delimiter).map((part) => part.trim()));
    if (cells) return { style: delimiter === "|" ? "framed" : "fields", cells };
  }
  const words = wordsOf(framed);
  const cells = cellsOf(words) ?? unspaced(words);
  return cells && words.length > 0 ? { style: "spaced", cells } : undefined;
}

/** `.Q..`, perhaps between labels. */
function unspaced(words: string[]): Cells | undefined {
  const at = words.findIndex((word) => !LABEL.test(word));
  if (at < 0 || at > 1 || words.length > at + 2) return undefined;
  const symbols = [...words[at]];
  const isNumberOrWord = /0[.-]|[.-]0|^1\.1+$|[tf]/i.test(words[at]);
  if (isNumberOrWord || !symbols.every(markOf)) return undefined;
  if (words.length > at + 1 && !LABEL.test(words[at + 1])) return undefined;
  return cellsOf([...words.slice(0, at), ...symbols, ...words.slice(at + 1)]);
}

/** The rows of a whole grid on one line: `.Q.. / ...Q / …` or `.Q.., ...Q, …`. */
export function splitRows(text: string): Cells[] | undefined {
  const parts = /\/|\\n/.test(text) ? text.split(/\/|\\n/) : wordsOf(text);
  const rows: Cells[] = [];
  for (const part of parts.filter((part) => part.trim() !== "")) {
    const cells = splitRow(part)?.cells;
    if (!cells || cells.marks.length < 2 || cells.marks.includes("L")) return undefined;
    rows.push(cells);
  }
  const isSquare = rows.length > 1 && rows.every(({ marks }) => marks.length === rows.length);
  return isSquare ? rows : undefined;
}

/** The line of letters above or below a grid. */
export function readFiles(text: string, line: number): Files | undefined {
  if (text.length > LONGEST_FILES || !/a/i.test(text)) return undefined;
  const letters = wordsOf(text.replace(/[*_\\/+]/g, " "))
    .join("")
    .toLowerCase();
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
  return withoutBars.includes("|") ? /--|:/.test(text) : /--\s+--|__\s+__/.test(text);
}

export function wordsOf(text: string): string[] {
  return text.split(/[\s,;|│┃║¦]+/).filter((word) => word !== "");
}
