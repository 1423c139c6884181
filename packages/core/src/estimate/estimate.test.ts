import { expect, test } from "vitest";
import { PUBLISHED_COUNTS } from "../base/published.js";
import { emptyBoard } from "../board/flat-board.js";
import { estimate, methodOf } from "./estimate.js";
import { summarise } from "./statistics/summary.js";

const methods = ["guided", "knuth"];

test.each([
  ["guided", 27, 500],
  ["guided", { n: 40, queens: [[3, 7]], blocked: [[0, 0]] }, 200],
  ["knuth", 19, 30_000],
])("%s gives the same result on 1, 2 and 3 threads", async (method, board, trials) => {
  const run = (threads, seed = 5) => estimate(board, { method, trials, seed, threads });
  const alone = await run(1);
  expect(alone).toMatchObject({ method, trials, seed: 5, reliable: true });
  expect(await run(2)).toEqual(alone);
  expect(await run(3)).toEqual(alone);
  expect((await run(2, 6)).estimate).not.toBe(alone.estimate);
});

test.each(methods)("a timed %s run is repeated by its seed and trials", async (method) => {
  const timed = await estimate(14, { method, timeMs: 150, threads: 2 });
  const { seed, trials } = timed;
  expect(await estimate(14, { method, seed, trials, threads: 1 })).toEqual(timed);
});

test.each(methods)("%s stops at a precision, at the same trial on any threads", async (method) => {
  const run = (threads) => estimate(12, { method, precision: 0.02, seed: 1, threads });
  const result = await run(1);
  const reach = Number(result.high) / Number(result.estimate) - 1;
  expect(reach).toBeLessThan(0.0201);
  expect(reach).toBeGreaterThan(0.015);
  expect(await run(2)).toEqual(result);
});

test("the first limit to be met ends the run", async () => {
  expect((await estimate(20, { trials: 40, precision: 1e-6, timeMs: 1e6 })).trials).toBe(40);
});

test("however short the time, one trial runs, and is not called reliable", async () => {
  const result = await estimate(50, { timeMs: 1e-6, threads: 1 });
  expect(result).toMatchObject({ trials: 1, high: "Infinity", warning: "few-trials" });
});

test("Knuth's method reports its levels and the share of paths that died", async () => {
  const {
    levels,
    deadShare,
    estimate: last,
  } = await estimate(4, { method: "knuth", trials: 20_000, seed: 1 });
  expect(levels.map((nodes) => Math.round(Number(nodes)))).toEqual([1, 4, 6, 4, 2]);
  expect(levels[4]).toBe(last);
  expect(deadShare).toBeCloseTo(0.5, 1);
});

test("Knuth's method does not trust itself at n = 100", async () => {
  const result = await estimate(100, { method: "knuth", trials: 8192, seed: 1 });
  expect(result).toMatchObject({ reliable: false, warning: "uneven-trials" });
});

test.each(methods)("%s gives 1 for n = 0 and 1, and is not sure of n = 3", async (method) => {
  for (const n of [0, 1]) {
    const result = await estimate(n, { method, trials: 100 });
    expect(result).toMatchObject({ estimate: "1.0000e+0", ln: 0, reliable: true });
  }
  const none = await estimate(3, { method, trials: 100 });
  expect(none).toMatchObject({ ln: null, high: "Infinity", reliable: false, deadShare: 1 });
});

test("progress streams results, and an abort rejects with its reason", async () => {
  const controller = new AbortController();
  const seen = [];
  const onProgress = (progress) => {
    if (seen.push(progress) === 4) controller.abort(new Error("enough"));
  };
  const options = { trials: 1e9, threads: 1, signal: controller.signal, onProgress };
  await expect(estimate(30, options)).rejects.toThrow("enough");
  expect(seen).toHaveLength(4);
  expect(seen[3].result.trials).toBeGreaterThan(seen[0].result.trials);
  expect(seen[3].remainingMs).toBeGreaterThan(1e6);
});

test("a slow first replicate predicts the time before it ends", async () => {
  const controller = new AbortController();
  const onProgress = (progress) => progress.remainingMs && controller.abort(progress);
  const running = estimate(4000, { threads: 1, signal: controller.signal, onProgress });
  await expect(running).rejects.toMatchObject({ result: undefined });
});

test("a fault in onProgress rejects", async () => {
  const onProgress = () => {
    throw new Error("mine");
  };
  await expect(estimate(8, { onProgress })).rejects.toThrow("mine");
});

test.each([
  { trials: 0 },
  { trials: 1.5 },
  { timeMs: -1 },
  { timeMs: NaN },
  { precision: 0 },
  { precision: 1 },
  { precision: "1%" },
  { method: "best" },
  { seed: -1 },
  { threads: 0 },
])("%j is refused", async (options) => {
  await expect(estimate(8, options)).rejects.toMatchObject({ code: "invalid-option" });
});

test("a board past the limit is refused", async () => {
  await expect(estimate(10_001)).rejects.toMatchObject({ code: "limit-exceeded" });
});

// `pnpm bench coverage` is the full version. With 300 runs, a true 95% lands here 999 times in 1,000.
test.each([
  ["knuth", 12, 2048],
  ["guided", 8, 30],
  ["guided", 27, 30],
])("%s's interval holds the truth about 95 times in 100 at n = %i", (name, n, trials) => {
  const sample = methodOf({ board: emptyBoard(n), method: name }).prepare(emptyBoard(n), 1);
  const truth = Number(PUBLISHED_COUNTS[n]);
  let held = 0;
  for (let run = 0; run < 300; run++) {
    const { low, high } = summarise(sample({ first: run * trials, trials }, () => {}).moments, 1);
    if (Number(low) <= truth && truth <= Number(high)) held++;
  }
  expect(held / 300).toBeGreaterThan(0.9);
  expect(held / 300).toBeLessThan(0.99);
});

test("trials that agree end a run early only where the tree was searched whole", async () => {
  const whole = await estimate(6, { precision: 0.01 });
  expect(whole).toMatchObject({ estimate: "4.0000e+0", reliable: true });
  expect(whole.trials).toBeLessThan(100);
  expect(whole.caveat).toBeUndefined();
  // With its corners blocked, each path on this board comes to 2.
  const blocked = [
    [0, 0],
    [0, 3],
  ];
  const sampled = await estimate(
    { n: 4, blocked },
    { method: "knuth", precision: 0.01, threads: 1 },
  );
  expect(sampled).toMatchObject({ estimate: "2.0000e+0", caveat: "trials-agreed" });
  expect(sampled.trials).toBeGreaterThanOrEqual(50_000);
});
