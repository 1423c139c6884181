import type { Square } from "@queenside/core";

const THIRDS = [0.17, 0.5, 0.83];
const ACROSS = "M0 .17h1M0 .5h1M0 .83h1";
const DOWN = "M.17 0v1M.5 0v1M.83 0v1";
const RISING = "M0 .5L.5 0M0 1L1 0M.5 1L1 .5";
const FALLING = "M0 .5L.5 1M0 0L1 1M.5 0L1 .5";
const DOTS = THIRDS.flatMap((y) => THIRDS.map((x) => `M${x - 0.02} ${y}h.04`)).join("");
const RING = "M.1 .5a.4 .4 0 0 0 .8 0a.4 .4 0 0 0-.8 0";
const BOX = "M.15 .15h.7v.7h-.7z";
const WAVES = "M0 .25q.25-.25.5 0t.5 0M0 .75q.25-.25.5 0t.5 0";
const ZIGZAG = "M.15 0l.2 .25-.2 .25.2 .25-.2 .25M.65 0l.2 .25-.2 .25.2 .25-.2 .25";
const DIAMOND = "M.5 .08L.92 .5L.5 .92L.08 .5z";
const TRIANGLE = "M.5 .1L.9 .86H.1z";
const CORNERS = "M0 .3L.3 0M.7 0L1 .3M1 .7L.7 1M.3 1L0 .7";
// prettier-ignore
const PATTERNS = [
  ACROSS, DOTS, RISING, RING, DOWN, WAVES, BOX, FALLING, ZIGZAG, ACROSS + DOWN, TRIANGLE, "", DIAMOND,
  CORNERS, RING + DOTS, BOX + RISING, DIAMOND + ACROSS, RING + DOWN, BOX + DOTS, WAVES + DOWN,
  TRIANGLE + ACROSS, RING + FALLING, DIAMOND + DOTS, ZIGZAG + ACROSS, BOX + DIAMOND,
];

/**
 * Lines that tell a region apart without colour, as SVG path data on a square that is 1 wide. They
 * repeat after 25 and the colours after 26, so that the pairs do not.
 */
export function regionPattern(region: number, [row, column]: Square): string {
  return PATTERNS[region % PATTERNS.length].replace(
    /([ML])([\d.]+) ([\d.]+)/g,
    (_, move: string, x: string, y: string) => `${move}${column + Number(x)} ${row + Number(y)}`,
  );
}
