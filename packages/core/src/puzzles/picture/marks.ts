import { type Colour, contrast } from "./pixels.js";
import type { Sampler } from "./regions.js";

export interface SeenMark {
  readonly kind: "queen" | "cross";
  /** How far its ink stands out from the square. */
  readonly strength: number;
}

/** The inside of a square is sampled at this many points each way, from this far in. */
const POINTS = 36;
const INSET = 0.14;
const LEAST_STRENGTH = 24;
/** As shares of a square. A mark reaches this near to the middle, unlike a label in a corner. */
const MIDDLE = 0.17;
/** Anything narrower is a dot or a small cross, and anything narrower still a speck. */
const LEAST_QUEEN = 0.34;
const LEAST_MARK = 0.06;

/** Queens are drawn as crowns, stars, chess pieces and more. So it is crosses that are recognised. */
export function markOn(
  sample: Sampler,
  row: number,
  column: number,
  background: Colour,
): SeenMark | undefined {
  const step = (1 - 2 * INSET) / (POINTS - 1);
  const contrasts = Array.from({ length: POINTS * POINTS }, (_, point) => {
    const [y, x] = [Math.floor(point / POINTS), point % POINTS];
    return contrast(sample(row + INSET + y * step, column + INSET + x * step), background);
  });
  const isCentral = (at: number): boolean => Math.abs(INSET + at * step - 0.5) <= MIDDLE;
  const middle = [...contrasts.keys()].filter(
    (point) => isCentral(Math.floor(point / POINTS)) && isCentral(point % POINTS),
  );
  const strength = Math.max(...middle.map((point) => contrasts[point]));
  if (strength < LEAST_STRENGTH) return undefined;

  const isInk = (point: number): boolean => contrasts[point] > 0.45 * strength;
  const ink = new Set(middle.filter(isInk));
  for (const point of ink) {
    for (const down of [-POINTS, 0, POINTS]) {
      for (const across of [-1, 0, 1]) {
        const x = (point % POINTS) + across;
        if (x >= 0 && x < POINTS && isInk(point + down + across)) ink.add(point + down + across);
      }
    }
  }
  const ys = extentOf([...ink].map((point) => Math.floor(point / POINTS)));
  const xs = extentOf([...ink].map((point) => point % POINTS));
  const size = step * Math.max(xs.length, ys.length);
  if (size < LEAST_MARK || !isCentral(xs.middle) || !isCentral(ys.middle)) return undefined;
  const isCross = size < LEAST_QUEEN || hasFourNotches(xs.scaled, ys.scaled);
  return { kind: isCross ? "cross" : "queen", strength };
}

/** The range of some coordinates, and each of them on a scale from -1 to 1. */
function extentOf(values: number[]): { length: number; middle: number; scaled: number[] } {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const [length, middle] = [most - least + 1, (least + most) / 2];
  return { length, middle, scaled: values.map((value) => (2 * (value - middle)) / length) };
}

/** A cross has ink at its centre, and none at the middle of any side of its box. */
function hasFourNotches(xs: readonly number[], ys: readonly number[]): boolean {
  const distances = xs.map((x, at) => [Math.abs(x), Math.abs(ys[at])].sort((a, b) => a - b));
  return (
    distances.some(([, far]) => far < 0.2) &&
    !distances.some(([near, far]) => near < 0.12 && far > 0.72)
  );
}
