import { describe, expect, test } from "vitest";
import { measure } from "./measure/measure.js";
import { record } from "./record.js";
import { openPasted } from "./testing/programs.js";

const SEARCH = "function go(row, n) { if (row < n) go(row + 1, n), go(row + 1, n); }\n";
const total = ({ levels }) => levels.reduce((sum, calls) => sum + calls);

describe("the size is found in", () => {
  test.each([
    ["a constant", `${SEARCH}const limit = 30, N = 8;\ngo(0, N);`, "N on line 2"],
    [
      "a call that is not the last",
      `${SEARCH}go(0, 4);\nconsole.log("-".repeat(30), Math.PI.toFixed(2));`,
      "the 4 on line 2",
    ],
    ["the command line", `${SEARCH}go(0, Number(process.argv[2]));`, "its first argument"],
    ["the input", `${SEARCH}go(0, Number(prompt("n?")));`, "its first input"],
    ["a file with no call", `${SEARCH}function solve(n) { go(0, n); }`, "n in solve(n)"],
    [
      "a function that is never called",
      `${SEARCH}const size = 5;\nfunction main() { go(0, size); }`,
      "size on line 2",
    ],
    ["a list", `${SEARCH}go(0, [1, 2, 3, 4].length);`, "the length of the list on line 2"],
    ["the second guess", `${SEARCH}const n = 9, rows = 7;\ngo(0, rows);`, "rows on line 2"],
    [
      "a number that is repeated",
      "function go(row) { if (row < 8) go(row + 1), row < 8 && go(row + 1); }\ngo(0);",
      "every 8",
    ],
    [
      "a board that is written out",
      `${SEARCH}const N = 2, board = [[0, 0],\n[0, 0]];\ngo(board[N - 1][N - 1], N);`,
      "N on line 2",
    ],
  ])("%s", async (_, code, sizeFrom) => {
    const calls = await record(await openPasted(code), { size: 3 });
    expect([calls.sizeFrom, total(calls)]).toEqual([sizeFrom, 15]);
  });

  test("what the user names", async () => {
    const code = `${SEARCH}const n = 4, first = 2;\ngo(first, n);`;
    expect(total(await record(await openPasted(code, { sizeFrom: "first" }), { size: 3 }))).toBe(3);
    expect(total(await record(await openPasted(SEARCH, { call: "go(1, n)" }), { size: 3 }))).toBe(
      7,
    );
  });
});

const COUNT_DOWN = "const f = (n) => n && f(n - 1);\n";

test.each([
  ["let a;\nfunction f( {", {}, "syntax", /line 2: Syntax error/],
  [
    "function f(n) {\n if (n > 2) null.x;\n f(n + 1);\n}\nf(0);",
    {},
    "threw",
    /line 2: .*TypeError/,
  ],
  ["console.log(1);", {}, "no-recursion", /No function .* calls itself/],
  ["function f(a, b) { f(a, b); }", {}, "no-recursion", /never called itself/],
  ["const f = (n) => f(n + 1);\nf(0);", {}, "endless", /stack overflowed/],
  ["async function f(n) { if (n) await f(n - 1); }\nf(3);", {}, "no-recursion", /Async/],
  [`${COUNT_DOWN}f(3);`, { solution: "depth > 1" }, "threw", /test of a solution.*ReferenceError/],
  [`${COUNT_DOWN}f(3);`, { solution: "n ===" }, "syntax", /test of a solution/],
  [`${COUNT_DOWN}f(3);`, { function: "g" }, undefined, /no recursive function "g". It has f\./],
  [
    `${COUNT_DOWN}const width = 9;\nf("abc".length);`,
    { size: 5 },
    "no-size",
    /may be width on line 2/,
  ],
  [
    "function f(n) { while (!n); f(n - 1); }\nf(1);",
    { patienceMs: 100 },
    "endless",
    /^program.js .*endless loop/,
  ],
])("%j is refused by its cause", async (code, options, problem, message) => {
  const error = await openPasted(code, options)
    .then((program) => measure(program, options))
    .catch((thrown) => thrown);
  expect([error.problem, error.message]).toEqual([problem, expect.stringMatching(message)]);
});

test("a recording has the real calls, their arguments and results, and where it was cut", async () => {
  const code =
    "function f(n, path) {\n  if (n < 2) return n\n  else return f(n - 1, [...path, 'a']) + f(n - 2, path)\n}\nf(3, [])";
  const program = await openPasted(code, { solution: "n === 1" });
  const { nodes, cut, steps, levels } = await record(program, { limit: 4, steps: 4 });
  expect(nodes).toMatchObject([
    { label: "f(3, [])", depth: 0, isSolution: false, isUnfinished: true },
    { label: 'f(2, ["a"])', depth: 1, isSolution: false, returned: "1" },
    { label: 'f(1, ["a", "a"])', depth: 2, isSolution: true, returned: "1" },
    { label: 'f(0, ["a"])', depth: 2, isSolution: false, returned: "0", args: ["0", '["a"]'] },
  ]);
  expect([cut, levels, steps.map(({ line }) => line)]).toEqual([true, [1, 1, 2], [1, 2, 3, 1]]);
  expect(await record(program, { limit: 4, countAll: true })).toMatchObject({
    levels: [1, 2, 2],
    solutions: 2,
  });
});

test("calls whose arguments look alike can be told apart", async () => {
  const labels = async (code) =>
    (await record(await openPasted(code))).nodes.map(({ label }) => label);
  expect(await labels(`${SEARCH}go(0, 1);`)).toEqual(["go(0, 1)", "go(1, 1) #1", "go(1, 1) #2"]);
  const marking = `function go(board, row) {
    if (!row) for (const column of [7, 8]) board[1][column] = 1, go(board, 1), board[1][column] = 0;
  }
  go([0, 0].map(() => Array(9).fill(0)), 0);`;
  expect((await labels(marking)).slice(1)).toEqual([
    "go(board[1][7]=1, 1)",
    "go(board[1][8]=1, 1)",
  ]);
});
