import { describe, expect, it } from "vitest";
import { bruteForce } from "../testing/brute-force.js";
import { isSafe, placeQueen, solveNQueens } from "./textbook.js";

describe("the textbook backtracker", () => {
  it("gives the two solutions for n = 4 as rows of text", () => {
    expect(solveNQueens(4)).toEqual([
      [".Q..", "...Q", "Q...", "..Q."],
      ["..Q.", "Q...", "...Q", ".Q.."],
    ]);
  });

  it.each([0, 1, 2, 3, 5, 6, 7, 8, 9])("agrees with brute force for n = %i", (n) => {
    const expected = bruteForce({ n });
    expect(solveNQueens(n).map((rows) => rows.map((row) => row.indexOf("Q")))).toEqual(expected);
  });

  it("carries on from a board that is partly filled, and leaves it as it was", () => {
    const board = ["..Q.", "....", "....", "...."].map((row) => [...row]);
    const before = structuredClone(board);
    const found = [];
    placeQueen(board, 1, found);
    expect(found).toEqual([["..Q.", "Q...", "...Q", ".Q.."]]);
    expect(board).toEqual(before);
  });

  it("sees attacks down a column and both diagonals", () => {
    const board = ["..Q..", ".....", ".....", ".....", "....."];
    const safe = [0, 1, 2, 3, 4].filter((column) => isSafe(board, 2, column));
    expect(safe).toEqual([1, 3]);
  });

  it("refuses bad sizes", () => {
    expect(() => solveNQueens(-1)).toThrow(expect.objectContaining({ code: "invalid-size" }));
    expect(() => solveNQueens(2.5)).toThrow(expect.objectContaining({ code: "invalid-size" }));
    expect(() => solveNQueens(32)).toThrow(/up to 14.*Use solutions/);
  });
});
