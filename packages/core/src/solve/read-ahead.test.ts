import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { ReadAhead } from "./read-ahead.js";

beforeEach(() => void vi.useFakeTimers({ toFake: ["setTimeout", "performance"] }));
afterEach(() => void vi.useRealTimers());

const after = (ms, value) => new Promise((resolve) => setTimeout(resolve, ms, value));

async function mostOnTheirWay(makingMs, readingMs) {
  const queue = new ReadAhead(6);
  const read = [];
  let most = 0;
  const reading = (async () => {
    for (let made = 1; made <= 40; made++) {
      queue.push(after(makingMs, made));
      most = Math.max(most, made - read.length);
      for await (const each of queue.due(made === 40)) read.push(await after(readingMs, each));
    }
  })();
  await vi.runAllTimersAsync();
  await reading;
  expect(read).toEqual(Array.from({ length: 40 }, (_, index) => index + 1));
  return most;
}

test("a reader who waits gets more on their way, up to the limit", async () => {
  expect(await mostOnTheirWay(100, 1)).toBe(7);
});

test("a slow reader gets few", async () => {
  expect(await mostOnTheirWay(10, 100)).toBe(3);
});

test("one that is ready is not held for long", async () => {
  const queue = new ReadAhead(6);
  queue.push(after(1, "first"));
  await vi.advanceTimersByTimeAsync(10);
  expect((await queue.due().next()).done).toBe(true);
  await vi.advanceTimersByTimeAsync(100);
  expect((await queue.due().next()).value).toBe("first");
});
