import fc from "fast-check";
import { expect, it } from "vitest";
import { bruteForce } from "../testing/brute-force.js";
import { diagonalBoard, remainderOf, scatteredBoard } from "../testing/hard-boards.js";
import { sumsCanBeMet } from "./diagonal-sums.js";
import { openSearch } from "./kernel-search.js";
import { findHallViolation } from "./matching.js";
import { finish } from "./pausable.js";
import { solutions } from "./solutions.js";
import { solve } from "./solve.js";

function rooksFit(remainder, columns = []) {
  const row = columns.length;
  return (
    row === remainder.size ||
    remainder
      .freeColumnsOf(row)
      .some((at) => !columns.includes(at) && rooksFit(remainder, [...columns, at]))
  );
}

it("finds a true shortage exactly when rooks cannot fill the board", () => {
  fc.assert(
    fc.property(fc.integer({ min: 3, max: 8 }), fc.nat(), (n, seed) => {
      const remainder = remainderOf(scatteredBoard(n, 2.5, seed));
      const violation = finish(findHallViolation(remainder));
      expect(violation === undefined).toBe(rooksFit(remainder));
      if (!violation) return;
      const { rows, columns } = violation;
      expect(rows.length).not.toBe(columns.length);
      for (const row of remainder.rows) {
        for (const column of remainder.freeColumnsOf(row)) {
          if (rows.length > columns.length && rows.includes(row)) expect(columns).toContain(column);
          if (rows.length < columns.length && columns.includes(column)) expect(rows).toContain(row);
        }
      }
    }),
    { numRuns: 500 },
  );
});

it("refutes by sums only boards that are impossible, and most of those with excluded diagonals", () => {
  const boards = Array.from({ length: 300 }, (_, seed) => diagonalBoard(9, 9, seed));
  const impossible = boards.filter((board) => bruteForce(board).length === 0);
  const refuted = boards.filter((board) => !finish(sumsCanBeMet(remainderOf(board))));
  expect(refuted.filter((board) => !impossible.includes(board))).toEqual([]);
  expect(refuted.length).toBeGreaterThan(impossible.length / 2);
});

it("never refutes by sums what is left of a solution, however tight", () => {
  const all = [...solutions(11)];
  const kept = fc.array(fc.boolean(), { minLength: 11, maxLength: 11 });
  fc.assert(
    fc.property(fc.nat(all.length - 1), kept, (index, isKept) => {
      const partial = all[index].map((column, row) => (isKept[row] ? column : -1));
      expect(finish(sumsCanBeMet(remainderOf(partial)))).toBe(true);
    }),
    { numRuns: 500 },
  );
});

it("gives the sums as the reason on some larger boards, where a whole search agrees", async () => {
  let refuted = 0;
  for (let seed = 0; seed < 20; seed++) {
    const board = diagonalBoard(16, 16, seed);
    if ((await solve(board)).reason?.code !== "diagonal-sums") continue;
    refuted++;
    const search = openSearch(remainderOf(board));
    while (search.advance(Infinity, false) === "paused");
    expect(search.found).toBe(0);
    search.close();
  }
  expect(refuted).toBeGreaterThan(0);
});
