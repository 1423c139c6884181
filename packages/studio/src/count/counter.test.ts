import { expect, onTestFinished, test, vi } from "vitest";
import { Position } from "../play/index.js";
import { until } from "../testing/until.js";
import { Counter, KeptCounts, compareWithPublished, publishedFor } from "./index.js";

function counterFor(board, fundamental = false) {
  const counter = new Counter(Position.of(board), fundamental);
  onTestFinished(() => counter.cancel());
  return counter;
}

test.each([
  [8, false, 92n],
  [8, true, 12n],
  [{ n: 8, queens: [[0, 0]] }, false, 4n],
])("%j (fundamental: %s) has %s", async (board, fundamental, count) => {
  const counter = counterFor(board, fundamental);
  await counter.start();
  expect(counter.snapshot()).toMatchObject({ status: "done", count });
});

test("a long count shows an estimate, progress and a rate, and can be cancelled", async () => {
  const counter = counterFor(22);
  const ended = counter.start();
  const { estimate, progress } = await until(counter, ({ rate }) => rate > 0);
  expect(Math.abs(estimate.ln - Math.log(2691008701644))).toBeLessThan(3);
  expect(progress.fraction).toBeGreaterThan(0);
  counter.cancel();
  await ended;
  expect(counter.snapshot()).toMatchObject({ status: "cancelled", count: undefined });
});

test("the rate of a resumed count leaves out the work of earlier runs", async () => {
  const clock = vi.spyOn(performance, "now").mockReturnValue(0);
  onTestFinished(() => clock.mockRestore());
  const counter = counterFor(8);
  await counter.start(async (_, { onProgress }) => {
    onProgress({ fraction: 0.75, elapsedMs: 0 });
    clock.mockReturnValue(2000);
    return 800n;
  });
  expect(counter.snapshot()).toMatchObject({ count: 800n, rate: 100 });
});

test("a board that is too large says so", async () => {
  const counter = counterFor(33);
  await counter.start();
  expect(counter.snapshot()).toMatchObject({
    status: "failed",
    error: expect.stringContaining("32"),
  });
});

test("a count goes on out of sight, and its answer is there when its board comes back", async () => {
  const counts = new KeptCounts();
  const counter = counts.counterFor(Position.of(9), false);
  const hide = counts.show(counter);
  const ended = counter.start();
  hide();
  expect(counts.snapshot().running).toEqual([counter]);
  await ended;
  expect(counts.snapshot().running).toEqual([]);
  expect(counts.counterFor(Position.of(9), false).snapshot().count).toBe(352n);
  for (const other of [
    counts.counterFor(Position.of(9), true),
    counts.counterFor(Position.of({ n: 9, rules: "toroidal" }), false),
  ]) {
    expect(other.snapshot().status).toBe("idle");
  }
});

test("a count is compared with the published one for its own rules", () => {
  const published = publishedFor(Position.of({ n: 7, rules: "toroidal" }));
  expect(compareWithPublished(28n, published).agrees).toBe(true);
  expect(compareWithPublished(40n, published).sentence).toBe(
    "That differs from the published count, 28.",
  );
  expect(publishedFor(Position.of({ n: 7, queens: [[0, 0]] }))).toBeUndefined();
});
