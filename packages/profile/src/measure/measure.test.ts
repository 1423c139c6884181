import { describe, expect, test } from "vitest";
import { fixture, openPasted } from "../testing/programs.js";
import { extend } from "./curve.js";
import { examine } from "./examine.js";
import { growthOf } from "./growth.js";
import { measure, measureSizes } from "./measure.js";
import { Thinning } from "./thinning.js";

const profile = async (code, options = {}) => measure(await openPasted(code, options), options);
const calls = ({ nodes }) => Number(nodes.estimate);

const queens = (atLeaf, afterCall = "", step = "place(row + 1);") => `
const n = 7, rows = [];
let found = false;
function place(row) {
  if (row === n) { ${atLeaf} }
  for (let column = 0; column < n; column++) {
    if (rows.some((other, above) => other === column || Math.abs(other - column) === row - above)) continue;
    rows.push(column);
    ${step}
    ${afterCall}
    rows.pop();
  }
}
try { place(0); } catch {}`;

describe("thinning comes within 10% of a search that", () => {
  test.each([
    ["uses sets", fixture("ordinary/queens-sets.js"), 2057],
    ["is Fibonacci's", fixture("ordinary/fibonacci.js"), 21_891],
    ["is a generator", fixture("ordinary/permutations.mjs"), 1957],
    ["has types", fixture("ordinary/edit-distance.ts"), 52_963],
    ["sorts", fixture("ordinary/merge-sort.js"), 1999],

    [
      "changes its argument",
      "function f(p) { if (p.push(0) < 12) { f([...p]); f([...p]); } } f([]);",
      4095,
    ],
    [
      "shuffles",
      "function f(d) { for (const i of [1, 2].sort(() => Math.random() - 0.5)) if (d >= i) f(d - i); } f(12);",
      609,
    ],
    [
      "has two functions",
      "const a = (n) => n && b(n - 1) + b(n - 1), b = (n) => (n && a(n - 1)); a(16);",
      1021,
    ],
    [
      "returns objects",
      "class A { #f({ n }) { return { v: n && this.#f({ n: n - 1 }).v + this.#f({ n: n - 1 }).v }; } static x = new A().#f({ n: 9 }); }",
      1023,
    ],
    [
      "starts often, after a helper",
      "const h = (n) => n && h(n - 1); h(500); function f(n) { if (n) f(n - 1), f(n - 1); } for (let i = 0; i < 8; i++) f(i);",
      502,
    ],
    [
      "keeps a best but never prunes",
      "let best = 0; function f(d, v) { if (!d) { if (v > best) best = v; return; } f(d - 1, v + d); f(d - 1, v); } f(9, 0);",
      1023,
    ],
  ])("%s", async (_, code, truth) => {
    const program = await openPasted(code);
    await program.prepare(undefined);
    expect(await examine(program, undefined)).toMatchObject({
      doubt: undefined,
      stopsEarly: false,
    });
    const { nodes } = await new Thinning(program, undefined, 1000).sample(false, 1200);
    expect(nodes.warning).toBeUndefined();
    expect(Math.abs(nodes.value / truth - 1)).toBeLessThan(0.1);
  });
});

test("too few samples of a lopsided tree are not called reliable", async () => {
  const program = await openPasted("function f(i) { while (i < 20) f(++i); } f(0);");
  expect((await new Thinning(program, undefined, 1000).sample(false, 600)).nodes.warning).toBe(
    "uneven-trials",
  );
});

test("thinning's intervals hold the truth, seed after seed", async () => {
  const program = await openPasted(queens("return;"));
  let held = 0;
  for (let seed = 0; seed < 20; seed++) {
    Object.assign(program, { seed });
    const { nodes } = await new Thinning(program, 9, 1000).sample(false, 240);
    expect(nodes.high / nodes.low).toBeGreaterThan(1.01);
    if (nodes.low <= 8394 && 8394 <= nodes.high) held++;
  }
  expect(held).toBeGreaterThanOrEqual(18);
});

