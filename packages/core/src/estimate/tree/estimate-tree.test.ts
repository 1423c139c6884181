import { afterEach, expect, test, vi } from "vitest";
import { queensTree } from "../../search/queens-tree.js";
import { NODES_BY_DEPTH } from "../../testing/known.js";
import { estimate } from "../estimate.js";
import { estimateTree } from "./estimate-tree.js";

afterEach(() => vi.restoreAllMocks());

const endless = { root: 0, children: (depth) => [depth + 1, depth + 1], isSolution: () => false };

function expectNear({ estimate: value, relativeError }, truth) {
  expect(relativeError).toBeLessThan(0.1);
  expect(Math.abs(Number(value) / truth - 1)).toBeLessThanOrEqual(4 * relativeError + 1e-4);
}

test("on the queens tree it is Knuth's method, with an interval for each depth", async () => {
  const options = { trials: 4000, seed: 3 };
  const { solutions, levels, nodes, truncated } = await estimateTree(queensTree(8), options);
  const knuth = await estimate(8, { ...options, method: "knuth" });
  expect(solutions).toMatchObject({ estimate: knuth.estimate, low: knuth.low, high: knuth.high });
  expect(levels).toHaveLength(9);
  levels.forEach((level, depth) => expectNear(level, NODES_BY_DEPTH[8][depth]));
  expectNear(nodes, 2057);
  expect(truncated).toBe(false);
});

test("solutions count at any depth, the root and inner nodes included", async () => {
  // The ways to write 0 to 12 as ordered sums of 1 and 2 are Fibonacci numbers.
  const sums = {
    root: 0,
    *children(total) {
      for (const part of [1, 2]) if (total + part <= 12) yield total + part;
    },
    isSolution: (total) => total % 6 === 0,
  };
  expectNear((await estimateTree(sums, { trials: 5000, seed: 1 })).solutions, 1 + 13 + 233);
});

test("a tree with no end is cut at a limit that is reported", async () => {
  const result = await estimateTree(endless, { trials: 2 });
  expect(result).toMatchObject({ maxDepth: 1000, truncated: true });
  expect(result.solutions).toMatchObject({ warning: "nothing-found", high: "Infinity" });
  const deep = await estimateTree(endless, { trials: 2, maxDepth: 20_000 });
  expect(deep.levels[20_000].estimate).toBe("3.9803e+6020");
  expect(deep.time.ms).toBe(Infinity);
});

test("a tree that ends exactly at the limit is not cut", async () => {
  expect((await estimateTree(queensTree(5), { trials: 50, maxDepth: 5 })).truncated).toBe(false);
  expect((await estimateTree(queensTree(5), { trials: 50, maxDepth: 0 })).truncated).toBe(true);
});

test("the predicted time is the nodes times what a typical one costs", async () => {
  // A made-up clock. Nodes near the root are dear, and every path meets them, but they are few.
  let now = 0;
  vi.spyOn(performance, "now").mockImplementation(() => now);
  const children = (depth) => {
    now += depth < 10 ? 1 : 0.01;
    return depth < 30 ? [depth + 1, depth + 1] : [];
  };
  const { time } = await estimateTree({ ...endless, children }, { trials: 20 });
  expect(time.ms / (2 ** 31 * 0.01)).toBeCloseTo(1, 2);
});

test("it yields within one slow path", async () => {
  let now = 0;
  let longest = 0;
  let lastTurn = 0;
  vi.spyOn(performance, "now").mockImplementation(() => now);
  const turns = setInterval(() => (lastTurn = now));
  const children = (depth) => {
    now += 5;
    longest = Math.max(longest, now - lastTurn);
    return endless.children(depth);
  };
  await estimateTree({ ...endless, children }, { trials: 4, maxDepth: 60 });
  clearInterval(turns);
  expect(now).toBeGreaterThan(1000);
  expect(longest).toBeLessThan(50);
});

test("it stops at a precision", async () => {
  const { solutions } = await estimateTree(queensTree(6), { precision: 0.1, seed: 1 });
  expect(Number(solutions.high) / Number(solutions.estimate)).toBeCloseTo(1.1, 2);
});

