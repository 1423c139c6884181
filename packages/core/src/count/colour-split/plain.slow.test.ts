// The sums to which kernel.test.ts holds the kernel.
import { expect, test } from "vitest";
import { flattenBoard } from "../../board/flat-board.js";
import { LARGE_SLICES, tileOf } from "../../testing/slices.js";
import { splitBoard } from "./lines.js";
import { coloursOf, plainTileSummer, tallyColour } from "./plain.js";

const split = (board) => splitBoard(flattenBoard(board));

test.each(LARGE_SLICES)("the twin sums a slice of n = %d", (n, evenRows, oddRows, columns, sum) => {
  expect(plainTileSummer(split(n))(tileOf(evenRows, oddRows, columns))).toBe(sum);
});

test("the twin sums a slice of n = 32 with an entry of 74,246", () => {
  const slice = { evenRows: 0x0ff0, oddRows: 0xf00f, evenColumns: 0xf00f };
  const [white, black] = coloursOf(32, slice).map((colour) => tallyColour(split(32), colour));
  expect([...white, ...black].reduce((most, entry) => Math.max(most, entry))).toBe(74_246);
  expect(black.reduce((sum, entry, free) => sum + entry * white[free ^ 0xffff], 0)).toBe(
    296_789_976,
  );
});
