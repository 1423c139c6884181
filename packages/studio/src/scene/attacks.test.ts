import { flattenBoard } from "@queenside/core/board";
import { attackBetween, rulesOf } from "@queenside/core/rules";
import { expect, test } from "vitest";
import { attackLines, attackStrokes } from "./attacks.js";
import { allSquares, isSameSquare, passesThrough } from "./scene.js";

const rulesNamed = (rules, n) => rulesOf(flattenBoard({ n, rules }));

test.each(["classic", "toroidal", "superqueens"])(
  "a %s queen's lines cross just the squares that she attacks",
  (name) => {
    for (const n of [5, 6]) {
      const rules = rulesNamed(name, n);
      for (const queen of allSquares(n)) {
        const lines = attackLines(rules, queen, "bad");
        const others = allSquares(n).filter((square) => !isSameSquare(square, queen));
        expect(others.filter((at) => lines.some((line) => passesThrough(line, at)))).toEqual(
          others.filter((at) => attackBetween(rules, queen, at)),
        );
      }
    }
  },
);

test("a wrapped attack leaves by one side and comes back by the other", () => {
  expect(attackStrokes(rulesNamed("toroidal", 5), [0, 3], [3, 1], "bad")).toMatchObject([
    { from: [0, 3], to: [1.5, 4.5] },
    { from: [1.5, -0.5], to: [3, 1] },
  ]);
});
