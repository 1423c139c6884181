import fc from "fast-check";
import { expect, test } from "vitest";
import { bruteForce, excludes, smallBoards, underAnyRules } from "../../testing/brute-force.js";
import { Placement } from "../placement.js";
import { looksLikeTrace, surveyTrace } from "./read-trace.js";
import { replayTrace } from "./replay.js";

const range = (n) => Array.from({ length: n }, (_, index) => index);

/** A student's program, with a choice of styles and faults. It returns the lines that it prints. */
function program(board, options = {}) {
  const { n, queens = [], blocked = [] } = board;
  const { attacks = (a, b) => excludes(board, a, b), order = range(n), tries = order } = options;
  const { byColumns, stop, print = (square) => square.join(" ") } = options;
  const { triesAfter = () => tries } = options;
  const lines = ["Solving..."];
  const placed = [...queens];
  const open = order.filter((line) => queens.every((queen) => queen[byColumns ? 1 : 0] !== line));
  const fill = (depth) => {
    if (depth === open.length) return (lines.push("found one"), stop !== undefined);
    for (const other of triesAfter(placed)) {
      const square = byColumns ? [other, open[depth]] : [open[depth], other];
      if (blocked.map(String).includes(String(square))) continue;
      if (placed.some((queen) => attacks(queen, square))) continue;
      placed.push(square);
      lines.push(`place ${print(square)}`);
      const found = fill(depth + 1);
      if (found && stop === "standing") return true;
      lines.push(`lift ${print(placed.pop())}`);
      if (found) return true;
    }
    return false;
  };
  fill(0);
  return lines;
}

const replay = (board, lines, options) => replayTrace(board, lines.join("\n"), options);

test("a correct program passes with its solutions", () => {
  expect(replay(6, program({ n: 6 }))).toEqual({
    mistake: undefined,
    solutions: 4,
    stoppedAtFirst: false,
    mirrored: 0,
    fullyChecked: true,
    notes: [],
  });
});

test("in any order and under any rules, a program passes exactly if it misses nothing", () => {
  const cases = underAnyRules(smallBoards()).chain((board) =>
    fc.record({
      board: fc.constant(board),
      order: fc.shuffledSubarray(range(board.n), { minLength: board.n }),
      byColumns: fc.boolean(),
      skipped: fc.constantFrom(0, 0, 1),
    }),
  );
  const check = ({ board, order, byColumns, skipped }) => {
    const lines = program(board, { order, byColumns, tries: order.slice(skipped) });
    const found = lines.filter((line) => line === "found one").length;
    if (new Placement(board).hasConflict || !lines.some((line) => /^place/.test(line))) return;
    const { mistake, stoppedAtFirst, solutions, mirrored } = replay(board, lines, { base: 0 });
    expect(!mistake && !stoppedAtFirst).toBe(found + mirrored === bruteForce(board).length);
    if (!mistake) expect(solutions).toBe(found);
  };
  fc.assert(fc.property(cases, check), { numRuns: 300, seed: 1 });
});

test.each(["standing", "unwinding"])("it may stop at the first solution, %s", (stop) => {
  const result = replay(8, program({ n: 8 }, { stop }));
  expect(result).toMatchObject({ mistake: undefined, solutions: 1, stoppedAtFirst: true });
});

test("a forgotten diagonal is caught at the first attacked queen", () => {
  const attacks = ([r, c], [row, column]) => c === column || r - c === row - column;
  const lines = program({ n: 6 }, { attacks });
  expect(replay(6, lines).mistake).toMatchObject({
    line: lines.indexOf("place 2 1") + 1,
    message:
      "A queen is placed on b4 (row 2, column 1), but the queen on c5 (row 1, column 2) attacks that square along a diagonal.",
  });
});

test("a last column that is never tried is caught at the lift that passes over a solution", () => {
  const lines = program({ n: 6 }, { tries: range(5) });
  expect(replay(6, lines).mistake).toMatchObject({
    line: lines.indexOf("lift 1 3", lines.indexOf("place 0 1")) + 1,
    message: expect.stringContaining("the solution with columns 1 3 5 0 2 4"),
  });
});

const FIRST = "place 0 1;place 1 3;place 2 0;place 3 2";

test.each([
  ["place 0 0;place 1 2;lift 0 0", 3, "wrong-lift"],
  ["lift 0 0", 1, "wrong-lift"],
  ["place 0 0;place 0 1", 2, "attacked"],
  ["place 0 0;place 0 0", 2, "attacked"],
  ["place 0 0;place 1 4", 2, "off-board"],
  ["place -1 0", 1, "off-board"],
  ["place e4", 1, "off-board"],
  ["place 3 3", 1, "blocked"],
  ["place 0 0;chatter", 1, "unfinished"],
  [`${FIRST};lift 3 2;place 3 2`, 6, "repeated-solution"],
])("%s goes wrong at line %i: %s", (text, line, kind) => {
  const { mistake } = replay({ n: 4, blocked: [[3, 3]] }, text.split(";"));
  expect(mistake).toMatchObject({ line, kind });
});

test("what is passed over after the first solution counts once the search goes on", () => {
  const lines = program({ n: 8 }, { stop: "unwinding" });
  const { mistake } = replay(8, [...lines, "place 0 1"]);
  expect(mistake.kind).toBe("passed-over");
  expect(mistake.line).toBe(lines.indexOf("lift 0 0") + 1);
});

