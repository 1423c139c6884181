import { expect, test } from "vitest";
import { boardFromColumns } from "./board.js";
import { flattenBoard, hasSquare, unflattenBoard } from "./flat-board.js";

const read = (board) => unflattenBoard(flattenBoard(board));

test("a size stands for the empty board, and columns for a filled one", () => {
  expect(read(3)).toEqual({ n: 3, queens: [], blocked: [] });
  expect(read([1, -1, 0]).queens).toEqual([
    [0, 1],
    [2, 0],
  ]);
  expect(read(Int32Array.of(1, -1, 0))).toEqual(read([1, -1, 0]));
});

test("squares come out in reading order, once each", () => {
  const board = {
    n: 20_000_000,
    blocked: [
      [19_999_999, 19_999_999],
      [0, 2],
      [0, 1],
      [0, 2],
    ],
  };
  expect(read(board).blocked).toEqual([
    [0, 1],
    [0, 2],
    [19_999_999, 19_999_999],
  ]);
  expect(hasSquare(flattenBoard(board).blocked, 0, 2)).toBe(true);
  expect(hasSquare(flattenBoard(board).blocked, 1, 2)).toBe(false);
});

test("a board made from columns behaves as plain data", () => {
  const board = boardFromColumns(Int32Array.of(1, -1));
  expect(read(board).queens).toEqual([[0, 1]]);
  expect(structuredClone(board)).toEqual({ n: 2, queens: [[0, 1]], blocked: [] });
  board.queens = [[1, 1]];
  expect(read(board).queens).toEqual([[1, 1]]);
});

test.each([
  [-1, "invalid-size"],
  [2.5, "invalid-size"],
  ["8", "invalid-size"],
  [null, "invalid-size"],
  [{}, "invalid-size"],
  [20_000_001, "limit-exceeded"],
  [[0, 2], "invalid-board"],
  [{ n: 4, queens: [[4, 0]] }, "invalid-board"],
  [{ n: 4, queens: [1, 2] }, "invalid-board"],
  [{ n: 4, blocked: "a1" }, "invalid-board"],
])("%j is refused as %s", (board, code) => {
  expect(() => flattenBoard(board)).toThrow(expect.objectContaining({ code }));
});
