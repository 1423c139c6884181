import { type Colour, contrast } from "./pixels.js";
import type { Sampler } from "./regions.js";

export interface SeenMark {
  /** Ink that is faint or far off the middle counts as no mark, but is in doubt. */
  readonly kind: "queen" | "cross" | undefined;
  /** How far its ink stands out from the square. */
  readonly strength: number;
  readonly isDoubtful: boolean;
}

/** A point of a square, counted in steps from its middle. */
type Point = readonly [y: number, x: number];

/** The inside of a square is sampled this many steps each way from its middle. */
const REACH = 18;
/** As shares of a square, like all the sizes below. */
const STEP = 0.02;
/** A mark comes this near to the middle, unlike a label in a corner. */
const MIDDLE = 0.17;
/** Anything narrower is a speck. */
const LEAST_MARK = 0.06;
/** A round mark of this size is a queen, and a smaller one a dot or a blurred cross. */
const LEAST_DISC = 0.3;
/** A lopsided mark counts as larger, by this much if a quarter turn moves it wholly off itself. */
const LOPSIDED_GAIN = 3;
/** A mark whose size is within this factor of the limit leaves a doubt. */
const MARGIN = 1.15;
/** JPEG's stains can be as strong as a faint mark, but have not its shape. */
const LEAST_STRENGTH = 20;
const MOST_STAIN = 36;

/**
 * Queens are crowns, stars, letters and more, of any size. So it is the others that are recognised:
 * a cross by its notches, and a dot or a blurred cross by being small and alike on every side.
 */
export function markOn(
  sample: Sampler,
  row: number,
  column: number,
  background: Colour,
): SeenMark | undefined {
  const inkAt = ([y, x]: Point): number =>
    contrast(sample(row + 0.5 + y * STEP, column + 0.5 + x * STEP), background);
  const middle = pointsWithin(Math.floor(MIDDLE / STEP));
  const strength = Math.max(...middle.map(inkAt));
  if (strength < LEAST_STRENGTH) return undefined;

  const ink = flood(middle, (point) => inkAt(point) > 0.45 * strength);
  const [ys, xs] = [0, 1].map((axis) => extentOf(ink.map((point) => point[axis])));
  const size = STEP * Math.max(ys.length, xs.length);
  if (size < LEAST_MARK) return undefined;
  const [nearer, further] = [ys, xs].map(({ middle }) => STEP * Math.abs(middle)).sort();
  if (nearer > MIDDLE) return undefined;
  if (hasFourNotches(ink.map(([y, x]) => [ys.scale(y), xs.scale(x)]))) {
    return { kind: "cross", strength, isDoubtful: false };
  }
  const lostBy = (move: (y: number, x: number) => Point): number => {
    const lost = ink.map((point) => {
      const [y, x] = move(point[0] - ys.middle, point[1] - xs.middle);
      return Math.max(0, inkAt(point) - inkAt([ys.middle + y, xs.middle + x]));
    });
    return sum(lost) / sum(ink.map(inkAt));
  };
  const [lopsided, skewed] = [lostBy((y, x) => [x, -y]), lostBy((y, x) => [y, -x])];
  // Every mark is much the same in a mirror, unlike a pointer or a stain.
  const isOdd = skewed > Math.max(0.2, 0.8 * lopsided);
  if (strength < MOST_STAIN && (isOdd || size > 2 * LEAST_DISC)) return undefined;
  if (strength < MOST_STAIN || (nearer > MIDDLE / 2 && further > MIDDLE)) {
    return { kind: undefined, strength, isDoubtful: true };
  }
  const bulk = (size * (1 + LOPSIDED_GAIN * lopsided)) / LEAST_DISC;
  const isDoubtful = bulk > 1 / MARGIN && (bulk < MARGIN || isOdd);
  return { kind: bulk < 1 ? "cross" : "queen", strength, isDoubtful };
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

function pointsWithin(reach: number, [y, x]: Point = [0, 0]): Point[] {
  const side = 2 * reach + 1;
  return Array.from({ length: side * side }, (_, at) => [
    y + Math.floor(at / side) - reach,
    x + (at % side) - reach,
  ]);
}

/** The ink among some points, and all that is joined to it. */
function flood(start: readonly Point[], isInk: (point: Point) => boolean): Point[] {
  const keyOf = ([y, x]: Point): number => y * 4 * REACH + x;
  const reached = new Map(start.map((point) => [keyOf(point), point]));
  const ink: Point[] = [];
  for (const point of reached.values()) {
    if (point.some((at) => Math.abs(at) > REACH) || !isInk(point)) continue;
    ink.push(point);
    for (const next of pointsWithin(1, point)) reached.set(keyOf(next), next);
  }
  return ink;
}

/** The range of some coordinates, and a scale on which it runs from -1 to 1. */
function extentOf(values: number[]): { length: number; middle: number; scale(at: number): number } {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const [length, middle] = [most - least + 1, (least + most) / 2];
  return { length, middle, scale: (at) => (2 * (at - middle)) / length };
}

/** A cross has ink at its centre, and none at the middle of any side of its box. */
function hasFourNotches(scaled: readonly Point[]): boolean {
  const distances = scaled.map((point) => point.map(Math.abs).sort((a, b) => a - b));
  return (
    distances.some(([, far]) => far < 0.2) &&
    !distances.some(([near, far]) => near < 0.12 && far > 0.72)
  );
}