test.each([
  ([row, column]) => `${"abcdef"[column]}${6 - row}`,
  ([row, column]) => `(${row}, ${column})\r`,
  ([row, column]) => `${row + 1} ${column + 1}  # from 1`,
])("squares can be written in other ways: %#", (print) => {
  expect(replay(6, program({ n: 6 }, { print }))).toMatchObject({
    mistake: undefined,
    solutions: 4,
  });
});

/** The lines with each move in other words, in which R and C stand for its row and column. */
const worded = (lines, place, lift) =>
  lines.map((line) =>
    line.replace(/^(place|lift) (\d+) (\d+)/, (_, action, row, column) =>
      (action === "place" ? place : lift).replace(/\bR\b/g, row).replace(/\bC\b/g, column),
    ),
  );
const RIGHT = program({ n: 6 });
const WRONG = program({ n: 6 }, { attacks: (a, b) => a[1] === b[1] });

test.each([
  ["place R C", "remove R C"],
  ["Placing queen at (R, C)", "Backtrack from row R, col C"],
  ["Queen placed at column C, row R", "Backtracking: removing queen from [R][C]"],
  ["  Step 7: put Q on (R,C)", "[DEBUG] undo row=R col=C"],
  ["Row R: placed queen 3 in column C.", "12. Took the queen back from R-C"],
  ["Enter n: set R C", "unset R C"],
  ["Trying (R, C)\nCannot place a queen at (5, 5)\nplace R C", "Backtracking...\npop R C"],
])("%j and %j are moves", (place, lift) => {
  expect(replay(6, worded(RIGHT, place, lift))).toEqual(replay(6, RIGHT));
  expect(replay(6, worded(WRONG, place, lift)).mistake.kind).toBe("attacked");
  expect(looksLikeTrace(worded(RIGHT.slice(0, 4), place, lift).join("\n"))).toBe(true);
});

test.each([
  ["place R C", "yank R C"],
  ["place R C", "Backtracking from row R"],
  ["place R C", "- R C"],
  ["Trying R C", "lift R C"],
  ["Queen at R C", "lift R C"],
  ["poner R C", "quitar R C"],
  ["place x=C y=R", "lift x=C y=R"],
])("with %j and %j, no line is blamed", (place, lift) => {
  expect(() => replay(6, worded(RIGHT, place, lift))).toThrow(/Line \d+, ".*not understood/);
});

test("a line that was not understood stops only the verdicts that it could change", () => {
  expect(replay(6, ["hop 1 2", ...RIGHT]).notes).toEqual([
    'Line 1, "hop 1 2", may be a move but was not understood.',
  ]);
  expect(replay(6, ["Placing 6 queens", ...WRONG, "hop 1 2"]).mistake.line).toBe(4);
});

test("boards and their titles are not traces, and a trace may state its size", () => {
  const boards = ["Place 8 queens", "b4 d3", "set of int: N = 1..8;", "Queen at (0, 1)", "1 3"];
  expect(boards.filter(looksLikeTrace)).toEqual([]);
  const stated = (title) => surveyTrace(`${title}\nplace 0 0\nn = 2`).statedSize;
  expect(["N = 6", "Solving 6-Queens", "Hello"].map(stated)).toEqual([6, 6, undefined]);
});

test("a program that counts from 1 and stops short is judged in its own numbers", () => {
  const print = (square) => square.map((place) => place + 1).join(" ");
  const { mistake } = replay(6, program({ n: 6 }, { tries: range(5), print }));
  expect(mistake.message).toContain("columns 2 4 6 1 3 5");
});

const firstRow = (columns, n) => (placed) => range(placed.length === 0 ? columns : n);

test.each([
  [8, { triesAfter: firstRow(4, 8) }, 46, 46],
  [6, { triesAfter: firstRow(3, 6), byColumns: true }, 2, 2],
  [7, { triesAfter: firstRow(4, 7) }, 23, 17],
  [7, { triesAfter: (placed) => range({ "": 4, "0,3": 3 }[placed] ?? 7) }, 20, 20],
])("n = %i: half of a search is recognised (%#)", (n, options, solutions, mirrored) => {
  const result = replay(n, program({ n }, options));
  expect(result).toMatchObject({ mistake: undefined, solutions, mirrored });
});

test("less than half, more than half, or half of a lopsided board is still a mistake", () => {
  const missed = (board, columns) =>
    replay(board, program(board, { triesAfter: firstRow(columns, board.n) })).mistake.solution[0];
  expect(missed({ n: 7 }, 3)).toEqual([0, 3]);
  expect(missed({ n: 7 }, 6)).toEqual([0, 6]);
  expect(missed({ n: 8, blocked: [[3, 0]] }, 4)[1]).toBeGreaterThan(3);
});

test("moves printed in colour are still moves", () => {
  const lines = program({ n: 4 });
  const coloured = lines.map((line) => line.replace(/^lift.*/, "\x1b[31m$&\x1b[0m"));
  expect(coloured).not.toEqual(lines);
  expect(replay(4, coloured)).toEqual(replay(4, lines));
});
