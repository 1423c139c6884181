import { expect, test } from "vitest";
import { KEYS, openApp, pasted } from "../testing/open-app.js";

const MAP = "AAABBBB\nAABBCBC\nAACCCCC\nAACDDEC\nFCCDDEE\nFCFFEEG\nFFFFGGG\n";

test("a pasted map is played to the end, with a hint in three steps", async () => {
  const app = await openApp();
  await app.press(pasted(MAP), "6");
  await app.shows(/0 of 7 queens/);
  expect(app.text()).not.toContain("n = ");
  await app.press("i");
  await app.shows(/Look at region G/);
  await app.press("ii");
  await app.shows(/A queen on f2/);
  const moves = ["llll", "jhhhh", "jll", "jlll", "jhh", "jlll", "jhhhhh"];
  await app.press(...moves.map((keys) => keys + KEYS.enter));
  await app.shows(/Solved in \d/);
  expect(app.text()).not.toContain("taller window");
});
