import { expect, it } from "vitest";
import { Random } from "../../base/random.js";
import { listFreeSquares } from "../../solve/free-squares.js";
import { openSearch } from "../../solve/open-search.js";
import { flattenBoard } from "../../board/flat-board.js";
import { remainderOf, scatteredBoard } from "../../testing/hard-boards.js";
import { beliefReplicates } from "./belief-paths.js";
import { guidedMethod } from "./method.js";

it("averages to the count of a sparse board", () => {
  const remainder = remainderOf(scatteredBoard(36, 8, 1));
  const search = openSearch(remainder);
  while (search.advance(Infinity, false) === "paused");
  const replicate = beliefReplicates(remainder, listFreeSquares(remainder, Infinity));
  const values = Array.from({ length: 60 }, (_, at) =>
    Math.exp(replicate(new Random(1, at), () => {})),
  );
  expect(new Set(values).size).toBeGreaterThan(10);
  expect(values.reduce((sum, value) => sum + value) / values.length / search.found).toBeCloseTo(
    1,
    0.5,
  );
});

it("takes over where scaling finds nothing", () => {
  const sample = guidedMethod.prepare(flattenBoard(scatteredBoard(200, 14, 1)), 1);
  expect(sample({ first: 0, trials: 20 }, () => {}).moments.hits).toBeGreaterThan(1);
});
