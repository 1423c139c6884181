import { type Draft, Gap, type Row, draftOf } from "../items.js";
import type { Line } from "../text/lines.js";
import { WIDEST_GRID, numberRow } from "./cells.js";
import { squaresMarked } from "./grid.js";
import type { Items } from "./item-queue.js";

const JSON_LIST = /^\[\d{1,9}(?:, ?\d{1,9}){2,999}\]$/;
const SPACE = 32;
const HASH = 35;
const COMMA = 44;
const DOT = 46;
const ZERO = 48;
const QUEEN = 81;
const SHORT_ROW = 64;
const encoder = /* @__PURE__ */ new TextEncoder();
const decoder = /* @__PURE__ */ new TextDecoder();

/** A shortcut for the two kinds of line that come by the million. The general reader agrees. */
export function readQuickly({ text, number: line }: Line): Row | undefined {
  if (text[0] === "[") {
    return JSON_LIST.test(text) ? numberRow(line, "bracketed", numbersIn(text)) : undefined;
  }
  const marks = text[1] === " " ? everyOtherMark(text) : /^[Q.#]{2,}$/.test(text) && text;
  if (!marks) return undefined;
  const cells = { marks, first: marks[0], last: marks[marks.length - 1], stray: undefined };
  return {
    kind: "row",
    line,
    style: "spaced",
    numbers: undefined,
    cells,
    isPlain: !marks.includes("#"),
  };
}

/** The same for a whole grid: n lines of `Q` and `.`, and then a blank line or a heading. */
export function takeQuickly(items: Items, { line, cells }: Row): Draft | undefined {
  const n = cells?.marks.length ?? 0;
  if (n < 4 || n > SHORT_ROW) return undefined;
  const rows: string[] = [];
  for (let row = 0; row < n; row++) {
    const item = items.peek(row);
    if (item?.kind !== "row" || !item.isPlain || item.cells!.marks.length !== n) return undefined;
    rows.push(item.cells!.marks);
  }
  const after = items.peek(n);
  if (after && (after.kind !== "gap" || after.strength < Gap.blank)) return undefined;
  items.skip(n);
  const drawn = { queens: squaresMarked(rows, "Q", line), blocked: squaresMarked(rows, "", line) };
  return draftOf(line, "grid", { n, drawn });
}

/** `Q.#` for `Q . #`. It checks and copies in one pass, since a grid may have millions. */
function everyOtherMark(text: string): string | undefined {
  if (text.length > 2 * WIDEST_GRID || text.length % 2 === 0) return undefined;
  if (text.length > SHORT_ROW) return everyOtherByte(encoder.encode(`${text} `));
  const codes: number[] = [];
  for (let at = 0; at < text.length; at += 2) {
    const code = text.charCodeAt(at);
    if (!isMark(code) || (at > 0 && text.charCodeAt(at - 1) !== SPACE)) return undefined;
    codes.push(code);
  }
  return String.fromCharCode(...codes);
}

/** Bytes are read twice as fast as characters, which pays on a long row. */
function everyOtherByte(bytes: Uint8Array): string | undefined {
  let length = 0;
  for (let at = 0; at < bytes.length; at += 2) {
    const code = bytes[at];
    if (!isMark(code) || bytes[at + 1] !== SPACE) return undefined;
    bytes[length++] = code;
  }
  return decoder.decode(bytes.subarray(0, length));
}

function isMark(code: number): boolean {
  return code === HASH || code === DOT || code === QUEEN;
}

function numbersIn(text: string): Int32Array {
  const numbers = [0];
  for (let at = 1; at < text.length - 1; at++) {
    const code = text.charCodeAt(at);
    if (code === COMMA) numbers.push(0);
    else if (code >= ZERO)
      numbers[numbers.length - 1] = 10 * numbers[numbers.length - 1] + code - ZERO;
  }
  return new Int32Array(numbers);
}
