import { stripVTControlCharacters } from "node:util";
import { expect, test } from "vitest";
import { createTheme } from "./drawing/theme.js";
import { drawThumbnail } from "./drawing/thumbnail.js";
import { openApp } from "./testing/open-app.js";

const regions = [
  [0, 0, 1, 1],
  [0, 2, 2, 1],
  [3, 3, 2, 1],
  [3, 3, 3, 1],
];
const halfBlocked = Array.from({ length: 32 }, (_, at) => [
  at >> 2,
  2 * (at % 4) + ((at >> 2) % 2),
]);

/** A cut line ends in ~ at a frame, and a cut panel says so. */
const expectWhole = (app) => expect(app.text()).not.toMatch(/~ ?\||more in a taller/);

test.each([
  ["classic", 8],
  ["superqueens", { n: 10, rules: "superqueens" }],
  ["toroidal", { n: 6, rules: "toroidal" }],
  ["regions", { n: 4, regions }],
  ["impossible", { n: 8, blocked: halfBlocked }],
])("at 80 × 24 no message or code is cut: %s", async (_name, board) => {
  const app = await openApp({ board });
  for (const keys of [
    ..."?? ",
    "llllllllllll",
    ..."s",
    "l",
    ..."s",
    "lll",
    ..."s",
    "lll",
    ..."234",
  ]) {
    await app.press(keys);
    expectWhole(app);
  }
  await app.press("2");
  await app.shows(/Can be completed|Cannot be completed/);
  expectWhole(app);
});

test("a warning that takes two lines shows whole", async () => {
  const app = await openApp({ board: 60 });
  await app.press("5", "l");
  await app.shows(/Not reliable|no proof/);
  expectWhole(app);
});

test("v changes the rules for every screen, and u takes that back", async () => {
  const app = await openApp({ board: 6 });
  await app.press("2", "v", "t");
  await app.shows(/toroidal n = 6.*a torus has no/);
  await app.press("u");
  await app.shows("Can be completed");
});

test("without colour, borders and letters tell regions apart", async () => {
  const app = await openApp({ board: { n: 4, regions } });
  await app.press("2", "a");
  expect(app.text()).toMatch(/\| +a +\| +c[ !]+c[ !]+\| +b +\|/);
});

test("Watch marks given queens that attack each other", async () => {
  const app = await openApp({
    board: {
      n: 8,
      queens: [
        [7, 0],
        [0, 7],
      ],
    },
  });
  expect(app.text().match(/Q!/g)).toHaveLength(2);
});

test("a small picture shows its queens without its colours", () => {
  const theme = createTheme({ colours: 256, ascii: false });
  const lines = drawThumbnail([1, 3, 0, 2], { kind: "halves", width: 4, height: 2 }, theme);
  expect(lines.map(stripVTControlCharacters)).toEqual(["·▀·▄", "▀·▄·"]);
});
