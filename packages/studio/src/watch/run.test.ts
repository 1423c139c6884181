import { createHash } from "node:crypto";
import { STRATEGY_NAMES } from "@queenside/core/search";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { measureCost } from "./costs.js";
import RELEASED from "./fixtures/steps-v1.json" with { type: "json" };
import { frameOf } from "./frame.js";
import { pursue, toNode, toSolution, toStep } from "./goals.js";
import { Run } from "./run.js";
import { strategySearch } from "./search.js";

const SEEDED = { seed: 1850, numRuns: 30 };

const boards = fc
  .integer({ min: 1, max: 6 })
  .chain((n) => {
    const square = fc.tuple(fc.nat(n - 1), fc.nat(n - 1));
    return fc.record({
      n: fc.constant(n),
      queens: fc.uniqueArray(square, { maxLength: 2, selector: String }),
      blocked: fc.array(square, { maxLength: n }),
      rules: fc.constantFrom("classic", "toroidal", "superqueens", "regions"),
      scatter: fc.array(fc.nat(n - 1), { minLength: n * n, maxLength: n * n }),
    });
  })
  .map(({ scatter, ...board }) => {
    const { n, rules } = board;
    const regionsOf = (_, row) => scatter.slice(row * n, row * n + n).with(row, row);
    return rules === "regions"
      ? { ...board, regions: Array.from({ length: n }, regionsOf) }
      : board;
  });

const runOf = (board, strategy) => new Run(strategySearch(board, strategy));

function allFrames(board, strategy) {
  const run = runOf(board, strategy);
  const frames = [frameOf(run)];
  while (run.forward()) frames.push(frameOf(run));
  return frames;
}

function finished(board, strategy) {
  const run = runOf(board, strategy);
  pursue(run, toStep(Infinity), Infinity);
  return run;
}

/** Independent of core's rules on purpose. */
function attacks([r, c], [row, column], { n, rules = "classic", regions } = {}) {
  const [down, across] = [Math.abs(r - row), Math.abs(c - column)];
  if (down === 0 || across === 0) return true;
  if (rules === "regions") return regions[r][c] === regions[row][column] || down * across === 1;
  if (rules === "toroidal" && down + across === n) return true;
  return down === across || (rules === "superqueens" && down * across === 2);
}

/** The same search as a plain recursion, noting the square, a piece of the code line and the path. */
function recordTrace(board, strategy) {
  const { n, queens = [], blocked = [] } = board;
  const trace = [];
  const path = [];
  const note = (code, square) => trace.push({ code, square, path: [...path] });
  const range = Array.from({ length: n }, (_, index) => index);
  const isBlocked = (square) => blocked.some((other) => String(other) === String(square));
  const isSafe = (square) =>
    !isBlocked(square) && ![...queens, ...path].some((queen) => attacks(queen, square, board));
  const free = (row) => range.filter((column) => isSafe([row, column]));
  const looksAhead = strategy === "ahead" || strategy === "fewest";

  function placeQueen() {
    const open = range.filter((row) => ![...queens, ...path].some(([r]) => r === row));
    if (open.length === 0) return note(/record/);
    if (looksAhead && open.some((row) => free(row).length === 0)) return note(/someRowHasNoSquare/);
    if (strategy === "fewest") {
      open.sort((a, b) => free(a).length - free(b).length);
      note(/rowWithFewestSquares/);
    }
    for (const column of looksAhead ? free(open[0]) : range) {
      const square = [open[0], column];
      if (!isSafe(square)) {
        note(/continue/, square);
        continue;
      }
      note(/isSafe|cols\[col\]|freeSquares/, square);
      path.push(square);
      note(/"Q"|true|placeAndRuleOut/, square);
      placeQueen();
      path.pop();
      note(/"\."|false|liftAndRestore/, square);
    }
    return note(/go back/);
  }

  note(/^function/);
  const clash = (queen) => queens.some((other) => other !== queen && attacks(queen, other, board));
  if (!queens.some((queen) => clash(queen) || isBlocked(queen))) placeQueen();
  note(/^}$/);
  return trace;
}