test("progress streams results, and an abort rejects", async () => {
  const controller = new AbortController();
  const onProgress = ({ result }) => result && controller.abort(result);
  const running = estimateTree(queensTree(8), {
    trials: 1e9,
    signal: controller.signal,
    onProgress,
  });
  await expect(running).rejects.toMatchObject({
    truncated: false,
    time: { ms: expect.any(Number) },
  });
});

test.each([
  [undefined, {}, "its children must be a function"],
  [{ ...endless, isSolution: true }, {}, "its isSolution must be a function, not true"],
  [{ ...endless, children: () => {} }, {}, "children must return an array or another iterable"],
  [endless, { maxDepth: Infinity }, "maxDepth must be a whole number"],
  [endless, { trials: -1 }, "trials must be a whole number"],
])("bad input is refused by name: %#", async (tree, options, message) => {
  await expect(estimateTree(tree, options)).rejects.toThrow(message);
});

test("a node whose children never end is refused", async () => {
  function* children() {
    for (;;) yield 0;
  }
  await expect(estimateTree({ ...endless, children })).rejects.toMatchObject({
    code: "limit-exceeded",
  });
});

function placingQueens(n, lift = (columns) => columns.pop()) {
  const columns = [];
  const isSafe = (column) =>
    columns.every(
      (other, row) => other !== column && Math.abs(other - column) !== columns.length - row,
    );
  function* children() {
    for (let column = 0; column < n; column++) {
      if (!isSafe(column)) continue;
      columns.push(column);
      yield columns;
      lift(columns);
    }
  }
  return { root: columns, children, isSolution: () => columns.length === n };
}

test("a generator that places, yields and lifts takes the paths of the plain tree", async () => {
  const options = { trials: 3000, seed: 1 };
  const tree = placingQueens(8);
  const placing = await estimateTree(tree, options);
  expectNear(placing.solutions, 92);
  expect(placing).toEqual({ ...(await estimateTree(queensTree(8), options)), time: placing.time });
  expect(tree.root).toEqual([]);
});

test("an abort leaves such a generator's state as it was", async () => {
  const tree = placingQueens(30);
  const signal = AbortSignal.timeout(30);
  await expect(estimateTree(tree, { trials: 1e9, signal })).rejects.toThrow();
  expect(tree.root).toEqual([]);
});

test("a generator that forgets to lift is not reliable", async () => {
  const result = await estimateTree(
    placingQueens(8, () => {}),
    { trials: 200 },
  );
  expect(result).toMatchObject({ caveat: "tree-changed", nodes: { reliable: false } });
});

test.each([
  ["agree", () => []],
  ["nearly agree", (node) => (node === "twig" ? ["leaf"] : [])],
])("paths that %s by missing a rare branch do not end the run", async (_, below) => {
  const top = [...Array(900).fill("leaf"), ...Array(99).fill("twig"), 0];
  const children = (node) =>
    node === "root"
      ? top
      : typeof node === "string"
        ? below(node)
        : node < 30
          ? [node + 1, node + 1]
          : [];
  for (const seed of [1, 2, 3]) {
    const tree = { root: "root", children, isSolution: (node) => node === "leaf" || node === 30 };
    const { nodes } = await estimateTree(tree, { precision: 0.1, trials: 8000, seed });
    expect(Number(nodes.estimate)).toBeGreaterThan(1e8);
    expect(nodes.reliable).toBe(false);
  }
});

test("agreement ends a run at once on a tree searched whole, or else late and with a caveat", async () => {
  const uniform = (width, depth) => ({
    root: 0,
    children: (level) => (level < depth ? Array(width).fill(level + 1) : []),
    isSolution: (level) => level === depth,
  });
  const small = await estimateTree(uniform(3, 4), { precision: 0.01 });
  expect([small.trials, small.caveat]).toEqual([112, undefined]);
  const large = await estimateTree(uniform(60, 3), { precision: 0.01 });
  expect([large.trials, large.caveat]).toEqual([50_000, "trials-agreed"]);
});
