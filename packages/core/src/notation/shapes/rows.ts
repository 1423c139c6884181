// One line of a grid: a row of cells, a rule, or the letters or numbers of its columns.
import { csvFields } from "../text/fields.js";
import type { Line } from "../text/lines.js";
import { markOf, unshaded } from "../text/marks.js";
import type { Token } from "../text/tokens.js";

export interface Row {
  /** As written, with any labels and margins. A string has a cell in each character. */
  cells: string | string[];
  line: number;
  tokens: readonly Token[];
  /** Whether words such as `Solution 1:` stand before it, so that it can only be a first row. */
  hasTitle: boolean;
  /** Its one symbol, if it is a line such as `----` or `,,,` that could as well be a rule. */
  ruleSymbol: string | undefined;
}

export const LABEL = /^(?:\d{1,5}|[a-z])[:.)]?$/i;
/** No file within the size limit holds a wider grid. */
const LONGEST_ROW = 100_000;
/** A label of words, the mark of a quotation, or R's `[1,]`. */
const LEAD = /^[^[(]{0,99}\p{L}{2}[^[(]{0,99}[:=]|^\s*(?:>[> ]*|\[\d+,\])/u;
const UNIFORM = /^\s*(?:([-_#*+/])(?: *\1)*|\.|\.{3}|[,;\t ]*|\|_+\|)\s*$/;
/** `.Q..` or `0100`, perhaps between labels, but not a number such as `0.01`. */
const UNSPACED =
  /^(?!.*(?:0[.-]|[.-]0)|-1$|Q\d+$|1\.\d)(?:(\w{1,3}[:.)]?) (?=\S{3}))?([^\s2-9a-np-wyz]{2,}|[q.]+)(?: (?<=\S{3} )(\w{1,3}))?$/u;

/** The line as a row, if it can be one. With `isAnyNumber`, all numbers but 0 are queens. */
export function rowOf(line: Line | undefined, isAnyNumber: boolean = false): Row | undefined {
  if (!line || line.raw.length > LONGEST_ROW) return undefined;
  const lead = line.pattern.length < 2 ? "" : (LEAD.exec(line.raw)?.[0] ?? "");
  const start = lead && (line.pattern.lastIndexOf("c") + 1 || lead.split(/[>[]/).length - 1);
  const [raw, tokens] = start
    ? [line.raw.slice(lead.length), line.tokens.slice(start)]
    : [line.raw, line.tokens];
  const isPlain = /^ *[Q.#][Q.# ]*$/.test(raw);
  const cells = isPlain ? withoutSpaces(raw) : !isRule(line) && cellsOf(raw, tokens, isAnyNumber);
  const hasTitle = lead !== "" && /^(?!\W*row).*\p{L}/iu.test(lead);
  if (!cells || (hasTitle && cells.length < 3)) return undefined;
  const mayBeRule = hasTitle ? !/[Q♕♛1]/.test(raw) : UNIFORM.test(raw);
  return {
    cells,
    line: line.number,
    tokens,
    hasTitle,
    ruleSymbol: mayBeRule ? cells[0] : undefined,
  };
}

/** The first way of splitting the text that gives cells. */
function cellsOf(
  raw: string,
  tokens: readonly Token[],
  isAnyNumber: boolean,
): string[] | undefined {
  const { numbers, tokens: inner }: Partial<Token> = tokens.length === 1 ? tokens[0] : {};
  const isLarge = (value: number): boolean => value < 0 || (value > 1 && !isAnyNumber);
  if (numbers && (numbers.length < 3 || numbers.length > LONGEST_ROW || numbers.some(isLarge)))
    return undefined;
  if (numbers) return Array.from(numbers, (value) => (value ? "1" : "0"));
  if (
    tokens.filter(({ kind, text }) => /^[wn]/.test(kind) && !markOf(text)).length > 2 &&
    !isAnyNumber
  )
    return undefined;
  // `[Q][ ]` is `|Q| |`.
  const text = raw.replace(/[│┃║¦]|\] ?\[|^\s*\[(?=.{0,3}\] ?\[)|(?<=\] ?\[.{0,3})\]\s*$/g, "|");
  const words = text.split(/[\s,;|"'`]+/).filter(Boolean);
  const [, left, body = "", right] = UNSPACED.exec(words.join(" ")) ?? [];
  const isShaded = words.length > 3 && words.every(({ length }) => length < 4);
  const framed = text.split("|").map((cell) => cell.trim());
  const delimiter = /[,;\t]/.exec(text)?.[0];
  const ways = [framed.length > 4 ? framed.map(unshaded) : framed.length > 1 ? framed : []];
  // Read as words, a frame's blank cells would be lost, and the rest taken for a shorter row.
  if (!/\|\s+\|/.test(text)) {
    ways.push(delimiter ? csvFields(text, delimiter) : [], isShaded ? words.map(unshaded) : words);
    ways.push([left, ...body, right].filter(Boolean));
  }
  if (inner)
    ways[0] = inner.some(({ gap }) => /[;|]/.test(gap)) ? [] : inner.map(({ text }) => text);
  const asBit = (cell: string): string => (isAnyNumber && Number(cell) > 0 ? "1" : cell);
  return ways.map((cells) => cells.map(asBit)).find(areCells);
}

let scratch: Uint8Array | undefined;

/** `Q.#` for `Q . #`. A grid may have millions, and bytes are several times faster on a long row. */
function withoutSpaces(text: string): string {
  if (text.length < 100) return text.replaceAll(" ", "");
  const bytes = (scratch ??= new Uint8Array(LONGEST_ROW));
  const { written } = new TextEncoder().encodeInto(text, bytes);
  let length = 0;
  for (let at = 0; at < written; at++) if (bytes[at] !== 32) bytes[length++] = bytes[at];
  return new TextDecoder().decode(bytes.subarray(0, length));
}

/** Whether nearly all are marks. The others may be labels, this program's own symbol, or slips. */
function areCells(cells: string[]): boolean {
  if (cells.length < 2) return /^[Qq♕♛👑!]$/u.test(cells.join());
  const odd = cells.filter((cell) => !markOf(cell));
  if (odd.some((cell) => !LABEL.test(cell) && !/^[^=:[\]]$/u.test(cell))) return false;
  // Only a label at either end is a number and no bit.
  const [first, ...inner] = cells.filter(Boolean);
  if (inner.at(-1) === first) inner.pop();
  if (inner.some((cell) => /^\d/.test(cell) && !markOf(cell))) return false;
  const isGround = new Set(odd).size === 1 && !/[\p{L}\d]/u.test(odd[0]) && cells.includes("Q");
  return isGround || (odd.length < 4 && cells.length > 2 * odd.length);
}

/** Whether a line frames a grid or parts two. A line of one symbol might be a row, and is not one. */
export function isRule({ text }: Line): boolean {
  if (/[^-+=~:_|*#^‾\s\u2500-\u257f]/.test(text)) return false;
  return /[=~‾]|(?![│┃║])[\u2500-\u257f]|\+-|-\+|\|:?--|--:?\||\|:-|--\s+--|__\s+__/.test(text);
}

/** The letters or numbers of a grid's columns. Numbers may end a title's line. */
export function rulerOf(line: Line | undefined): { names: string; tokens: Token[] } | undefined {
  if (!line || !/[nog]{2}[nogm]*$|^w$/.test(line.pattern.slice(0, 300))) return undefined;
  const names = line.text.toLowerCase().replace(/[^\p{L}\d]/gu, "");
  const isAlphabet = (letters: string): boolean => "abcdefghijklmnopqrstuvwxyz".startsWith(letters);
  const areFiles = isAlphabet(names) || isAlphabet([...names].reverse().join(""));
  if (names.length > 1 && areFiles) return { names, tokens: [...line.tokens] };
  const values = line.tokens.map(({ text }) => Number(/^(?:\[,)?(\d+)\]?$/.exec(text)?.[1]));
  const start = values.findLastIndex((value, at) => values[at - 1] !== value - 1);
  const isRuler = values.length - start > 2 && values[start] <= 1;
  return isRuler ? { names: "", tokens: line.tokens.slice(start) } : undefined;
}
