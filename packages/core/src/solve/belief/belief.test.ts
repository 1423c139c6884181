import { describe, expect, it } from "vitest";
import { Random } from "../../base/random.js";
import { check } from "../../board/check.js";
import { diagonalBoard, remainderOf, scatteredBoard } from "../../testing/hard-boards.js";
import { PlainLoops } from "../../testing/twins/plain-loops.js";
import { listFreeSquares } from "../free-squares.js";
import { finish } from "../pausable.js";
import { solve } from "../solve.js";
import { Beliefs } from "./beliefs.js";

function beliefsOf(board) {
  const remainder = remainderOf(board);
  return new Beliefs(remainder, listFreeSquares(remainder, Infinity));
}

describe("the belief kernel", () => {
  it.each([
    ["a sparse board", scatteredBoard(40, 9, 1)],
    ["excluded diagonals", diagonalBoard(20, 14, 2)],
    ["given queens", { n: 24, queens: [[3, 5]] }],
  ])("agrees with its twin to the last bit, on %s", (_, board) => {
    const [kernel, plain] = [false, true].map((isPlain) => {
      const beliefs = beliefsOf(board);
      if (isPlain) beliefs.kernel = new PlainLoops(beliefs.state);
      const random = new Random(1);
      const seen = [];
      for (let isAlive = finish(beliefs.settle()); isAlive && beliefs.rowsLeft > 0;) {
        beliefs.sweep(2);
        const { odds } = beliefs.state;
        seen.push(odds.slice(0, beliefs.squaresLeft).join(), beliefs.guessLnSolutions());
        beliefs.place(random.below(beliefs.squaresLeft));
        isAlive = beliefs.propagate();
      }
      return [...seen, beliefs.queensUntil(beliefs.rowsLeft)];
    });
    expect(kernel.length).toBeGreaterThan(10);
    expect(kernel).toEqual(plain);
  });
});

it("guesses the logarithm of a count to within a tenth", () => {
  const beliefs = beliefsOf(27);
  finish(beliefs.settle());
  expect(beliefs.guessLnSolutions() / Math.log(2.349e17)).toBeCloseTo(1, 0.7);
});

it.each([
  [100, 10],
  [200, 10],
  [400, 12],
])("solves n = %i with %i free squares a row", async (n, free) => {
  const board = scatteredBoard(n, free, 2);
  const { columns } = await solve(board);
  expect(check({ ...board, columns }).status).toBe("solution");
});
