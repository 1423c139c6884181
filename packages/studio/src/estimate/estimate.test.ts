import { estimate } from "@queenside/core";
import { expect, test } from "vitest";
import { Position } from "../play/index.js";
import { until } from "../testing/until.js";
import { BookTable, Comparison, PathWalk, Sampling, Truth, describeComparison } from "./index.js";

test("the paths walked one at a time are those that the estimate averages", async () => {
  const walk = new PathWalk(Position.of(6), 7);
  for (let path = 0; path < 50; path++) walk.finish();
  const sum = walk.snapshot().estimates.reduce((total, next) => total + next);
  const result = await estimate(6, { method: "knuth", seed: 7, trials: 50 });
  expect(sum).toBeGreaterThan(0n);
  expect(Number(sum) / 50).toBeCloseTo(Number(result.estimate), 3);
});

test("stepping back across paths restores each earlier state", () => {
  const walk = new PathWalk(Position.of(5), 1);
  const states = Array.from({ length: 30 }, () => {
    const state = walk.snapshot();
    walk.forward();
    return state;
  });
  for (const state of states.reverse()) {
    walk.back();
    expect(walk.snapshot()).toEqual(state);
  }
});

test("the true levels are the book's, and stop where the tree gets too wide", async () => {
  const [small, large] = [4, 27].map((n) => new Truth(Position.of(n)));
  await Promise.all([small.start(), large.start()]);
  expect(small.snapshot()).toEqual({
    levels: [1, 4, 6, 4, 2],
    solutions: { value: 2n, source: "counted" },
  });
  expect(large.snapshot().levels.slice(0, 3)).toEqual([1, 27, 650]);
  expect(large.snapshot().levels.length).toBeLessThan(6);
  expect(large.snapshot().solutions.source).toBe("published");
});

test("a run's series goes from one trial to the result that its seed gives", async () => {
  const options = { seed: 3, trials: 5000 };
  const sampling = new Sampling(Position.of(8), "knuth");
  await sampling.start({ ...options, stepMs: 0, timeMs: 100_000 });
  const { status, result, series } = sampling.snapshot();
  const trials = series.map((point) => point.trials);
  expect(status).toBe("done");
  expect(result).toEqual(await estimate(8, { ...options, method: "knuth" }));
  expect([trials[0], trials.at(-1)]).toEqual([1, 5000]);
  expect(trials).toEqual([...new Set(trials)].sort((a, b) => a - b));
});

test("a cancelled run keeps its result so far", async () => {
  const sampling = new Sampling(Position.of(30), "knuth");
  const ended = sampling.start();
  await until(sampling, ({ series }) => series.length > 2);
  sampling.cancel();
  const kept = sampling.snapshot();
  await ended;
  expect(sampling.snapshot()).toBe(kept);
  expect(kept).toMatchObject({ status: "cancelled", result: { method: "knuth" } });
});

test("methods are compared by the time that they need for the same error", () => {
  const run = (relativeError, resultMs) => ({
    result: { ln: 1, reliable: true, relativeError },
    resultMs,
  });
  expect(describeComparison({ knuth: run(0.03, 1000), guided: run(0.01, 500) })).toBe(
    "Knuth's method would need about 18 times as long to match the guided sampler.",
  );
  expect(describeComparison({ knuth: run(0.01, 400), guided: run(0.02, 100) })).toMatch(/equally/);
});

test("both methods run with one seed", async () => {
  const comparison = new Comparison(Position.of(8));
  await comparison.start({ seed: 5, timeMs: 50 });
  for (const method of ["knuth", "guided"]) {
    expect(comparison.snapshot()[method]).toMatchObject({
      status: "done",
      result: { method, seed: 5 },
    });
  }
});

test("the table's rows arrive one at a time", async () => {
  const table = new BookTable();
  const lengths = new Set();
  table.subscribe(({ rows }) => lengths.add(rows.length));
  await table.start({ from: 4, to: 6, seed: 1 });
  expect([...lengths]).toEqual([0, 1, 2, 3]);
  expect(table.snapshot().rows.map(({ exact }) => exact)).toEqual(["2", "10", "4"]);
});

test("a comparison ends on time even where one trial takes far longer", async () => {
  const comparison = new Comparison(Position.of(10_000));
  await comparison.start({ seed: 1, timeMs: 50 });
  expect(comparison.snapshot().guided).toMatchObject({ status: "cancelled", result: undefined });
  expect(describeComparison(comparison.snapshot())).toMatch(/finished (a|no) trial in that time/);
});
