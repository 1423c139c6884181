import { expect, test } from "vitest";
import { KEYS, openApp } from "../testing/open-app.js";

async function openPlay(options) {
  const app = await openApp(options);
  await app.press("2");
  return app;
}

test("conflicts, attacks, blocked squares and the cursor each have a mark", async () => {
  const app = await openPlay();
  await app.press(" ", KEYS.down, KEYS.right, " ", "jjlllx");
  expect(app.squares().slice(0, 4)).toEqual([
    "Q! . . . . . . .",
    ". Q! . . . . . .",
    ". . . _ _ _ _ _",
    ". . _ . [#] _ _ _",
  ]);
  expect(app.words()).toMatch(/1 conflict .* a8 and b7 share a diagonal .* Q! conflict/);
});

test("it says whether the board can be completed, through undo and redo", async () => {
  const app = await openPlay({ board: 4 });
  await app.shows("Can be completed");
  await app.press(" ");
  await app.shows("Cannot be completed");
  await app.press("u");
  await app.shows(/0 of 4 queens .* Can be completed/);
  await app.press("r");
  await app.shows(/1 of 4 queens .* Cannot be completed/);
});

test("a row with no free square has the sign that the key explains", async () => {
  const queens = [1, 3, 0, 2, 4].map((column, row) => [row, column]);
  const app = await openPlay({ board: { n: 8, queens } });
  await app.shows("! needs a queen, and has no free square");
  expect(app.words()).toContain(" 3 ! ! ! ! ! ! ! ! ");
});

test("a hint is shown, then taken, and a completion keeps it", async () => {
  const app = await openPlay();
  await app.press("i");
  await app.shows("Press i again");
  const at = app.squares().join(" ").split(" ").indexOf("[+]");
  await app.press("ic");
  await app.shows("Solved");
  expect(app.squares().join(" ").split(" ")[at]).toBe("[Q]");
});

test("a board too large for the window scrolls to the cursor", async () => {
  const app = await openPlay({ board: 1000 });
  await app.press("g1001 1\r");
  expect(app.words()).toContain("is not a square on a board of size");
  await app.press(KEYS.ctrlU, "700 400\r ");
  expect(app.words()).toContain("row 700, column 400");
  expect(app.text()).toMatch(/^\| +700 [. ]+Q</m);
});
