import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { bruteForce, smallBoards } from "../testing/brute-force.js";
import { blockedWhere, boardOf, tightBoards } from "../testing/hard-boards.js";
import { checkReason } from "./check-reason.js";
import { solve } from "./solve.js";

const oneColour = (n, colour) => blockedWhere(n, (row, column) => (row + column) % 2 !== colour);
const twoQuadrants = (n, side) =>
  blockedWhere(n, (row, column) => (row < n / 2 === column < n / 2) === side);

describe("weights on the lines", () => {
  it.each([8, 9, 12, 30, 61, 100])("refute one colour, or two quadrants, at n = %i", async (n) => {
    const boards = [oneColour(n, 0)];
    if (n % 2 === 0) boards.push(oneColour(n, 1), twoQuadrants(n, true), twoQuadrants(n, false));
    for (const board of boards) {
      const { reason } = await solve(board);
      expect(reason.code).toBe("line-weights");
      expect(checkReason(board, JSON.parse(JSON.stringify(reason)))).toEqual({ status: "valid" });
    }
  });

  it("are small where small ones will do", async () => {
    const { weights } = (await solve(oneColour(8, 0))).reason;
    expect(Math.max(...Object.values(weights).flat().map(Math.abs))).toBe(1);
  });
});

describe("checkReason", () => {
  it("accepts every witness that solve gives, and none for a board that has a solution", async () => {
    const codes = new Set();
    await fc.assert(
      fc.asyncProperty(fc.oneof(smallBoards(), tightBoards()), async (board) => {
        const { reason } = await solve(board);
        if (!reason) return;
        codes.add(reason.code);
        const hasWitness = !["exhausted", "diagonal-sums"].includes(reason.code);
        expect(checkReason(board, reason).status).toBe(hasWitness ? "valid" : "no-witness");
        const opened = { ...board, blocked: board.blocked?.filter((_, index) => index % 3 > 0) };
        if (bruteForce(opened).length === 0) return;
        expect(checkReason(opened, reason).status).not.toBe("valid");
      }),
      { numRuns: 400 },
    );
    expect([...codes]).toEqual(expect.arrayContaining(["line-weights", "row-closed"]));
  });

  const quadrants = boardOf("..##", "..##", "##..", "##..");
  const weights = {
    rows: [-1, -1, -1, -1],
    columns: [0, 0, 0, 0],
    rising: [0, 0, 0, 0, 0, 0, 0],
    falling: [0, 0, 1, 1, 1, 0, 0],
  };

  it.each([
    [{}, undefined],
    [{ rows: [-1, -1, -1, 0] }, /add up to 0, which/],
    [{ falling: [0, 0, 1, 1, 0, 0, 0] }, /free square a3 add up to -1/],
    [{ rising: [0, 0, 0, -1, 0, 0, 0] }, /from 0 to/],
    [{ rows: [-1, -1, -1, -0.5] }, /whole numbers/],
    [{ columns: new Array(4) }, /whole numbers/],
    [{ columns: [0, 0, 0] }, /must each be 4/],
  ])("judges weights changed by %j", (change, fault) => {
    const check = checkReason(quadrants, {
      code: "line-weights",
      weights: { ...weights, ...change },
    });
    expect(check).toEqual(
      fault ? { status: "invalid", message: expect.stringMatching(fault) } : { status: "valid" },
    );
  });

  it.each([
    [
      {
        code: "queens-attack",
        squares: [
          [0, 1],
          [0, 1],
        ],
      },
    ],
    [
      {
        code: "queens-attack",
        squares: [
          [0, 1],
          [1, 3],
        ],
      },
    ],
    [{ code: "queen-blocked", squares: [[0, 1]] }],
    [{ code: "row-closed", rows: [0] }],
    [{ code: "too-few-columns", rows: [2, 2], columns: [0] }],
    [{ code: "column-closed", columns: [4] }],
    [{ code: "line-weights", weights }],
    [{ code: "line-weights" }],
    [null],
  ])("rejects %j for a board that has a solution", (reason) => {
    expect(checkReason([1, 3, -1, -1], reason).status).toBe("invalid");
  });
});
