// Extends a curve from small sizes to a larger one. The interval comes from how well the same
// method foretold the last sizes that are known.
import { type Figure, around, scaled, sum } from "./figures.js";

export type Point = readonly [size: number, value: number];
type Term = (size: number) => number;

const logSize: Term = Math.log;
const size: Term = (n) => n;
const logFactorial: Term = (n) => n * Math.log(n);
/** The terms of a value's logarithm: powers, exponentials and factorials, plain and with a correction. */
const MODELS: Term[][] = [
  [logSize],
  [size],
  [logFactorial],
  [logSize, (n) => 1 / n],
  [size, logSize],
  [Math.sqrt, logSize],
  [logFactorial, size],
];
/** A run that is shorter tells more about warming up than about the program. */
export const TIMED_MS = 4;
/** Times are noisy, even where a few of them happen to lie on a smooth curve. */
const TIMING_ERROR = 0.03;
const WINDOW = 8;
const TESTS = 3;

/** There is none from fewer than three points. With few more, the interval is wide. */
export function extend(
  known: readonly Point[],
  target: number,
  leastError: number = 0,
): Figure | undefined {
  const points = known
    .filter(([n, value]) => n > 0 && value > 0)
    .map(([n, value]): Point => [n, Math.log(value)]);
  const fits = MODELS.filter((terms) => points.length >= 2 * terms.length + 1).map((terms) => {
    const [lastSize, last] = points.at(-1)!;
    const value = fit(terms, points)(target);
    // Each test leaves out more of the last points. Its error is taken as a share of the growth that it spanned.
    const errors = Array.from(
      { length: Math.min(TESTS, points.length - terms.length - 1) },
      (_, index) => {
        const earlier = points.slice(0, -index - 1);
        return (
          (fit(terms, earlier)(lastSize) - last) /
          Math.max(0.5, Math.abs(last - earlier.at(-1)![1]))
        );
      },
    );
    const error =
      leastError +
      Math.hypot(...errors) / Math.sqrt(errors.length) +
      (errors.length < TESTS ? 0.1 : 0);
    const growth = Math.abs(value - last) + 0.5;
    return {
      value,
      spread: 0.02 + 2 * leastError + 2 * error * growth * Math.max(1, growth / 2) ** 0.5,
    };
  });
  const [best, second = best] = fits
    .filter(({ spread }) => Number.isFinite(spread))
    .sort((one, other) => one.spread - other.spread);
  if (!best || best.value > 690) return undefined;
  // A rival that foretold the known sizes about as well may be the right one.
  const rivalry = Math.abs(best.value - second.value) * (best.spread / second.spread);
  const spread = Math.max(best.spread, rivalry);
  return {
    ...around(Math.exp(best.value), spread),
    warning: spread > Math.LN2 ? "uneven-trials" : undefined,
  };
}

/**
 * The time at a larger size, given the calls there. Calls get dearer as a table outgrows the caches.
 * Where they get much dearer, time has a curve of its own.
 */
export function extendTime(
  calls: readonly Point[],
  times: readonly Point[],
  target: number,
  nodes: Figure,
): Figure {
  const rates = times.flatMap(([, ms], index) => (ms > TIMED_MS ? ms / calls[index][1] : []));
  const byCalls = scaled(nodes, times.at(-1)![1] / calls.at(-1)![1]);
  const own =
    rates.at(-1)! > 4 * Math.min(...rates) &&
    extend(
      times.filter(([, ms]) => ms > TIMED_MS),
      target,
      TIMING_ERROR,
    );
  if (own && own.value > byCalls.value) return own;
  return rates.length === 0 && byCalls.value > 25 * TIMED_MS
    ? { ...byCalls, warning: "few-trials" }
    : byCalls;
}

/** Least squares over the last points, by Gram and Schmidt's method. */
function fit(terms: readonly Term[], all: readonly Point[]): Term {
  const points = all.slice(-WINDOW);
  const dot = (one: Term, other: Term): number => sum(points.map(([n]) => one(n) * other(n)));
  const project = (term: Term, basis: readonly Term[]): Term => {
    const shares = basis.map((each) => dot(term, each) / dot(each, each));
    return (n) => sum(basis.map((each, index) => shares[index] * each(n)));
  };
  const basis: Term[] = [() => 1];
  for (const term of terms) {
    const known = project(term, [...basis]);
    basis.push((n) => term(n) - known(n));
  }
  const values = new Map(points);
  return project((n) => values.get(n)!, basis);
}

/** The next size to run, at which the work should about double, and how long that should take. */
export function nextRung(
  calls: readonly Point[],
  times: readonly Point[],
): { size: number; ms: number } {
  const [lastSize, lastMs] = times.at(-1) ?? [3, 0];
  if (times.length < 3) return { size: lastSize + 1, ms: lastMs };
  const power = (points: readonly Point[]): number => {
    const [[size, value], , [, last]] = points.slice(-3);
    return Math.log(last / value) / Math.log(lastSize / size) || 0;
  };
  const steepness = Math.max(power(calls), times.at(-3)![1] > 0.3 ? power(times) : 0, 1);
  // Time may be growing fast while it is still too short to show.
  const size = Math.max(
    lastSize + 1,
    Math.floor(lastSize * Math.min(2 ** (1 / steepness), lastSize < 40 ? 1.15 : 2)),
  );
  return { size, ms: lastMs * (size / lastSize) ** steepness };
}