test("a seed and a number of trials repeat the figures, solutions included", async () => {
  const run = () => profile(queens("return;"), { size: 8, solution: "row === n", trials: 1500 });
  const { nodes, levels, solutions } = await run();
  expect(Math.abs(Number(solutions.estimate) / 92 - 1)).toBeLessThan(0.2);
  expect(await run()).toMatchObject({ nodes, levels, solutions, trials: 1500, basis: "sampled" });
});

test("a run that ends is counted, depth by depth", async () => {
  const result = await profile(queens("return;"), { solution: "row === n", timeMs: 60_000 });
  expect(result).toMatchObject({ basis: "counted", exact: true, size: 7, sizeFrom: "n on line 2" });
  expect(result.levels.map(({ low }) => Number(low))).toEqual([1, 7, 30, 76, 140, 164, 94, 40]);
  expect(result.distinctCalls).toBeUndefined();
});

describe.each([
  ["returning", queens("return true;", "", "if (place(row + 1)) return true;")],
  ["a flag", queens("found = true; return;", "if (found) return;")],
  ["exiting", queens("process.exit();")],
  ["throwing", queens("throw 'found';")],
  ["a helper", `${queens("finish();")}\nfunction finish() { process.exit(); }`],
])("a search that stops at its first solution by %s", (_, code) => {
  test("has the calls of its real run, beside those of its whole tree", async () => {
    const result = await profile(code, { size: 8, trials: 1200, timeMs: 2000 });
    expect(result).toMatchObject({ basis: "counted", stopsEarly: true, reliable: true });
    expect([calls(result), result.doubt]).toEqual([114, undefined]);
    expect(Math.abs(calls(result.wholeTree) / 2057 - 1)).toBeLessThan(0.1);
  });
});

test("one that hardly has to go back is not blamed for a missing undo", async () => {
  const program = await openPasted(queens("return true;", "", "if (place(row + 1)) return true;"));
  for (const size of [5, 7])
    expect(await examine(program, size)).toMatchObject({ doubt: undefined, stopsEarly: true });
});

test("one that has not ended is given as at most its whole tree", async () => {
  const code = queens("return true;", "", "if (place(row + 1)) return true;");
  const result = await profile(code, { size: 30, trials: 300, timeMs: 40 });
  expect(result).toMatchObject({ basis: "at-most", realRun: { finished: false } });
  expect(Number(result.nodes.low)).toBeCloseTo(result.realRun.calls, -2);
  expect(result.nodes.high).toBe(result.wholeTree.nodes.high);
  expect(calls(result)).toBeGreaterThan(1e22);
});

test("a lopsided tree whose calls repeat is counted exactly, even with trials", async () => {
  const code = `const [items, wanted] = process.argv.slice(2).map(Number);
    function pick(item, taken) { if (taken < wanted && item < items) pick(item + 1, taken + 1), pick(item + 1, taken); }
    pick(0, 0);`;
  const result = await profile(code, { args: ["100", "7"], trials: 600 });
  expect(result).toMatchObject({
    basis: "counted",
    reliable: true,
    distinctCalls: "780",
    size: 100,
  });
  expect(calls(result)).toBe(34_557_977_391);
});

test("a loop over what calls return is no reason for doubt", async () => {
  const code = `function trees(n) {
    const all = n ? [] : [null];
    for (let left = 0; left < n; left++) for (const a of trees(left)) for (const b of trees(n - 1 - left)) all.push([a, b]);
    return all;
  }
  trees(8);`;
  const result = await profile(code, { timeMs: 60_000 });
  expect([calls(result), result.reliable, result.doubt]).toEqual([11_934, true, undefined]);
});

test.each([
  ["forgot-lift.js", "state-not-restored", 10, "falling is changed before it"],
  ["flood-fill.js", "state-not-restored", 7, "wet is changed"],
  ["memo-paths.js", "memo", 4, "memo"],
  ["salesman.js", "bound", 8, "prunes by best"],
  ["knapsack.js", "bound", 8, "prunes by state.best"],
  ["alpha-beta.js", "results-steer", 7, "decides which calls"],
])("%s cannot be sampled: %s", async (name, code, line, words) => {
  const { doubt } = await examine(await openPasted(fixture(`unsteady/${name}`)), undefined);
  expect(doubt).toMatchObject({ code, line, message: expect.stringContaining(words) });
});