function expectTrace(board, strategy) {
  const shown = allFrames(board, strategy).map(({ listing, line, square, path }) => ({
    code: listing[line],
    square,
    path,
  }));
  const recorded = recordTrace(board, strategy);
  expect(shown).toEqual(recorded.map((at) => ({ ...at, code: expect.stringMatching(at.code) })));
}

describe.each(STRATEGY_NAMES)("%s", (strategy) => {
  test.each([0, 1, 2, 3, 6])("shows what a plain recursion does for n = %i", (n) => {
    expectTrace({ n }, strategy);
  });

  test("shows what a plain recursion does under all rules, with queens and blocked squares", () => {
    fc.assert(
      fc.property(boards, (board) => expectTrace(board, strategy)),
      SEEDED,
    );
  });

  test("restores every earlier step exactly on the way back", () => {
    const check = (board) => {
      const run = finished(board, strategy);
      const backwards = [frameOf(run)];
      while (run.back()) backwards.push(frameOf(run));
      expect(backwards.reverse()).toEqual(allFrames(board, strategy));
    };
    fc.assert(fc.property(boards, check), { ...SEEDED, examples: [[0], [6]] });
  });

  test("names an attacker, and rules out exactly the attacked squares of open rows", () => {
    for (const { kind, square, attacker, path, ruledOut } of allFrames(5, strategy)) {
      expect(attacker !== undefined).toBe(kind === "reject");
      if (attacker) expect(path.filter((queen) => attacks(queen, square))).toContainEqual(attacker);
      const squares = Array.from({ length: 25 }, (_, at) => [Math.floor(at / 5), at % 5]);
      const open = squares.filter(([row]) => path.every(([r]) => r !== row));
      expect(ruledOut).toEqual(open.filter((at) => path.some((queen) => attacks(queen, at))));
    }
  });

  test("names a true attacker under all rules, in code that fits the terminal", () => {
    const check = (board) => {
      for (const { attacker, square, path, listing } of allFrames(board, strategy)) {
        expect(Math.max(...listing.map((line) => line.length))).toBeLessThanOrEqual(44);
        if (!attacker) continue;
        expect([...board.queens, ...path].map(String)).toContain(String(attacker));
        expect(attacks(attacker, square, board)).toBe(true);
      }
    };
    fc.assert(fc.property(boards, check), { ...SEEDED, numRuns: 20 });
  });

  test("finds any node from any step", () => {
    const frames = allFrames(5, strategy);
    const run = runOf(5, strategy);
    const isArrival = ({ kind, path }) =>
      path.length === 5 ? kind === "solution" : kind === "place" || kind === "start";
    for (const arrival of frames.filter(isArrival)) {
      for (let from = arrival.step % 7; from < frames.length + 7; from += 7) {
        pursue(run, toStep(from), Infinity);
        pursue(run, toNode(arrival.route), frames.length);
        expect(run.number).toBe(arrival.step);
      }
    }
  });

  test("measures the work that a whole run then does", async () => {
    const check = async (board) => {
      const { counters, number: step } = finished(board, strategy);
      expect(await measureCost(board, strategy)).toEqual({ ...counters, steps: step, exact: true });
    };
    await fc.assert(fc.asyncProperty(boards, check), { ...SEEDED, examples: [[0], [8]] });
  });
});

test.each(["scan", "arrays"])("%s ends n = 8 with the published counts", (strategy) => {
  expect(finished(8, strategy).counters).toMatchObject({ nodes: 2057, solutions: 92 });
});

test("step numbers, which links hold, stay as they are", () => {
  const landmarks = STRATEGY_NAMES.map((strategy) => {
    const run = runOf(8, strategy);
    pursue(run, toSolution(0, 1), Infinity);
    const { number: step, counters } = finished(8, strategy);
    return `${strategy}: first solution ${run.number}, end ${step}, ${counters.nodes} nodes, ${counters.checks} checks`;
  });
  expect(landmarks).toMatchInlineSnapshot(`
    [
      "scan: first solution 1200, end 21890, 2057 nodes, 85352 checks",
      "arrays: first solution 1200, end 21890, 2057 nodes, 24648 checks",
      "ahead: first solution 337, end 6898, 1725 nodes, 13660 checks",
      "fewest: first solution 337, end 6419, 1361 nodes, 13968 checks",
    ]
  `);
});

