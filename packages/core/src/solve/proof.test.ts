import fc from "fast-check";
import { expect, it } from "vitest";
import { formatBoard } from "../notation/format-board.js";
import { smallBoards } from "../testing/brute-force.js";
import { blockedWhere, scatteredBoard, tightBoards } from "../testing/hard-boards.js";
import { provesByPropagation } from "../testing/rup.js";
import { dratProof } from "./proof.js";
import { solve } from "./solve.js";

const textOf = (board, reason) => [...dratProof(board, reason)].join("");

it("writes a proof that unit propagation accepts, whatever the reason was", async () => {
  await fc.assert(
    fc.asyncProperty(fc.oneof(smallBoards(), tightBoards()), async (board) => {
      const { reason } = await solve(board);
      if (!reason) return;
      expect(provesByPropagation(formatBoard(board, "cnf"), textOf(board, reason))).toBe(true);
    }),
    { numRuns: 120 },
  );
});

it("needs its lemmas, and proves nothing of an easier board", async () => {
  const board = scatteredBoard(18, 5.5, 4);
  const { reason } = await solve(board);
  const [formula, proof] = [formatBoard(board, "cnf"), textOf(board, reason)];
  expect(provesByPropagation(formula, proof)).toBe(true);
  expect(provesByPropagation(formula, proof.replace(/^-\d+ 0\n/m, ""))).toBe(false);
  expect(provesByPropagation(formatBoard(scatteredBoard(18, 9, 4), "cnf"), proof)).toBe(false);
});

it("leaves a long search to the witness", async () => {
  const board = blockedWhere(60, (row, column) => (row + column) % 2 === 0);
  expect(dratProof(board, (await solve(board)).reason)).toBeUndefined();
});

it("refuses a board that has a solution, or other rules", () => {
  expect(() => textOf(8, { code: "exhausted" })).toThrow(/has a solution/);
  expect(() => textOf({ n: 4, rules: "toroidal" }, { code: "exhausted" })).toThrow(/classic/);
});
