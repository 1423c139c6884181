import fc from "fast-check";
import { expect, test } from "vitest";
import { Random } from "../../base/random.js";
import { flattenBoard } from "../../board/flat-board.js";
import { bruteForce, excludes, smallBoards, underAnyRules } from "../../testing/brute-force.js";
import { estimate, methodOf } from "../estimate.js";
import { MaskPath } from "../knuth/mask-path.js";
import { knuthPath } from "../knuth/path-record.js";
import { RulesPath } from "../knuth/path-walker.js";
import { summarise } from "../statistics/summary.js";

const sample = (given, method, trials) => {
  const board = flattenBoard(given);
  const { moments } = methodOf({ board, method }).prepare(board, 1)({ first: 0, trials }, () => {});
  return summarise(moments, 20);
};
const stripes = Array.from({ length: 11 }, (_, row) =>
  Array.from({ length: 11 }, (_, column) => (row + column) % 11),
);

test.each([
  [{ n: 19, rules: "superqueens" }, "guided", 300, 64_492_432],
  [{ n: 19, rules: "toroidal" }, "guided", 300, 820_496],
  [{ n: 19, rules: "toroidal", queens: [[4, 7]] }, "guided", 300, 820_496 / 19],
  [{ n: 11, regions: stripes }, "guided", 300, 13_852],
  [{ n: 13, rules: "superqueens" }, "knuth", 20_000, 1876],
  [{ n: 13, rules: "toroidal" }, "knuth", 20_000, 4524],
])("case %#: the estimate is within three standard errors", (board, method, trials, truth) => {
  const { estimate, relativeError, reliable } = sample(board, method, trials);
  expect(reliable).toBe(true);
  expect(relativeError).toBeLessThan(0.2);
  expect(Math.abs(truth / Number(estimate) - 1)).toBeLessThan(3 * relativeError);
});

test("the sampler finds something just where there is a solution", () => {
  const property = fc.property(underAnyRules(smallBoards(5)), (board) => {
    expect(sample(board, "guided", 40).ln !== null).toBe(bruteForce(board).length > 0);
  });
  fc.assert(property);
});

test("the masks take the general walker's paths", () => {
  const property = fc.property(smallBoards(12), fc.nat(), (board, seed) => {
    const [masks, general] = [MaskPath, RulesPath].map((Walker) => {
      const rows = [];
      const depth = new Walker(flattenBoard(board)).walk(new Random(seed), (safe) =>
        rows.push(safe),
      );
      return { depth, rows };
    });
    expect(general).toEqual(masks);
  });
  fc.assert(property);
});

test("a path lists the squares that are safe under the rules", () => {
  const board = { n: 11, rules: "superqueens" };
  const { steps, rules } = knuthPath(board, 3, 0);
  expect(rules).toBe("superqueens");
  for (const { row, safeColumns } of steps) {
    const isSafe = (column) =>
      steps
        .slice(0, row)
        .every((above) => !excludes(board, [above.row, above.column], [row, column]));
    expect(safeColumns).toEqual([...Array(11).keys()].filter(isSafe));
  }
});

test("a result carries its rules and levels", async () => {
  const options = { method: "knuth", trials: 50, seed: 1, threads: 1 };
  const { rules, levels } = await estimate({ n: 5, rules: "toroidal" }, options);
  expect(rules).toBe("toroidal");
  expect(levels.slice(0, 3).map(Number)).toEqual([1, 5, 10]);
});
