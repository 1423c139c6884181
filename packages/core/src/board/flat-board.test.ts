import { expect, test } from "vitest";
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

test("a board with long lists stays flat until they are read, and behaves as plain data", () => {
  const flat = flattenBoard(Array.from({ length: 20_000 }, (_, row) => row));
  const board = unflattenBoard(flat);
  expect(flattenBoard(board).queens).toBe(flat.queens);
  expect(structuredClone(board).queens.at(-1)).toEqual([19_999, 19_999]);
  board.queens.pop();
  expect(read(board).queens).toHaveLength(19_999);
  const changed = Object.assign(unflattenBoard(flat), { queens: [[1, 1]] });
  expect(read(changed).queens).toEqual([[1, 1]]);
  expect(() => read(Object.assign(unflattenBoard(flat), { n: 8 }))).toThrow("not on a board");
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
