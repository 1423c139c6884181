import { expect, test } from "vitest";
import { answerIn, openText } from "./index.js";

test("a bad board hides none of the others, and each says which it is", () => {
  const text = "[1,x,0,2]\n[1,3,0,2]\n[2,0,3,1]";
  const [first, second] = [openText(text), openText(text, {}, 1)];
  expect([first.more, second.more]).toEqual([true, false]);
  expect(first.reading).toMatch(
    /^This is board 2 of 3, from line 2\. .* 1 board could not be read\. Line 1: "x"/,
  );
  expect(second.position.board.queens[0]).toEqual([0, 2]);
  expect(openText(text, {}, 2).message).toContain("only 2 boards");
});

test("a grid that may use # for its empty squares offers that reading, and names no flag", () => {
  const text = "#Q##\n###Q\nQ###\n##Q#";
  const { reading, alternative } = openText(text);
  expect(reading).not.toContain("--");
  expect(alternative.label).toBe("Take # for an empty square");
  const other = openText(text, { [alternative.option]: alternative.choices[0] });
  expect([other.position.board.blocked, other.alternative]).toEqual([[], undefined]);
});

test("a paste can answer the open question", () => {
  const question = openText("(0,1) (2,5)");
  expect(["6", " n = 6\n", "[1,3,0,2]"].map((text) => answerIn(question, text))).toEqual([
    6,
    6,
    undefined,
  ]);
  expect(answerIn(openText("[1,1,2,2]"), "1")).toBe(1);
});

test("a square of numbers opens as a map of regions", () => {
  expect(openText("1 1 2 2\n1 3 3 2\n4 4 3 2\n4 4 4 2").position.board.rules).toBe("regions");
});
