import { IntList } from "../numbers.js";

/** Stands in a line's text for a run of numbers that was lifted out of it. */
export const LIFTED = "\uFFFC";
/** Longer than any row of a grid. */
export const LONG_LINE = 1 << 18;

const [TAB, SPACE, COMMA, ZERO] = [9, 32, 44, 48];
const MOST_DIGITS = 9;

/**
 * Reads numbers such as `1,3,0,2` or `1 3 0 2` into a flat array as the text goes by, so that a
 * solution in the millions is never held as text. It only saves time and memory: whatever it stops
 * at, the lexer takes over from there.
 */
export class LongRun {
  readonly numbers = new IntList();
  goesOn = false;
  /** The text after the last number taken. */
  private rest = "";
  private readonly buffer = new Uint8Array(4 * LONG_LINE);

  /** The start of a long line, with {@link LIFTED} for the numbers that it ends in, if it does. */
  liftFrom(text: string): string {
    let start = text.length;
    while (start > 0 && "0123456789, \t".includes(text[start - 1])) start--;
    const opensList = (start === 0 || "[({:=".includes(text[start - 1])) && text[start] !== ",";
    if (!opensList || start > LONG_LINE / 2) return text;
    const rest = this.take(text.slice(start));
    return text.slice(0, start) + (this.numbers.length > 0 ? LIFTED : "") + rest;
  }

  /** Takes the next piece of text, and gives back what follows the run's end. */
  take(piece: string): string {
    const text = this.rest + piece;
    // Bytes are read twice as fast as characters, and the run ends before they could differ.
    const { buffer, numbers } = this;
    const { written } = new TextEncoder().encodeInto(text, buffer);
    let [taken, digits, value] = [0, 0, 0];
    let at = buffer[0] === COMMA ? 1 : 0;
    for (; at < written; at++) {
      const code = buffer[at];
      if ((code - ZERO) >>> 0 < 10) {
        value = (Math.imul(value, 10) + code - ZERO) | 0;
        digits++;
      } else if (digits > 0) {
        if (digits > MOST_DIGITS || (code !== COMMA && code !== SPACE && code !== TAB)) break;
        numbers.push(value);
        taken = at;
        digits = value = 0;
      } else if (code !== SPACE && code !== TAB) break;
    }
    this.rest = text.slice(taken);
    this.goesOn = at === written && this.rest.length < 10 * MOST_DIGITS;
    return this.goesOn ? "" : this.rest;
  }
}
