import { IntList } from "./int-list.js";

/** Stands in a line's text for a run of numbers that was lifted out of it. */
export const LIFTED = "\uFFFC";

const ZERO = 48;
const COMMA = 44;
const SPACE = 32;
const TAB = 9;
const MOST_DIGITS = 9;
const ENDS_A_NUMBER = " \t\r\n])}";

/**
 * Reads numbers such as `1,3,0,2` or `1 3 0 2` into a flat array as the text goes by, so that a
 * solution in the millions is never held as text. It only saves time and memory: whatever it stops
 * at, the general reader takes over from there.
 */
export class LongRun {
  readonly numbers = new IntList();
  /** The text after the last number taken. */
  rest = "";
  private readonly encoder = new TextEncoder();
  private buffer = new Uint8Array(0);

  /** Takes the next piece of text, and says whether the run may go on in the one after it. */
  take(piece: string): boolean {
    const text = this.rest + piece;
    // Bytes are read twice as fast as characters, and the run ends before they could differ.
    const bytes = this.encode(text);
    const { numbers } = this;
    let taken = 0;
    let digits = 0;
    let value = 0;
    let at = bytes[0] === COMMA ? 1 : 0;
    for (; at < bytes.length; at++) {
      const code = bytes[at];
      if ((code - ZERO) >>> 0 < 10) {
        value = (Math.imul(value, 10) + code - ZERO) | 0;
        digits++;
      } else if (digits > 0) {
        if (digits > MOST_DIGITS || (code !== COMMA && !ENDS_A_NUMBER.includes(text[at]))) break;
        numbers.push(value);
        taken = at;
        digits = value = 0;
        if (code !== COMMA && code !== SPACE && code !== TAB) break;
      } else if (code !== SPACE && code !== TAB) break;
    }
    this.rest = text.slice(taken);
    return at === bytes.length && this.rest.length < 10 * MOST_DIGITS;
  }

  private encode(text: string): Uint8Array {
    if (this.buffer.length < 3 * text.length) this.buffer = new Uint8Array(4 * text.length);
    return this.buffer.subarray(0, this.encoder.encodeInto(text, this.buffer).written);
  }
}

/** Where the numbers start that end a text, if they take at least `least` characters. */
export function startOfLongRun(text: string, least: number): number | undefined {
  let start = text.length;
  while (start > 0 && "0123456789, \t".includes(text[start - 1])) start--;
  const opensTheList = start === 0 || "[({:=".includes(text[start - 1]);
  return opensTheList && text.length - start >= least && text[start] !== "," ? start : undefined;
}
