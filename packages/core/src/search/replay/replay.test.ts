import fc from "fast-check";
import { expect, test } from "vitest";
import { bruteForce, excludes, smallBoards, underAnyRules } from "../../testing/brute-force.js";
import { Placement } from "../placement.js";
import { replayTrace } from "./replay.js";

const range = (n) => Array.from({ length: n }, (_, index) => index);

/** A student's program, with a choice of styles and faults. It returns the lines that it prints. */
function program(board, options = {}) {
  const { n, queens = [], blocked = [] } = board;
  const { attacks = (a, b) => excludes(board, a, b), order = range(n), tries = order } = options;
  const { byColumns, stop, print = (square) => square.join(" ") } = options;
  const lines = ["Solving..."];
  const placed = [...queens];
  const open = order.filter((line) => queens.every((queen) => queen[byColumns ? 1 : 0] !== line));
  const fill = (depth) => {
    if (depth === open.length) return (lines.push("found one"), stop !== undefined);
    for (const other of tries) {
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
    const { mistake, stoppedAtFirst, solutions } = replay(board, lines, { base: 0 });
    expect(mistake === undefined && !stoppedAtFirst).toBe(found === bruteForce(board).length);
    if (!mistake) expect(solutions).toBe(found);
  };
  fc.assert(fc.property(cases, check), { numRuns: 300 });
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

test("lines that only look like moves are reported", () => {
  const { notes } = replay(4, ["Place 4 queens", ...FIRST.split(";")]);
  expect(notes).toEqual(["Line 1 starts like a move but is not one. It was skipped."]);
  expect(() => replay(4, ["place queen at 0 1"])).toThrow(/no move.*Line 1/);
});

test("moves printed in colour are still moves", () => {
  const lines = program({ n: 4 });
  const coloured = lines.map((line) => line.replace(/^lift.*/, "\x1b[31m$&\x1b[0m"));
  expect(coloured).not.toEqual(lines);
  expect(replay(4, coloured)).toEqual(replay(4, lines));
});
