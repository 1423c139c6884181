import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { flattenBoard } from "../../board/flat-board.js";
import { splitBoard } from "./lines.js";
import { Tiling } from "./tiling.js";

const tilingOf = (board) => new Tiling(splitBoard(flattenBoard(board)));

// Checkpoints store sums by unit number. If this fails, the change needs a new scheme name.
test("the units of colour-split/1 never change", () => {
  const hash = createHash("sha256");
  const units = [];
  for (let n = 1; n <= 32; n++) {
    for (const tiling of [tilingOf(n), tilingOf({ n, blocked: [[0, 0]] })]) {
      units.push(tiling.units);
      for (let step = 0; step < 50; step++) {
        hash.update(JSON.stringify(tiling.tile(Math.floor((step / 50) * tiling.units))));
      }
    }
  }
  expect(units.join(" ")).toMatchInlineSnapshot(
    `"1 1 1 2 2 2 2 3 3 3 3 4 4 4 4 5 5 5 5 6 6 6 6 7 7 13 10 22 14 35 30 49 44 118 74 202 131 694 2178 10666 5298 36330 13883 70094 34540 256376 91475 510436 249565 1888587 650087 3776474 1786665 13935125 4736014 27753335 26444884 206937153 69626385 413341050 391242989 3095938956 1038122464 6187231505"`,
  );
  expect(hash.digest("hex")).toMatchInlineSnapshot(
    `"df652eaeba5042d0e3b9cb82160279e0197c79feba96c072abd39132f8041de2"`,
  );
});

test("a unit past the last is refused", () => {
  expect(() => tilingOf(8).tile(4)).toThrow(RangeError);
});
