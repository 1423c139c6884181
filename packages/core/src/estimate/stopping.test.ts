import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Stopping } from "./stopping.js";

beforeEach(() => vi.useFakeTimers({ toFake: ["performance"] }));
afterEach(() => vi.useRealTimers());

test("by default a run lasts a second, or 30 trials if those take longer", () => {
  const stopping = new Stopping({});
  vi.advanceTimersByTime(900);
  expect(stopping.allowance(5000, true)).toBe(Infinity);
  expect(stopping.remainingMs(5000, 0.2, Infinity)).toBe(100);
  vi.advanceTimersByTime(200);
  expect(stopping.allowance(5000, true)).toBe(0);
  expect(stopping.allowance(4, true)).toBe(26);
  expect(stopping.remainingMs(4, 250, Infinity)).toBe(6500);
});

test("a given time is kept to, even with fewer than 30 trials", () => {
  const stopping = new Stopping({ timeMs: 100 });
  vi.advanceTimersByTime(100);
  expect(stopping.allowance(4, true)).toBe(0);
});

test("a precision alone gives up only on finding nothing", () => {
  const stopping = new Stopping({ precision: 0.01 });
  vi.advanceTimersByTime(9000);
  expect(stopping.allowance(1000, false)).toBe(Infinity);
  vi.advanceTimersByTime(2000);
  expect(stopping.allowance(1000, false)).toBe(0);
  expect(stopping.allowance(1000, true)).toBe(Infinity);
});

test("halving the interval is predicted to take three times the trials again", () => {
  const stopping = new Stopping({ precision: 0.01 });
  expect(stopping.remainingMs(100, 2, 0.02)).toBe(600);
  expect(stopping.remainingMs(100, 2, Infinity)).toBeUndefined();
});
