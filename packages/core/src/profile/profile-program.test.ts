import { readFileSync } from "node:fs";
import { Worker } from "node:worker_threads";
import { describe, expect, test } from "vitest";
import { source } from "../generated/profile-worker-source.js";
import { parsePasted } from "./pasted.js";
import { profileProgram } from "./profile-program.js";
import { recordProgram } from "./record-program.js";
import { findSize } from "./source/size.js";

const AS_IN_A_BROWSER = `
const { parentPort } = require("node:worker_threads");
Object.assign(globalThis, { onmessage: null, close() {}, addEventListener() {} });
globalThis.postMessage = (report) => parentPort.postMessage(report);
process.on("unhandledRejection", () => {});
parentPort.on("message", (data) => onmessage({ data }));`;

/** A thread starts several times faster than the process that `profile` uses. */
function host(task, onReport) {
  const worker = new Worker(AS_IN_A_BROWSER + source, { eval: true, execArgv: [] });
  worker.on("message", onReport).postMessage(task);
  return () => void worker.terminate();
}

const program = (code) => ({ files: [parsePasted(code)], host });
const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), "utf8");
const profile = (code, options) =>
  profileProgram(program(code), { seed: 1, trials: 600, patienceMs: 60_000, ...options });

function expectNear({ estimate, reliable }, truth) {
  expect(reliable).toBe(true);
  expect(Math.abs(Number(estimate) / truth - 1)).toBeLessThan(0.1);
}

const queens = (atLeaf, afterCall = "") => `
let found = false;
const rows = [];
function place(row) {
  if (row === 7) { ${atLeaf} }
  for (let column = 0; column < 7; column++) {
    if (rows.some((other, above) => other === column || Math.abs(other - column) === row - above)) continue;
    rows.push(column);
    place(row + 1);
    ${afterCall}
    rows.pop();
  }
}
try { place(0); } catch {}`;

describe("calls are estimated within 10%", { timeout: 120_000 }, () => {
  // Those that import files are run by hosts/node.test.ts, and the slow ones by the benchmark.
  test.each([
    ["queens-sets.js", 2057],
    ["queens-first.js", 2057],
    ["fibonacci.js", 21_891],
    ["permutations.mjs", 1957],
    ["parentheses.js", 2055],
    ["partitions.js", 1597],
    ["hanoi.js", 2047],
    ["edit-distance.ts", 52_963],
    ["merge-sort.js", 1999],
  ])("%s", async (name, calls) => {
    const result = await profile(fixture(`ordinary/${name}`));
    expectNear(result.nodes, calls);
    expect(result.stopsEarly).toBe(name === "queens-first.js");
  });

  test.each([
    ["stops by a flag", queens("found = true; return;", "if (found) return;"), 552],
    ["stops by exiting", queens("process.exit();"), 552],
    ["stops by throwing", queens("throw new Error('found');"), 552],
    ["is too lopsided for even choices", "function f(i) { while (i < 14) f(++i); } f(0);", 2 ** 14],
    [
      "changes its own argument",
      "function f(p) { if (p.push(0) < 8) { f([...p]); f([...p]); } } f([]);",
      255,
    ],
    [
      "shuffles",
      "function f(d) { for (const i of [1, 2].sort(() => Math.random() - 0.5)) if (d >= i) f(d - i); } f(12);",
      609,
    ],
    [
      "has two functions",
      "const a = (n) => n && b(n - 1) + b(n - 1), b = (n) => (n && a(n - 1)); a(8);",
      61,
    ],
    [
      "returns objects",
      "class A { #f({ n }) { return { v: n && this.#f({ n: n - 1 }).v + this.#f({ n: 0 }).v }; } static x = new A().#f({ n: 9 }); }",
      19,
    ],
    [
      "starts often, after a helper",
      "const h = (n) => n && h(n - 1); h(500); function f(n) { if (n) f(n - 1), f(n - 1); } for (let i = 0; i < 8; i++) f(i);",
      502,
    ],
    [
      "keeps a best but never prunes",
      "let best = 0; function f(d, v) { if (!d) { if (v > best) best = v; return; } f(d - 1, v + d); f(d - 1, v); } f(7, 0);",
      255,
    ],
  ])("a search that %s", async (_, code, calls) => {
    expectNear((await profile(code)).nodes, calls);
  });

  test("a seed and a number of trials repeat the figures, solutions included", async () => {
    const run = () => profile(queens("return;"), { solution: "row === 7", trials: 1500 });
    const { nodes, levels, solutions } = await run();
    expectNear(solutions, 40);
    expect(await run()).toMatchObject({ nodes, levels, solutions, trials: 1500, exact: false });
  });

  test("with no limit, a small tree is counted", async () => {
    const result = await profile(queens("return;"), { trials: undefined, solution: "row === 7" });
    expect(result.exact).toBe(true);
    expect(result.levels.map(({ low }) => Number(low))).toEqual([1, 7, 30, 76, 140, 164, 94, 40]);
  });
});

