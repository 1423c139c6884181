import { spriteOf } from "./sprites.js";
import { type Size, spaces } from "./text.js";
import { END_COLOURS, type Paint, type Theme, inColours } from "./theme.js";

export const QUEEN = "♛";

export type Tone = "plain" | "faded" | "focus" | "good" | "bad" | "threat";

/** How one square looks. Its tone never says anything that its symbol or marks do not. */
export interface SquareLook {
  symbol?: string | undefined;
  tone?: Tone | undefined;
  /** Shown beside the symbol, such as `!` for a queen in conflict. */
  flag?: string | undefined;
  /** Draws brackets around the square. */
  cursor?: boolean | undefined;
}

/** The colours of a light and a dark square. */
const PAPERS: Record<Tone, readonly [light: number, dark: number]> = {
  plain: [223, 137],
  faded: [251, 246],
  focus: [117, 117],
  good: [151, 114],
  bad: [203, 203],
  threat: [224, 217],
};
const INK = 16;
const FAINT_INK = 238;

export function paperOf({ tone = "plain" }: SquareLook, row: number, column: number): number {
  return PAPERS[tone][(row + column) % 2];
}

export function inkOf({ symbol, cursor }: SquareLook): number {
  return symbol === "·" && !cursor ? FAINT_INK : INK;
}

/** A square's style where the terminal has too few colours to paint the board itself. */
export function paintOf({ tone = "plain", symbol, cursor }: SquareLook, theme: Theme): Paint {
  const { muted, accent, good, bad } = theme;
  const tint = { plain: String, faded: muted, focus: accent, good, bad, threat: bad }[tone];
  if (cursor) return (text) => theme.selected(tint(text));
  return symbol === QUEEN ? (text) => theme.strong(tint(text)) : tint;
}

/** The characters inside one square. */
export function faceOf(look: SquareLook, size: Size, ascii: boolean): string[] {
  const { width, height } = size;
  if (height < 3) {
    return Array.from({ length: height }, (_, line) =>
      line === 0 ? oneLineFace(look, width) : spaces(width),
    );
  }
  const sprite = look.symbol && !ascii ? spriteOf(look.symbol, size) : undefined;
  const face = sprite ? [...sprite] : Array<string>(height).fill(spaces(width));
  const put = (line: number, at: number, text: string): void => {
    face[line] = face[line].slice(0, at) + text + face[line].slice(at + text.length);
  };
  const middle = (height - 1) >> 1;
  if (!sprite) put(middle, (width - 1) >> 1, look.symbol ?? " ");
  if (look.symbol === "#") face.fill("#".repeat(width));
  if (look.flag) put(height >> 1, width - 1, look.flag);
  if (look.cursor) {
    put(0, 0, "┌");
    put(0, width - 1, "┐");
    put(height - 1, 0, "└");
    put(height - 1, width - 1, "┘");
  }
  return face;
}

function oneLineFace({ symbol = " ", flag, cursor }: SquareLook, width: number): string {
  if (width === 2) return symbol + (flag ?? (cursor ? "<" : " "));
  const [open, close] = cursor ? "[]" : "  ";
  const before = spaces((width - 3) >> 1);
  const after = spaces(width - 4 - before.length);
  if (width === 3) return open + symbol + (flag ?? close);
  return open + before + symbol + (flag ?? " ") + after + close;
}

/** One square as it looks on a board, to stand in a legend. */
export function swatch(look: SquareLook, theme: Theme): string {
  const face = oneLineFace(look, 3);
  return theme.colours === 256
    ? inColours(face, inkOf(look), paperOf(look, 0, 0)) + END_COLOURS
    : paintOf(look, theme)(face);
}
