import { formatBoard, solutions } from "@queenside/core";
import { expect, test } from "vitest";
import { Marker, commonSize, describeFaults, describeMark, sizeAnswered } from "./marking.js";

const ALL_8 = [...solutions(8)];
const asLists = (boards) => boards.map((columns) => JSON.stringify(columns)).join("\n");
const mark = (text, options) =>
  new Marker({ expect: "all", against: { n: 8 }, ...options }).mark("a.txt", text);

test("every solution once passes, in any order and notation", async () => {
  const grids = ALL_8.toReversed().map((columns) => formatBoard(columns, "grid"));
  expect(await mark(grids.join("\n\n"))).toMatchObject({
    passed: true,
    n: 8,
    boards: 92,
    correct: 92,
    missingCount: "0",
    missing: [],
  });
});

test("what is wrong, repeated and missing is counted and named", async () => {
  const marked = await mark(asLists([...ALL_8.slice(2), ALL_8[2], [0, 1, 2, 3, 4, 5, 6, 7]]));
  expect(marked).toMatchObject({
    passed: false,
    boards: 92,
    correct: 90,
    wrong: 1,
    duplicates: 1,
    missingCount: "2",
    missing: ALL_8.slice(0, 2),
  });
  expect(describeFaults(marked, 1).slice(0, 4)).toEqual([
    "Line 92: a8 and b7 share a diagonal (28 conflicts in all).",
    "Line 91 repeats line 1.",
    "Missing: [0, 4, 7, 5, 2, 6, 1, 3].",
    "And 1 more missing.",
  ]);
});

test.each([
  ["Total solutions: 93", "It gives all 92 solutions, but says that there are 93."],
  ["No solution exists", "After a solution, it says that there is none."],
  ["There are 92 solutions.", undefined],
  ["Total placements tried: 15720", undefined],
  ["No solution in this branch", undefined],
  ["None", undefined],
  ["2057", undefined],
])("every solution and then %j: %s", async (ending, error) => {
  expect(await mark(`${asLists(ALL_8)}\n${ending}`)).toMatchObject({ passed: !error, error });
});

test("a few unfinished boards are wrong, and one at every stage is a search's steps", async () => {
  const cutTo = (...lengths) =>
    mark(asLists([...lengths.map((length) => ALL_8[0].slice(0, length)), ...ALL_8]));
  expect(await cutTo(5, 6, 7)).toMatchObject({ passed: false, wrong: 3 });
  expect(await cutTo(1, 2, 3, 4, 5, 6, 7, 8)).toMatchObject({ passed: true, boards: 92 });
});

test("a repeat alone fails all, but not one", async () => {
  const text = asLists([...ALL_8, ALL_8[0]]);
  expect((await mark(text)).passed).toBe(false);
  expect((await mark(text, { expect: "one" })).passed).toBe(true);
});

test.each([
  ["Qa8 Qe7", { n: 8 }, "it has 2 of 8 queens"],
  [asLists([ALL_8[0]]), { n: 8, queens: [[0, 1]] }, "the given queen on b8 is not kept"],
  [asLists([ALL_8[0]]), { n: 8, blocked: [[0, 0]] }, "a8 is on a blocked square"],
  [asLists([ALL_8[0]]), { n: 6 }, "the board is of size 8, not 6"],
  ["[1,3,0,2]", { n: 4, rules: "superqueens" }, "a knight's move apart"],
  [
    '{"n":4,"queens":[[0,1],[1,3],[2,0],[3,2]],"rules":"classic"}',
    { n: 4, rules: "toroidal" },
    "diagonal",
  ],
])("%s against %j is wrong: %s", async (text, against, words) => {
  const marked = await mark(text, { expect: "one", against });
  expect(marked).toMatchObject({ passed: false, wrong: 1, missingCount: "1" });
  expect(marked.wrongBoards[0].problem).toContain(words);
});

test("the board that was set gives the solutions, the size and the regions", async () => {
  const completions = ALL_8.filter(([first]) => first === 0);
  expect((await mark(asLists(completions), { against: { n: 8, queens: [[0, 0]] } })).passed).toBe(
    true,
  );
  expect((await mark("b4 d3 a2 c1", { expect: "one", against: { n: 4 } })).passed).toBe(true);
  const regions = [0, 1, 2, 3].map((row) => Array(4).fill(row));
  const options = { against: { n: 4, regions }, reading: { rules: "regions" } };
  expect((await mark("[1,3,0,2]\n[2,0,3,1]", options)).passed).toBe(true);
});

test.each(["", "Segmentation fault"])("%j fails with its reason", async (text) => {
  expect(await mark(text)).toMatchObject({ passed: false, boards: 0, error: expect.any(String) });
});

test("a board that cannot be read fails the file, and hides none of the others", async () => {
  const marked = await mark(`{"n":8,"queens":[[9,9]]}\n${asLists(ALL_8)}`);
  expect(marked).toMatchObject({
    passed: false,
    correct: 92,
    error: expect.stringContaining("Line 1"),
  });
});

