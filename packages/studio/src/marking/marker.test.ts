import { formatBoard, solutions } from "@queenside/core";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { Marker, describeFaults, marksAsCsv, unreadMark } from "./index.js";

const ALL_8 = [...solutions(8)];
const asLists = (boards) => boards.map((columns) => JSON.stringify(columns)).join("\n");
const mark = (text, options) => new Marker({ expect: "all", ...options }).mark("a.txt", text);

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
  expect(await mark(staircase(25), { limit: 1 })).toMatchObject({
    missingCount: "2207893435808351",
  });
  expect(await mark(staircase(35))).toMatchObject({
    passed: false,
    correct: 1,
    missingCount: null,
  });
});

test("names and messages stay text in the CSV", () => {
  const names = ["=1+1", "+a", "-a", "@a", " =a\nb", 'a,"b"\nc', "\x1b[2Ja"];
  const { data } = Papa.parse(marksAsCsv(names.map((name) => unreadMark(name, name))).trim(), {
    header: true,
  });
  const expected = ["'=1+1", "'+a", "'-a", "'@a", "' =a\nb", 'a,"b"\nc', "\uFFFD[2Ja"];
  expect(data.map(({ file }) => file)).toEqual(expected);
  expect(data.map(({ error }) => error)).toEqual(expected);
});
