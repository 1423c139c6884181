import { expect, test } from "vitest";
import { mapOf } from "../../testing/puzzles.js";
import { readPicture } from "./read-picture.js";

// The last region is the corner alone, so the board without its last row and column looks sound.
const { regions } = mapOf("AABBBB ABBBBB CBBBBB CBBDEE CCDDEE CCDDEF");
const COLOURS = ["dfdfdf", "ffc992", "96beff", "b3dfa0", "bba3e2", "ff7b60"].map((hex) =>
  hex.match(/../g).map((channel) => parseInt(channel, 16)),
);
const [BLACK, WHITE] = [0, 255].map((grey) => [grey, grey, grey]);
const [PITCH, MARGIN] = [40, 20];

// Whether a point, from -1 to 1 each way, is inked.
const crown = (y, x) => y > 0.7 || y > -1 + 1.2 * Math.abs(Math.sin(Math.PI * x));
const cross = (y, x) => Math.abs(Math.abs(y) - Math.abs(x)) < 0.3;
const disc = (y, x) => Math.hypot(y, x) < 1;
const pointer = (y, x) => x < y * 0.8 && y < 1 - 0.5 * (x + 1);

/** Draws the board, with marks by square, on a page. Two samples each way smooth the edges. */
function draw({ marks = {}, shade = {}, width = 280, height = 280, page = () => WHITE } = {}) {
  const colourAt = (top, left) => {
    const [y, x] = [top, left].map((at) => (at - MARGIN) / PITCH);
    if (Math.min(y, x) < -0.02 || Math.max(y, x) > 6.02) return page(top, left);
    if ([y, x].some((at) => Math.abs(at - Math.round(at)) <= 0.02)) return BLACK;
    const square = [Math.floor(y), Math.floor(x)];
    const { shape, size = 0.5, drop = 0, ink = BLACK } = marks[square] ?? {};
    const within = [(y % 1) - drop, x % 1].map((at) => (at - 0.5) / (size / 2));
    if (within.every((at) => Math.abs(at) < 1) && shape?.(...within)) return ink;
    return COLOURS[regions[square[0]][square[1]]].map((at) => at * (shade[square] ?? 1));
  };
  const data = new Uint8ClampedArray(4 * width * height).fill(255);
  for (let at = 0; at < width * height; at++) {
    const [y, x] = [Math.floor(at / width), at % width];
    const [first, second] = [colourAt(y + 0.25, x + 0.25), colourAt(y + 0.75, x + 0.75)];
    for (const channel of [0, 1, 2])
      data[4 * at + channel] = (first[channel] + second[channel]) / 2;
  }
  return { width, height, data };
}

test("queens and crosses are told apart by shape, wherever they sit and however small", () => {
  const marks = {
    "0,1": { shape: crown, size: 0.26 },
    "1,3": { shape: crown, size: 0.42, drop: 0.2, ink: WHITE },
    "2,5": { shape: disc, size: 0.45 },
    "3,0": { shape: cross, size: 0.6 },
    "4,0": { shape: cross, size: 0.15 },
    "5,0": { shape: disc, size: 0.15 },
  };
  const { queens, blocked, ...rest } = readPicture(draw({ marks }));
  expect([queens.join(" "), blocked.join(" ")]).toEqual(["0,1 1,3 2,5", "3,0 4,0 5,0"]);
  expect(rest).toMatchObject({ regions, doubtful: [], notes: [] });
});

test("a pointer, a middling disc, a faint crown and two blots in a row are in doubt", () => {
  const marks = {
    "0,3": { shape: pointer },
    "2,2": { shape: disc, size: 0.3 },
    "3,0": { shape: crown, ink: [122, 162, 227] },
    "5,0": { shape: disc },
    "5,2": { shape: disc },
  };
  expect(readPicture(draw({ marks })).doubtful.join(" ")).toBe("0,3 2,2 3,0 5,0 5,2");
});

test.each([0.7, 0.85])("a square darkened to %d keeps its region, and is named", (shade) => {
  expect(readPicture(draw({ shade: { "2,3": shade } }))).toMatchObject({
    regions,
    doubtful: [[2, 3]],
  });
});

test.each([
  ["ruled lines", (y) => (y > 270 && y % 31 < 2 ? BLACK : WHITE)],
  [
    "a larger table",
    (y, x) => (y > 290 && x > 290 && Math.min(y % 50, x % 50) < 2 ? BLACK : WHITE),
  ],
])("a board is found beside %s", (_, page) => {
  expect(readPicture(draw({ width: 760, height: 760, page })).regions).toEqual(regions);
});

test("a crop that cuts off a row and a column is noticed, wherever it cuts", () => {
  const cropped = (squares) => {
    const side = MARGIN + squares * PITCH;
    return readPicture(draw({ width: side, height: side }));
  };
  for (const squares of [5.3, 5.6]) expect(() => cropped(squares)).toThrow("cut off");
  for (const squares of [4.95, 5, 5.1]) expect(cropped(squares).notes.join()).toContain("cut off");
});
