import { expect, it } from "vitest";
import { Random } from "../../base/random.js";
import { listFreeSquares } from "../../solve/free-squares.js";
import { flattenBoard } from "../../board/flat-board.js";
import { remainderOf, scatteredBoard } from "../../testing/hard-boards.js";
import { count } from "../../count/count.js";
import { addTrial, effectiveTrials, emptyMoments, lnMean } from "../statistics/moments.js";
import { beliefReplicates } from "./belief-paths.js";
import { guidedMethod } from "./method.js";

function replicatesOf(board) {
  const remainder = remainderOf(board);
  return beliefReplicates(remainder, listFreeSquares(remainder, Infinity));
}

it("averages to the published count", () => {
  const replicate = replicatesOf(20);
  const values = Array.from({ length: 12 }, (_, at) =>
    Math.exp(replicate(new Random(1, at), () => {})),
  );
  expect(new Set(values).size).toBeGreaterThan(10);
  expect(values.reduce((sum, value) => sum + value) / values.length / 39_029_188_884).toBeCloseTo(
    1,
    0.5,
  );
});

it("counts a board with so few solutions that paths would miss some", () => {
  const replicate = replicatesOf(scatteredBoard(50, 7.3, 2));
  expect(
    Math.exp(
      replicate(
        new Random(1),
        () => {},
        () => {},
      ),
    ),
  ).toBeCloseTo(3);
});

it("gives even replicates on a board with few solutions, where scaling's are lopsided", async () => {
  const board = scatteredBoard(34, 7.6, 1);
  const [replicate, truth] = [replicatesOf(board), Number(await count(board))];
  const moments = emptyMoments();
  for (let trial = 0; trial < 30; trial++)
    addTrial(
      moments,
      replicate(new Random(1, trial), () => {}),
    );
  expect(effectiveTrials(moments)).toBeGreaterThan(20);
  expect(effectiveTrials(moments)).toBeLessThan(30);
  expect(Math.exp(lnMean(moments)) / truth).toBeCloseTo(1, 0.5);
});

it("takes over where scaling finds nothing", () => {
  const sample = guidedMethod.prepare(flattenBoard(scatteredBoard(200, 14, 1)), 1);
  expect(sample({ first: 0, trials: 4 }, () => {}).moments.hits).toBeGreaterThan(1);
});
