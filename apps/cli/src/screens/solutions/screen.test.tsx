import { expect, test } from "vitest";
import { KEYS, openApp } from "../testing/open-app.js";

const queensShown = (app) => app.text().match(/Q /g).length;

test("a page holds as many as fit, and the last one ends the list", async () => {
  const app = await openApp();
  await app.press("3");
  await app.shows(/Solution 1 of 92 .* page 1 of 12 .* 5 6 7 8 /);
  expect(queensShown(app)).toBe(8 * 8);
  await app.press(" ");
  await app.shows(/Solution 9 of 92 .* page 2 of 12/);
  await app.press("g92\r");
  await app.shows(/Solution 92 of 92 .* page 12 of 12/);
  await app.press("l");
  expect(app.words()).toContain("Solution 92 of 92");
  expect(queensShown(app)).toBe(4 * 8);
});

test("a larger window fills up with more", async () => {
  const app = await openApp();
  await app.press("3");
  await app.shows("Solution 1 of 92");
  app.session.resize({ width: 100, height: 40 });
  await app.shows(/page 1 of 7 .* 11 12 13 14 15 /);
});

test("the fundamental solutions show their rotations and reflections", async () => {
  const app = await openApp();
  await app.press("3f");
  await app.shows("Fundamental solution 1 of 12");
  await app.press("s");
  expect(app.words()).toContain("all 8 differ");
  await app.press("g10\r");
  await app.shows(/solution 10 of 12 .* 4 of 8 differ.* = 180/);
});

test("the heat map has the number of solutions through each square", async () => {
  const app = await openApp();
  await app.press("3m");
  await app.shows(" 8 4 8 16 18 18 16 8 4 ");
});

test("they keep the board's queens, and one can be taken to Play", async () => {
  const app = await openApp({ board: { n: 8, queens: [[0, 0]] } });
  await app.press("3");
  await app.shows("Solution 1 of 4");
  await app.press("f");
  expect(app.words()).toContain("need an empty board");
  await app.press(KEYS.enter);
  await app.shows(/\[2 Play\].* Solved/);
});

test("a board with none says so", async () => {
  const app = await openApp({ board: 3 });
  await app.press("3");
  await app.shows("There is no solution for n = 3.");
});