test("a bound that the text hides is caught by running", async () => {
  const code = `let best = 0; const beats = (v) => v > best, keep = (v) => { best = Math.max(best, v); };
    function f(d, v) { keep(v); if (d && beats(v + 3 * d)) for (const i of [1, 3, 2]) f(d - 1, v + i); } f(6, 0);`;
  expect((await examine(await openPasted(code), undefined)).doubt).toBeDefined();
});

test("a missing undo is pointed out beside the count", async () => {
  const result = await profile(queens("return;").replace("rows.pop();", ""), { size: 8 });
  expect(result).toMatchObject({
    basis: "counted",
    doubt: { code: "state-not-restored", line: 9 },
  });
});

test("a memo is extrapolated from smaller sizes", async () => {
  const code = `const known = new Map();
    function ways(x, y) {
      if (!x || !y) return 1;
      if (!known.has(x + " " + y)) known.set(x + " " + y, (ways(x - 1, y) + ways(x, y - 1)) % 97 + 1);
      return known.get(x + " " + y);
    }
    ways(4, 4);`;
  const { basis, nodes, doubt } = await profile(code, { size: 2000, timeMs: 400 });
  expect([basis, doubt.code]).toEqual(["extrapolated", "memo"]);
  expect(Number(nodes.low)).toBeLessThan(2 * 2000 ** 2 + 1);
  expect(Number(nodes.high)).toBeGreaterThan(2 * 2000 ** 2 + 1);
});

test("a range gives each size, and how they grow", async () => {
  const results = [];
  const program = await openPasted("const f = (n) => (n < 2 ? n : f(n - 1) + f(n - 2));");
  for await (const result of measureSizes(program, [5, 6, 7, 8, 9, 10])) results.push(result);
  expect(results.map(calls)).toEqual([15, 25, 41, 67, 109, 177]);
  expect(growthOf(results)).toMatchObject({ shape: "exponential", ratio: expect.closeTo(1.62, 1) });
});

describe.each([
  ["polynomial", (n) => 3 * n ** 3 + n],
  ["subexponential", (n) => Math.exp(2.5 * Math.sqrt(n)) / n],
  ["exponential", (n) => 2 ** n],
  ["superexponential", (n) => Math.exp(n * Math.log(n) - n)],
])("%s growth", (shape, callsAt) => {
  const sizes = Array.from({ length: 12 }, (_, index) => index + 5);

  test("is named, with the sizes that fit in a second, a minute and a day", () => {
    const results = sizes.map((size) => ({
      size,
      nodes: { estimate: `${callsAt(size)}` },
      time: { ms: callsAt(size) * 0.01 },
    }));
    const growth = growthOf(results);
    expect(growth.shape).toBe(shape);
    growth.reach.forEach(({ size, withinMs }) => {
      const truth = Array.from({ length: 5000 }, (_, n) => n).findLast(
        (n) => callsAt(n) * 0.01 <= withinMs,
      );
      expect(Math.abs(size / truth - 1)).toBeLessThan(0.05);
    });
    expect(growth.reach).toHaveLength(3);
  });

  test("is extended with an interval that holds", () => {
    const { low, high, warning } = extend(
      sizes.map((n) => [n, callsAt(n)]),
      24,
    );
    expect([low < callsAt(24), callsAt(24) < high, warning]).toEqual([true, true, undefined]);
  });
});

test("a few noisy times do not make time grow more slowly than calls", () => {
  const times = [0, 0, 1, 1, 4.5, 5, 4.1, 90];
  const results = [3, 6, 17, 54, 153, 552, 2057, 8394].map((estimate, index) => ({
    size: index + 2,
    nodes: { estimate },
    time: { ms: times[index] },
  }));

  expect(growthOf(results).reach.at(-1).size).toBeLessThan(22);
});

test("a ragged curve is not extended reliably", () => {
  const ragged = [30, 20, 400, 90, 3000, 700, 9000, 4000].map((value, index) => [index + 4, value]);
  expect(extend(ragged, 16).warning).toBeDefined();
});
