import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Random } from "../../base/random.js";
import { flattenBoard } from "../../board/flat-board.js";
import { rulesOf } from "../../rules/rules-of.js";
import { bruteForce, smallBoards, underAnyRules } from "../../testing/brute-force.js";
import { mapOf } from "../../testing/puzzles.js";
import { attemptRegions } from "../generate/regions.js";
import { Candidates } from "./candidates.js";
import { explainDeadEnd } from "./dead-end.js";
import { deduce } from "./deduce.js";
import { propagate } from "./direct.js";
import { Layout } from "./layout.js";
import { DEAD_END, settle } from "./settle.js";
import { flawOf, walk } from "./walk.js";

const SMALL = mapOf("AAAB AAAB CCDD CCDD");
const walkInPlace = (board, marks = {}) =>
  walk({
    puzzle: flattenBoard(board),
    marks: flattenBoard({ n: board.n, ...marks }),
    limit: Infinity,
  });

test("no deduction contradicts any solution, under any rules", () => {
  const endings = new Set();
  fc.assert(
    fc.property(underAnyRules(smallBoards(7)), (board) => {
      const all = bruteForce(board).filter((columns) =>
        board.queens.every(([row, column]) => columns[row] === column),
      );
      const { deductions, ending } = walkInPlace(board);
      endings.add(ending.status);
      expect(ending.status === "impossible").toBe(all.length === 0);
      if (explainDeadEnd(board)) expect(all).toEqual([]);
      expect(flawOf(board) === undefined).toBe(all.length === 1);
      if (ending.status === "solved") expect(all).toHaveLength(1);
      if (all.length > 1) expect(ending.message).toContain("more than one solution");
      for (const { place, exclude } of deductions) {
        expect(place.length + exclude.length).toBeGreaterThan(0);
        expect(place.every(([r, c]) => all.every((columns) => columns[r] === c))).toBe(true);
        expect(exclude.every(([r, c]) => all.every((columns) => columns[r] !== c))).toBe(true);
      }
    }),
    { numRuns: 300 },
  );
  expect(endings).toEqual(new Set(["solved", "stuck", "impossible"]));
});

test("the fast twin leaves the same squares open", () => {
  fc.assert(
    fc.property(underAnyRules(smallBoards(9)), (board) => {
      const plain = Candidates.of(new Layout(rulesOf(flattenBoard(board))));
      plain.exclude(board.blocked.map(([row, column]) => row * board.n + column));
      const fast = plain.copy();
      const isDead = propagate(plain) !== undefined;
      expect(settle(fast) === DEAD_END).toBe(isDead);
      if (!isDead) expect(fast.open).toEqual(plain.open);
    }),
    { numRuns: 300 },
  );
});

test("a mistake names exactly the marks that the one solution does not have", () => {
  const random = new Random(1);
  let board;
  while (!board) board = attemptRegions(6, "medium", random);
  const [columns] = bruteForce(board);
  const squares = fc.uniqueArray(fc.nat(35), { maxLength: 6 });
  fc.assert(
    fc.property(squares, fc.nat(2), (places, queenCount) => {
      const all = places.map((place) => [Math.floor(place / 6), place % 6]);
      const [queens, blocked] = [all.slice(0, queenCount), all.slice(queenCount)];
      const wrong = all.filter(([r, c], index) => (columns[r] === c) !== index < queenCount);
      const { ending } = walkInPlace(board, { queens, blocked });
      expect(ending.status).toBe(wrong.length > 0 ? "mistake" : "solved");
      expect(new Set((ending.takeBack ?? []).map(String))).toEqual(new Set(wrong.map(String)));
    }),
  );
});

describe("in words", () => {
  test("each technique has its sentence", async () => {
    const { deductions } = await deduce(
      mapOf("AAABBBB AABBCBC AACCCCC AACDDEC FCCDDEE FCFFEEG FFFFGGG"),
    );
    const firstOfEach = new Map(deductions.toReversed().map((d) => [d.technique, d.message]));
    expect(Object.fromEntries(firstOfEach)).toMatchInlineSnapshot(`
      {
        "chain": "A queen on f7 would leave only c5 in column c, then only e4 in row 4, then no square in column d, so f7 is empty.",
        "common-attack": "A queen on f2 would attack all that is left of region G, so that square is empty.",
        "confinement": "All that is left of region C lies in row 5, so a5 is empty.",
        "last-square": "Column b has only one square left, so its queen goes on b1.",
        "pigeonhole": "All that is left of rows 5, 6 and 7 lies in regions A, B and C, so their 3 queens use up those regions, and a4, b4, g4, b3, c3 and b2 are empty.",
      }
    `);
  });

  test("a limit ends the walk, and a hint comes in stages", async () => {
    const { deductions, ending } = await deduce({ n: 4, queens: [[0, 1]] }, { limit: 1 });
    expect(ending.status).toBe("limit");
    expect(deductions).toMatchObject([
      { place: [[1, 3]], stages: { where: "Look at row 3.", move: "Put a queen on d3." } },
    ]);
  });

  test("queens that touch are named", async () => {
    const queens = [
      [1, 1],
      [2, 2],
    ];
    expect((await deduce({ ...SMALL, queens })).ending.message).toContain("b3 and c2 touch");
  });

  test("on a classic board the queens may be at fault, but not the blocked squares", async () => {
    const corner = await deduce({ n: 4, queens: [[0, 0]] });
    expect(corner.ending).toMatchObject({ status: "mistake", takeBack: [[0, 0]] });
    const blocked = await deduce({
      n: 4,
      blocked: [
        [0, 1],
        [0, 2],
      ],
    });
    expect(blocked.ending.status).toBe("impossible");
  });

  test("an empty board has no hint, and a large one is refused", async () => {
    expect(await deduce(8)).toMatchObject({ deductions: [], ending: { status: "stuck" } });
    expect((await deduce(0)).ending.status).toBe("solved");
    await expect(deduce(33)).rejects.toThrow("A hint takes n up to 32");
  });
});
