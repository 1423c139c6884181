// How many ways are there to finish a Sudoku with too few clues, and how long would it take to
// list them? Run it with: npx tsx packages/core/examples/sudoku.ts
import { type SearchTree, estimateTree } from "@queenside/core";
import { fullSearch } from "./full-search.js";

/** The 81 cells in reading order, with 0 for an empty one. */
type Grid = readonly number[];

const PUZZLE = `
  427 918 365
  915 376 824
  683 254 197
  ... ... ...
  871 632 459
  ... ... ..6
  ... ... ...
  ... 4.. ...
  ... ... ..2`;
const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

function digitsThatFit(grid: Grid, cell: number): number[] {
  const [row, column] = [Math.floor(cell / 9), cell % 9];
  const corner = 9 * (row - (row % 3)) + column - (column % 3);
  let seen = 0;
  for (let step = 0; step < 9; step++) {
    const inBox = corner + 9 * Math.floor(step / 3) + (step % 3);
    seen |= (1 << grid[9 * row + step]) | (1 << grid[9 * step + column]) | (1 << grid[inBox]);
  }
  return DIGITS.filter((digit) => (seen & (1 << digit)) === 0);
}

const sudoku: SearchTree<Grid> = {
  root: [...PUZZLE.replace(/\s/g, "")].map((cell) => Number(cell) || 0),
  // Branching on the cell with the fewest digits makes both the search and the estimate better.
  children(grid) {
    let best: { cell: number; digits: number[] } | undefined;
    for (let cell = grid.indexOf(0); cell >= 0; cell = grid.indexOf(0, cell + 1)) {
      const digits = digitsThatFit(grid, cell);
      if (!best || digits.length < best.digits.length) best = { cell, digits };
      if (digits.length <= 1) break;
    }
    return best?.digits.map((digit) => grid.with(best.cell, digit)) ?? [];
  },
  isSolution: (grid) => !grid.includes(0),
};

const { solutions, nodes, time } = await estimateTree(sudoku, { trials: 5000, seed: 2 });
const exact = fullSearch(sudoku);

console.log(`Solutions: ${+solutions.low} to ${+solutions.high}, exactly ${exact.solutions}`);
console.log(`Nodes: ${+nodes.low} to ${+nodes.high}, exactly ${exact.nodes}`);
console.log(`Time: ${time.ms.toFixed(0)} ms predicted, ${exact.ms.toFixed(0)} ms taken`);