// The first release wrote the fixture: a hash of each run's first 1,500 steps, and its measured cost.
test.each(RELEASED)("$strategy at n = $board.n is as released", async (released) => {
  const { board, strategy } = released;
  const run = runOf(board, strategy);
  const hash = createHash("sha256");
  do {
    const { kind, row, square, attacker } = run.step;
    const { line } = run.search.explain(run);
    hash.update(
      JSON.stringify([kind, row, square, attacker, line, ...Object.values(run.counters)]),
    );
  } while (run.number < 1500 && run.forward());
  expect(hash.digest("hex").slice(0, 16)).toBe(released.steps);
  expect(await measureCost(board, strategy)).toEqual(released.cost);
});

test.each([
  [4, "Nothing is left to try in the row a3–d3, so go back."],
  [4, "Backtrack: lift the queen from a4, because every way on from her has been tried."],
  [4, "Every row has a queen: this is solution 1. The search goes on, to look for more."],
  [4, "Backtrack: lift the queen from c1. That solution is recorded, and the search goes on."],
  [
    { n: 5, rules: "toroidal" },
    "Try e4: the queen on a5 attacks it along a diagonal that wraps round the edge.",
  ],
  [{ n: 4, rules: "superqueens" }, "Try c3: the queen on a4 attacks it by a knight's move."],
  [
    {
      n: 2,
      regions: [
        [0, 1],
        [1, 1],
      ],
    },
    "Try b1: the queen on a2 touches it.",
  ],
  [
    {
      n: 2,
      regions: [
        [0, 1],
        [1, 1],
      ],
    },
    "Try a1: the queen on b2 is in the same region.",
  ],
  [
    [7, -1, -1, -1, -1, -1, -1, 0],
    "Nothing to search: a queen stands on h8, but the queen on a1 attacks it along a diagonal.",
  ],
])("on %j it says: %s", (board, sentence) => {
  expect(allFrames(board, "arrays").map((frame) => frame.sentence)).toContain(sentence);
});

test("the code's row and the sentence's row are seen to be the same", () => {
  expect(allFrames(4, "scan")[22]).toMatchObject({
    sentence: "Dead end: no square in the row a1–d1 is safe, so go back.",
    variables: "queens = 3, row = 3 (a1–d1)",
  });
});

test("a path says which branch each queen took", () => {
  const solution = allFrames(4, "scan").find(({ kind }) => kind === "solution");
  expect(solution.branches.map(({ taken, of }) => `${taken}/${of}`).join()).toBe("2/4,1/1,1/1,1/1");
});

test("the first steps of n = 4 read as a lesson", () => {
  const sentences = allFrames(4, "scan").map(({ sentence }) => sentence);
  expect(sentences.slice(0, 13)).toMatchInlineSnapshot(`
    [
      "Start with no queen on the board.",
      "Try a4: no queen attacks it.",
      "Place a queen on a4.",
      "Try a3: the queen on a4 attacks it along a column.",
      "Try b3: the queen on a4 attacks it along a diagonal.",
      "Try c3: no queen attacks it.",
      "Place a queen on c3.",
      "Try a2: the queen on a4 attacks it along a column.",
      "Try b2: the queen on c3 attacks it along a diagonal.",
      "Try c2: the queen on a4 attacks it along a diagonal.",
      "Try d2: the queen on c3 attacks it along a diagonal.",
      "Dead end: no square in the row a2–d2 is safe, so go back.",
      "Backtrack: lift the queen from c3, because with her there the row a2–d2 has no safe square.",
    ]
  `);
  expect(sentences.at(-1)).toBe("The search is over: 2 solutions in 17 nodes.");
});

test("the work of a tree too large to walk is estimated, and says so", async () => {
  const { exact, nodes } = await measureCost(12, "arrays");
  expect(exact).toBe(false);
  expect(nodes / 856_189).toBeCloseTo(1, 0.6);
});

test("measuring can be aborted", async () => {
  await expect(measureCost(11, "scan", AbortSignal.abort())).rejects.toThrow(/abort/);
});

test("a board too large to watch is refused", () => {
  expect(() => runOf(65, "scan")).toThrow(/up to 64, not 65/);
});
