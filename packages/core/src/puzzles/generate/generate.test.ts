import fc from "fast-check";
import { expect, test } from "vitest";
import { flattenBoard } from "../../board/flat-board.js";
import { formatBoard } from "../../notation/format-board.js";
import { bruteForce } from "../../testing/brute-force.js";
import { walk } from "../deduce/walk.js";
import { DIFFICULTIES } from "./difficulty.js";
import { generatePuzzle, puzzleJob, puzzleSizes } from "./generate.js";

const GRADE_OF = { "last-square": 0, confinement: 0, "common-attack": 1, pigeonhole: 1, chain: 2 };
const make = (request) => puzzleJob.prepare(undefined)(request, () => {});

function pieces(regions) {
  const seen = new Set();
  const flood = (row, column, region) => {
    if (regions[row]?.[column] !== region || seen.has(`${row},${column}`)) return 0;
    seen.add(`${row},${column}`);
    const around = [
      [row - 1, column],
      [row + 1, column],
      [row, column - 1],
      [row, column + 1],
    ];
    return around.reduce((size, [r, c]) => size + flood(r, c, region), 1);
  };
  return regions
    .flatMap((line, row) => line.map((at, column) => flood(row, column, at) || []))
    .flat();
}

const CASES = ["regions", "classic"].flatMap((kind) => DIFFICULTIES.map((grade) => [kind, grade]));

test.each(CASES)("%s, %s: one solution, which hints of that grade reach", (kind, difficulty) => {
  const [least] = puzzleSizes(kind, difficulty);
  fc.assert(
    fc.property(fc.integer({ min: least, max: 8 }), fc.nat(), (n, seed) => {
      const puzzle = make({ kind, n, difficulty, seed });
      const all = bruteForce(puzzle);
      expect(all).toHaveLength(1);
      const request = { puzzle: flattenBoard(puzzle), marks: flattenBoard(n), limit: Infinity };
      const { deductions, ending } = walk(request);
      expect(ending.status).toBe("solved");
      for (const { place, exclude } of deductions) {
        expect(place.filter(([row, column]) => all[0][row] !== column)).toEqual([]);
        expect(exclude.filter(([row, column]) => all[0][row] === column)).toEqual([]);
      }
      const hardest = Math.max(...deductions.map(({ technique }) => GRADE_OF[technique]));
      expect(DIFFICULTIES[hardest]).toBe(difficulty);
      if (kind === "classic") return;
      expect(pieces(puzzle.regions)).toHaveLength(n);
      if (difficulty !== "easy") expect(Math.min(...pieces(puzzle.regions))).toBeGreaterThan(1);
    }),
    { numRuns: 12, examples: [[least, 0]] },
  );
});

// The puzzle of the day and printed sheets rely on these.
test("a seed gives the same puzzle", async () => {
  const attempts = [];
  const onProgress = ({ attempt }) => attempts.push(attempt);
  const puzzle = await generatePuzzle("regions", 7, { difficulty: "hard", seed: 1, onProgress });
  expect(formatBoard(puzzle, "regions").replaceAll("\n", " ")).toMatchInlineSnapshot(
    `"AAABBBB AABBCBC AACCCCC AACDDEC FCCDDEE FCFFEEG FFFFGGG"`,
  );
  expect(attempts[0]).toBe(1);
  expect(String((await generatePuzzle("classic", 8, { seed: 1 })).queens)).toMatchInlineSnapshot(
    `"0,2,1,5,7,0"`,
  );
});

test.each([
  ["regions", 3, "easy", "easy regions puzzles start at n = 4"],
  ["regions", 4, "hard", "start at n = 5"],
  ["classic", 5, "hard", "start at n = 6"],
  ["regions", 16, "easy", "takes n up to 15"],
  ["classic", 8, "evil", "one of easy, medium, hard"],
])("%s %i %s is refused", async (kind, n, difficulty, message) => {
  await expect(generatePuzzle(kind, n, { difficulty })).rejects.toThrow(message);
});