test("a size that is too large to count does not hold up the marking", async () => {
  const staircase = (n) => asLists([Array.from({ length: n }, (_, row) => (2 * row) % n)]);
  expect(await mark(staircase(25), { against: { n: 25 }, limit: 1 })).toMatchObject({
    missingCount: "2207893435808351",
  });
  expect(await mark(staircase(35), { against: { n: 35 } })).toMatchObject({
    passed: false,
    correct: 1,
    missingCount: null,
  });
});

const asGrid = (columns, empty = ".") => formatBoard(columns, "grid").replaceAll(".", empty);

test("a class's size is that of most of its files, and never a count", () => {
  const texts = [
    asLists(ALL_8),
    asGrid(ALL_8[0], "X"),
    "[]",
    "0",
    "92",
    "Q",
    asLists([...solutions(6)]),
  ];
  const sizes = texts.map((text) => sizeAnswered(text));
  expect(sizes).toEqual([8, 8, undefined, undefined, undefined, 1, 6]);
  expect(commonSize(sizes)).toBe(8);
  for (const unclear of [[6, 8], [4, 6, 8], [undefined]])
    expect(commonSize(unclear)).toBeUndefined();
});

test.each([
  "[]",
  "0",
  "Q",
  asGrid(ALL_8[0], "X"),
  asGrid(ALL_8[0], "#"),
  `rules: superqueens\nn = 8`,
])("%j cannot set an easier question", async (text) =>
  expect((await mark(text)).passed).toBe(false),
);

test.each([
  "[]",
  "No solution exists",
  "c CaDiCaL\ns UNSATISFIABLE\n",
  "=====UNSATISFIABLE=====\n",
  "clingo version 5.6.2\nReading from q.lp\nSolving...\nUNSATISFIABLE\n\nModels       : 0\nCalls        : 1\n",
])("%j passes only where there is no solution", async (text) => {
  for (const expected of ["all", "one"]) {
    expect((await mark(text, { expect: expected, against: { n: 3 } })).passed).toBe(true);
    expect(await mark(text, { expect: expected })).toMatchObject({
      passed: false,
      error: "It says that there is no solution, but there is one.",
    });
  }
});

test("an empty file fails even where there is no solution", async () => {
  expect((await mark("", { against: { n: 3 } })).passed).toBe(false);
});

test("a board as a list and then as a grid is one answer, but not a third time", async () => {
  const text = ALL_8.map((columns) => `${asLists([columns])}\n${asGrid(columns)}\n\n`).join("");
  expect(await mark(text)).toMatchObject({ passed: true, boards: 92 });
  expect(await mark(text + asLists([ALL_8[91]]))).toMatchObject({ passed: false, duplicates: 1 });
});

test.each(["X", "#"])("grids of Q and %s pass", async (empty) => {
  const text = ALL_8.map((columns) => asGrid(columns, empty)).join("\n\n");
  expect((await mark(text)).passed).toBe(true);
});

test("a count is told from a board, and is marked if that was asked for", async () => {
  expect(describeMark(await mark("92"))).toBe("It gives a count, 92, but no board.");
  const texts = ["92", "Found 92 solutions", asLists(ALL_8), "91", asLists(ALL_8.slice(1))];
  const marks = await Promise.all(texts.map((text) => mark(text, { expect: "count" })));
  expect(marks.map(({ passed }) => passed)).toEqual([true, true, true, false, false]);
});

test("a list that is wrong in either base gets no advice on flags", async () => {
  const marked = await mark(asLists(Array(92).fill([7, 5, 3, 6, 4, 4, 2, 4])));
  expect(marked).toMatchObject({ wrong: 92, diagnosis: { code: "shared-board" } });
  expect(describeFaults(marked, 3).join()).not.toContain("--");
});

test("boards on one line are numbered, and what is missing counts as the file does", async () => {
  const text = JSON.stringify([
    [2, 4, 1, 3],
    [2, 4, 1, 3],
    [1, 2, 3, 4],
  ]);
  expect(describeFaults(await mark(text, { against: { n: 4 } }), 3)).toEqual(
    expect.arrayContaining([
      expect.stringContaining("Board 3 on line 1: a4 and b3"),
      "Board 2 on line 1 repeats board 1 on line 1.",
      "Missing: [3, 1, 4, 2].",
    ]),
  );
});

test("output alone names a mistake only where it shows one", async () => {
  const listsWithout = (attack, n, above = []) =>
    above.length === n
      ? [above]
      : [...Array(n).keys()]
          .filter(
            (column) => !above.some((other, row) => attack(column - other, above.length - row)),
          )
          .flatMap((column) => listsWithout(attack, n, [...above, column]));
  const diagnosis = async (boards) =>
    (await mark(asLists(boards), { against: { n: 6 } })).diagnosis;
  const all = [...solutions(6)];
  expect(await diagnosis(listsWithout((across, down) => !across || across === down, 6))).toEqual({
    code: "missed-diagonal",
    message: expect.stringContaining("row + column"),
  });
  expect(
    await diagnosis(listsWithout((across, down) => Math.abs(across) === down, 6)),
  ).toMatchObject({ code: "missed-column" });
  expect(await diagnosis(all.slice(0, 1))).toMatchObject({ code: "stops-at-first" });
  for (const boards of [all, all.slice(1), [...all, [0, 1, 2, 3, 4, 5]], [...all, ...all]]) {
    expect(await diagnosis(boards)).toBeUndefined();
  }
});
