import { expect, test } from "vitest";
import { Pace } from "./pace.js";

test("jobs start as one unit, grow to a second's work, and shrink at the end", () => {
  const pace = new Pace();
  expect(pace.jobSize(1e6, 40)).toBe(1);
  pace.learn(4, 128);
  expect([1e6, 400, 10].map((left) => pace.jobSize(left, 40))).toEqual([31, 10, 1]);
});

test("units that take a minute go one to a job, and ones that take no time are capped", () => {
  const [slow, instant] = [new Pace(), new Pace()];
  slow.learn(1, 60_000);
  instant.learn(1, 0);
  expect([slow.jobSize(1e9, 40), instant.jobSize(1e9, 40)]).toEqual([1, 1000]);
});

test("the rate is recent, and forgets time without workers", () => {
  const pace = new Pace();
  pace.learn(1, 10);
  expect([pace.rate(0, 500, true), pace.rate(10_000, 600, true)]).toEqual([0, 10]);
  expect(pace.rate(40_000, 3600, true)).toBe(100);
  expect([pace.rate(50_000, 3600, false), pace.rate(51_000, 3607, true)]).toEqual([0, 7]);
});