test.each([
  ["forgot-lift.js", "state-not-restored", 10, "falling is changed before it"],
  ["flood-fill.js", "state-not-restored", 7, "wet is changed"],
  ["memo-paths.js", "memo", 4, "memo"],
  ["salesman.js", "bound", 8, "prunes by best"],
  ["knapsack.js", "bound", 8, "prunes by state.best"],
  ["alpha-beta.js", "results-steer", 7, "alpha-beta"],
])("%s is not reliable: %s", { timeout: 120_000 }, async (name, code, line, words) => {
  const result = await profile(fixture(`unsteady/${name}`), { timeMs: 80, solution: "true" });
  expect(result.doubt).toMatchObject({ code, line, message: expect.stringContaining(words) });
  for (const figure of [result.nodes, result.solutions, ...result.levels]) {
    expect(figure).toMatchObject({ reliable: false, warning: code, high: "Infinity" });
  }
});

test("a bound that the text hides is caught by running", { timeout: 120_000 }, async () => {
  const code = `let best = 0; const beats = (v) => v > best, keep = (v) => { best = Math.max(best, v); };
    function f(d, v) { keep(v); if (d && beats(v + 3 * d)) for (const i of [1, 3, 2]) f(d - 1, v + i); } f(6, 0);`;
  expect((await profile(code)).reliable).toBe(false);
});

test.each([
  ["let a;\nfunction f( {", {}, "syntax", /line 2: Syntax error/],
  [
    "function f(n) {\n if (n > 2) null.x;\n f(n + 1);\n}\nf(0);",
    {},
    "threw",
    /line 2: The program threw TypeError/,
  ],
  ["console.log(1);", {}, "no-recursion", /No recursive function/],
  ["const f = (n) => n && f(n - 1);", {}, "no-recursion", /never called f/],
  ["const f = (n) => f(n + 1);\nf(0);", {}, "endless", /stack overflowed/],
  ["async function f(n) { if (n) await f(n - 1); }\nf(3);", {}, "unsupported", /async function/],
  [
    "const f = (n) => n && f(n - 1);\nf(3);",
    { solution: "depth > 1" },
    "threw",
    /test for a solution threw ReferenceError/,
  ],
  [
    "const f = (n) => n && f(n - 1);\nf(3);",
    { solution: "n ===" },
    undefined,
    /one JavaScript expression/,
  ],
  [
    "const f = (n) => n && f(n - 1);\nf(3);",
    { function: "g" },
    undefined,
    /no function named "g".*: f\./,
  ],
])("%j is refused by its cause", { timeout: 120_000 }, async (code, options, problem, message) => {
  const error = await (async () => profile(code, options))().catch((thrown) => thrown);
  expect([error.problem, error.message]).toEqual([problem, expect.stringMatching(message)]);
});

test("a recording has the real calls, their arguments and results, and where it was cut", async () => {
  const code =
    "function f(n, path) {\n  if (n < 2) return n\n  else return f(n - 1, [...path, 'a']) + f(n - 2, path)\n}\nf(3, [])";
  const options = { limit: 4, steps: 4, solution: "n === 1", patienceMs: 60_000 };
  const { nodes, cut, steps, levels } = await recordProgram(program(code), options);
  expect(nodes).toEqual([
    { label: "f(3, [])", depth: 0, isSolution: false, isUnfinished: true },
    { label: 'f(2, ["a"])', depth: 1, isSolution: false, returned: "1" },
    { label: 'f(1, ["a", "a"])', depth: 2, isSolution: true, returned: "1" },
    { label: 'f(0, ["a"])', depth: 2, isSolution: false, returned: "0" },
  ]);
  expect([cut, levels, steps.map(({ line }) => line)]).toEqual([true, [1, 1, 2], [1, 2, 3, 1]]);
  const whole = await recordProgram(program(code), { ...options, countAll: true });
  expect(whole).toMatchObject({ levels: [1, 2, 2], solutions: 2 });
}, 120_000);

test.each([
  ["const limit = 3, n = Number(process.argv[2] ?? 8); go(0);", "n", 8],
  ["const steps = [1, 2]; console.log(solve(6, 1).length);", "size", 6],
  ["const blanks = 24; fill(0);", "blanks", 24],
])("the size in %j is found", (code, name, value) => {
  const size = findSize(parsePasted(code));
  expect(size).toMatchObject({ name, value });
  expect(size.changedTo(99).text).toBe(code.replace(String(value), "99"));
});
