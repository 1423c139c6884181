import { expect, test } from "vitest";
import { KEYS, openApp, pasted } from "../testing/open-app.js";

test("a step shows the square tried, its attacker, the squares ruled out and the code line", async () => {
  const app = await openApp();
  await app.press("llll");
  expect(app.squares().slice(0, 3)).toEqual([
    "Q! _ _ _ _ _ _ _",
    ". [x] _ _ _ _ _ _",
    ". _ . _ _ _ _ _",
  ]);
  expect(app.words()).toMatch(/Try b7: the queen on a8 attacks/);
  expect(app.words()).toMatch(/path a8 .* > continue;/);
});

test("a full run of n = 8 ends at 2,057 nodes and 92 solutions", async () => {
  const app = await openApp();
  await app.press("k".repeat(10), " ");
  await app.shows("Finished");
  expect(app.words()).toMatch(/nodes 2,057 backtracks 2,056 .* solutions 92 /);
});

test("stepping back restores each earlier picture exactly, by arrows or by letters", async () => {
  const app = await openApp({ board: 4 });
  // Any key puts away the footer's advice on where to start.
  await app.press("g");
  const pictures = [];
  for (let step = 0; step < 25; step++) {
    pictures.push(app.text());
    await app.press(step % 2 ? "l" : KEYS.right);
  }
  expect(new Set(pictures).size).toBe(25);
  for (const [step, picture] of [...pictures.entries()].reverse()) {
    await app.press(step % 2 ? "h" : KEYS.left);
    expect(app.text()).toBe(picture);
  }
});

test("enter jumps from solution to solution", async () => {
  const app = await openApp();
  await app.press(KEYS.enter);
  await app.shows(/solution 1\..* path a8 e7 h6 f5 c4 g3 b2 d1/);
  await app.press(KEYS.enter);
  await app.shows(/solution 2\..* path a8 f7 h6 c5 g4 d3 b2 e1/);
});

test("choosing a strategy shows the work of all four, and then its code", async () => {
  const app = await openApp();
  await app.press("ss");
  await app.shows(/Arrays 2,057 .* > Look ahead 1,725 .* Fewest choices 1,361 /);
  await app.press("l");
  expect(app.words()).toContain("someRowHasNoSquare");
});

test("a tall window draws the path as a tree", async () => {
  const app = await openApp({ width: 100, height: 40 });
  await app.press(KEYS.enter);
  await app.shows(/a8 1 of 8 .* e7 3 of 6 o o \* \. \. \./);
});

test("leaving the screen pauses it", async () => {
  const app = await openApp();
  await app.press(" ");
  expect(app.words()).toContain("Playing");
  await app.press("2", "1");
  expect(app.words()).toContain("Paused");
});

test("a trace whose verdict depends on the size asks for it", async () => {
  const app = await openApp();
  await app.press(pasted("Placing queen at (0, 1)\nplace 1 3\nplace 2 0\nplace 3 2\n"));
  await app.shows(/Which board.*n = 3.*n = 4.*n = 5.*n = 8/);
  await app.press("b");
  await app.shows("No mistake");
});
