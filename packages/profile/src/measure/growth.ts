import type { ProfileResult } from "../types.js";
import { type Point, TIMED_MS, extend, extendTime } from "./curve.js";

/** How a program's work grows with its size. */
export interface Growth {
  /** `irregular` is the way of a search that stops at its first solution. */
  shape: "polynomial" | "subexponential" | "exponential" | "superexponential" | "irregular";
  /** The factor for each step in size, at the largest sizes. */
  ratio: number;
  /** The power of the size that matches it there. */
  degree: number;
  /** The largest size that ends within a second, a minute and a day, where there is one. */
  reach: { withinMs: number; size: number; isBeyond: boolean }[];
}

const LIMITS_MS = [1000, 60_000, 86_400_000];

/** From the results for one program at three sizes or more, in rising order. */
export function growthOf(results: readonly ProfileResult[]): Growth | undefined {
  const known = results.filter(
    ({ size, nodes, basis }) => size && nodes.ln !== null && basis !== "at-most",
  );
  if (known.length < 3) return undefined;
  const calls = known.map(({ size, nodes }): Point => [size!, Number(nodes.estimate)]);
  // The smallest sizes follow no law.
  const tail = calls.slice(Math.min(calls.length / 3, calls.length - 3));
  const [first, middle, last] = [tail[0], tail[tail.length >> 1], tail.at(-1)!];
  const slope = ([from, low]: Point, [to, high]: Point, scale = (n: number): number => n): number =>
    Math.log(high / low) / (scale(to) - scale(from));
  const degree = slope(middle, last, Math.log);
  const bend = slope(middle, last) / slope(first, middle);
  const isIrregular =
    known[0].stopsEarly && tail.some(([, value], index) => index > 0 && value < tail[index - 1][1]);
  const isPower = !(degree > 1.1 * slope(first, middle, Math.log));
  const curved = bend > 1.04 ? "superexponential" : bend > 0.93 ? "exponential" : "subexponential";
  const shape = isIrregular ? "irregular" : isPower ? "polynomial" : curved;

  const times = known.map(({ size, time }): Point => [size!, time.ms]);
  const msAt = (size: number): number => {
    const nodes = extend(calls, size);
    return nodes ? extendTime(calls, times, size, nodes).value : Infinity;
  };
  const reach = LIMITS_MS.flatMap((withinMs) => {
    const over = results.findIndex(({ time }) => time.ms > withinMs);
    if (over >= 0)
      return over > 0 && results[over].basis !== "at-most"
        ? { withinMs, size: results[over - 1].size!, isBeyond: false }
        : [];
    if (known[0].stopsEarly || times.at(-1)![1] < TIMED_MS) return [];
    let size = last[0];
    for (let step = 2 ** 30; step >= 1; step /= 2)
      if (step <= 1000 * last[0] && msAt(size + step) <= withinMs) size += step;
    return size < 1000 * last[0] ? { withinMs, size, isBeyond: true } : [];
  });
  return {
    shape,
    ratio: Math.exp(slope(tail.at(-Math.min(3, tail.length))!, last)),
    degree,
    reach,
  };
}
