// The build gives Ink this in place of @alcalzone/ansi-tokenize, whose three functions it matches.
// That library segments every escape code into graphemes, and compares sets of codes for every
// character: a large window full of small squares took it 190 ms a frame.
import { isOneCellEach } from "../drawing/text.js";

interface StyledCharacter {
  value: string;
  /** The one code that sets the character's whole style, or nothing for plain text. */
  styles: readonly string[];
}

// eslint-disable-next-line no-control-regex
const AROUND_CODES = /\x1b\[([\d;]*)m/;
const PARAMETERS = /[34]8;5;\d+|\d+/g;
const RESET = "\x1b[0m";
const BOLD = 0;
const INVERSE = 1;
const INK = 2;
const PAPER = 3;

const graphemes = new Intl.Segmenter();

/** Text and the parameters of style codes, in turn. */
export function tokenize(line: string): string[] {
  return line.split(AROUND_CODES);
}

/** Knows the styles that the theme uses: bold, inverse, and 16 or 256 colours. */
export function styledCharsFromTokens(tokens: readonly string[]): StyledCharacter[] {
  const characters: StyledCharacter[] = [];
  const active = ["", "", "", ""];
  for (let index = 0; index < tokens.length; index += 2) {
    const text = tokens[index];
    const style = text && active.join("");
    const styles = style ? [`\x1b[0${style}m`] : [];
    const values = isOneCellEach(text)
      ? text
      : Array.from(graphemes.segment(text), ({ segment }) => segment);
    for (const value of values) characters.push({ value, styles });
    for (const parameter of tokens[index + 1]?.match(PARAMETERS) ?? []) apply(parameter, active);
  }
  return characters;
}

function apply(parameter: string, active: string[]): void {
  const code = parseInt(parameter);
  const isPaper = (code >= 40 && code <= 49) || code >= 100;
  const slot =
    code === 1 || code === 22 ? BOLD : code === 7 || code === 27 ? INVERSE : isPaper ? PAPER : INK;
  const turnsOff = code === 22 || code === 27 || code === 39 || code === 49;
  if (code === 0) active.fill("");
  else active[slot] = turnsOff ? "" : `;${parameter}`;
}

export function styledCharsToString(characters: readonly StyledCharacter[]): string {
  let line = "";
  let current = RESET;
  for (const { value, styles } of characters) {
    const style = styles[0] ?? RESET;
    line += style === current ? value : style + value;
    current = style;
  }
  return current === RESET ? line : line + RESET;
}
