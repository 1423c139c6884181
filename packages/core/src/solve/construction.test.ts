import { expect, it } from "vitest";
import { flattenBoard } from "../board/flat-board.js";
import { SYMMETRIES, transformSolution } from "../rules/symmetry.js";
import { construct, findConstruction } from "./construction.js";

it.each(SYMMETRIES)("finds a staircase from some of its queens: $name", (symmetry) => {
  const n = 27;
  const image = transformSolution([...construct(n)], symmetry);
  const queens = image.map((column, row) => [row, column]).filter(([row]) => row % 2 === 0);
  expect([...findConstruction(flattenBoard({ n, queens }))]).toEqual(image);
  const blocked = [[1, image[1]]];
  expect(findConstruction(flattenBoard({ n, queens, blocked }))).toBeUndefined();
});
