import { IntList } from "../int-list.js";

/** Stands in a line's text for a run of numbers that was lifted out of it. */
export const LIFTED = "\uFFFC";

const ZERO = 48;
const COMMA = 44;
const SPACE = 32;
const TAB = 9;
const MOST_DIGITS = 9;

/**
 * Reads numbers such as `1,3,0,2` or `1 3 0 2` into a flat array as the text goes by, so that a
 * solution in the millions is never held as text. It only saves time and memory: whatever it stops
 * at, the general reader takes over from there.
 */
export class LongRun {
  readonly numbers = new IntList();
  /** The text after the last number taken. */
  rest = "";

  /** Takes the next piece of text, and says whether the run may go on in the one after it. */
  take(piece: string): boolean {
    // Joined by the array, since reading characters from a `+` of strings is twice as slow.
    const text = [this.rest, piece].join("");
    const { numbers } = this;
    let taken = 0;
    let at = 0;
    while (at < text.length) {
      let code = text.charCodeAt(at);
      if (code === COMMA && ++at < text.length) code = text.charCodeAt(at);
      while ((code === SPACE || code === TAB) && ++at < text.length) code = text.charCodeAt(at);
      const start = at;
      let value = 0;
      while ((code - ZERO) >>> 0 < 10 && ++at < text.length) {
        value = (value * 10 + code - ZERO) | 0;
        code = text.charCodeAt(at);
      }
      if (at === start || at === text.length || at - start > MOST_DIGITS) break;
      if (code !== COMMA && code !== SPACE && !/[\s\])}]/.test(text[at])) break;
      numbers.push(value);
      taken = at;
    }
    this.rest = text.slice(taken);
    return at === text.length && this.rest.length < 10 * MOST_DIGITS;
  }
}

/** Where the numbers start that end a text, if they take at least `least` characters. */
export function startOfLongRun(text: string, least: number): number | undefined {
  let start = text.length;
  while (start > 0 && "0123456789, \t".includes(text[start - 1])) start--;
  const opensTheList = start === 0 || "[({:=".includes(text[start - 1]);
  return opensTheList && text.length - start >= least && text[start] !== "," ? start : undefined;
}
