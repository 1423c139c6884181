import fc from "fast-check";
import { expect, test } from "vitest";
import { attackBetween } from "../rules/attacks.js";
import { rulesOf } from "../rules/rules-of.js";
import { bruteForce, excludes, smallBoards, underAnyRules } from "../testing/brute-force.js";
import { check, solvesBoard } from "./check.js";
import { emptyBoard, flatListOf, flattenBoard, unflattenBoard } from "./flat-board.js";

const classicBoards = fc.integer({ min: 1, max: 40 }).chain((n) => {
  const squares = fc.array(fc.tuple(fc.nat(n - 1), fc.nat(n - 1)), { maxLength: 25 });
  return fc.record({ n: fc.constant(n), queens: squares, blocked: squares });
});

const crowdedBoards = underAnyRules(classicBoards);

function conflictsPairByPair(given) {
  const board = unflattenBoard(flattenBoard(given));
  const { queens, blocked } = board;
  const rules = rulesOf(flattenBoard(given));
  return queens.flatMap((queen, index) => [
    ...(blocked.some((square) => `${square}` === `${queen}`)
      ? [{ kind: "blocked", squares: [queen] }]
      : []),
    ...queens
      .slice(index + 1)
      .filter((other) => excludes(board, queen, other))
      .map((other) => ({ kind: attackBetween(rules, queen, other), squares: [queen, other] })),
  ]);
}

test("the conflicts are those found by comparing every pair, in reading order", () => {
  fc.assert(
    fc.property(crowdedBoards, (board) => {
      const conflicts = conflictsPairByPair(board);
      expect(check(board, { limit: 1000 })).toMatchObject({
        conflicts,
        conflictCount: conflicts.length,
      });
    }),
    { numRuns: 400 },
  );
});

test("a limit shortens the list and leaves the count", () => {
  fc.assert(
    fc.property(crowdedBoards, fc.nat(5), (board, limit) => {
      const all = conflictsPairByPair(board);
      const { conflicts, conflictCount } = check(board, { limit });
      expect(conflictCount).toBe(all.length);
      expect(conflicts).toHaveLength(Math.min(limit, all.length));
      expect(all).toEqual(expect.arrayContaining(conflicts));
    }),
  );
});

test("columns are judged alike as an array, a typed array and a board", () => {
  const lists = fc
    .nat(9)
    .chain((n) =>
      fc.array(fc.integer({ min: -1, max: n }), { minLength: n + 1, maxLength: n + 1 }),
    );
  fc.assert(
    fc.property(lists, (columns) => {
      const expected = check(columns);
      expect(expected.conflicts).toEqual(conflictsPairByPair(columns));
      expect(check(Int32Array.from(columns))).toEqual(expected);
      expect(check({ n: columns.length, columns })).toEqual(expected);
    }),
  );
});

test.each([
  [0, "solution"],
  [1, "partial"],
  [[0], "solution"],
  [[1, 3, 0, 2], "solution"],
  [[1, 3, -1, 2], "partial"],
  [[1, 3, 2, 0], "conflict"],
  [
    {
      n: 1,
      queens: [
        [0, 0],
        [0, 0],
      ],
    },
    "solution",
  ],
  [{ n: 1, queens: [[0, 0]], blocked: [[0, 0]] }, "conflict"],
])("%j is a %s", (board, status) => expect(check(board).status).toBe(status));

test("a million queens in one column are counted exactly, and stay flat", () => {
  const n = 1_000_000;
  const board = unflattenBoard({ ...emptyBoard(n), queens: new Int32Array(n) });
  const { conflictCount, conflicts } = check(board);
  expect(conflictCount).toBe((n * (n - 1)) / 2);
  expect(conflicts).toHaveLength(100);
  expect(conflicts[0]).toEqual({
    kind: "column",
    squares: [
      [0, 0],
      [1, 0],
    ],
  });
  expect(flatListOf(board, "queens")).toBeDefined();
});

test.each([[Int32Array.of(0, 2)], [[0, 0.5]], [{ n: 2, queens: [[0, 2]] }]])(
  "%j is refused as a board",
  (board) => expect(() => check(board)).toThrow(expect.objectContaining({ code: "invalid-board" })),
);

test("solvesBoard accepts just the board's own solutions", () => {
  fc.assert(
    fc.property(underAnyRules(smallBoards(6)), (board) => {
      const diagonal = Array.from({ length: board.n }, (_, row) => row);
      const accepted = [
        ...bruteForce({ n: board.n, regions: board.regions }),
        ...(board.n > 1 ? [diagonal] : []),
      ].filter((columns) => solvesBoard(flattenBoard(board), Int32Array.from(columns)));
      expect(accepted).toEqual(bruteForce(board));
    }),
  );
});

test.each([
  ["toroidal", [0, 0], [1, 3], "diagonal"],
  ["toroidal", [0, 0], [2, 2], "diagonal"],
  ["superqueens", [0, 0], [1, 2], "knight"],
])("under %s rules, %j and %j are one conflict, a %s", (rules, first, second, kind) => {
  expect(check({ n: 4, rules, queens: [first, second] })).toEqual({
    n: 4,
    rules,
    status: "conflict",
    conflictCount: 1,
    conflicts: [{ kind, squares: [first, second] }],
  });
});
