import type { Size } from "./text.js";

/** Indexed by which quarters are filled: 1 and 2 are the top pair, and 4 and 8 the bottom pair. */
export const QUARTERS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█";

/** Each symbol's pictures, largest first, at two by two pixels to a character. */
// prettier-ignore
const PICTURES: Readonly<Record<string, readonly (readonly string[])[]>> = {
  "♛": [
    [
      "XX.......XX.......XX",
      ".XX.....XXXX.....XX.",
      ".XXXX..XXXXXX..XXXX.",
      "..XXXXXXXXXXXXXXXX..",
      "..XXXXXXXXXXXXXXXX..",
      "...XXXXXXXXXXXXXX...",
      "....................",
      "...XXXXXXXXXXXXXX...",
    ],
    [
      "X....XX....X",
      "XX..XXXX..XX",
      "XXXXXXXXXXXX",
      ".XXXXXXXXXX.",
      "............",
      ".XXXXXXXXXX.",
    ],
    [
      "X..XX..X",
      "XX.XX.XX",
      "XXXXXXXX",
      ".XXXXXX.",
    ],
  ],
  "×": [[
    "XX....XX",
    "..XXXX..",
    "..XXXX..",
    "XX....XX",
  ]],
  "+": [[
    "..XXXX..",
    "XXXXXXXX",
    "XXXXXXXX",
    "..XXXX..",
  ]],
  "○": [[
    ".XXXXXX.",
    "XX....XX",
    "XX....XX",
    ".XXXXXX.",
  ]],
  "?": [[
    ".XXXXXX.",
    "XX....XX",
    ".....XX.",
    "...XX...",
    "........",
    "...XX...",
  ]],
  "↑": [[
    "...XX...",
    ".XXXXXX.",
    "...XX...",
    "...XX...",
  ]],
};

const drawn = new Map<string, string[] | undefined>();

/** A symbol enlarged to the middle of a square of this size, if it fits with a margin around it. */
export function spriteOf(symbol: string, { width, height }: Size): string[] | undefined {
  const key = `${symbol} ${width} ${height}`;
  if (!drawn.has(key)) {
    const picture = PICTURES[symbol]?.find(
      (rows) => rows.length + 2 <= 2 * height && rows[0].length + 2 <= 2 * width,
    );
    drawn.set(key, picture && inQuarters(picture, width, height));
  }
  return drawn.get(key);
}

function inQuarters(pixels: readonly string[], width: number, height: number): string[] {
  const top = height - pixels.length / 2;
  const left = width - pixels[0].length / 2;
  const filled = (y: number, x: number): number => Number(pixels[y - top]?.[x - left] === "X");
  return Array.from({ length: height }, (_, line) =>
    Array.from({ length: width }, (_, cell) => {
      const [y, x] = [2 * line, 2 * cell];
      const upper = filled(y, x) + 2 * filled(y, x + 1);
      return QUARTERS[upper + 4 * filled(y + 1, x) + 8 * filled(y + 1, x + 1)];
    }).join(""),
  );
}
