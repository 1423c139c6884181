import type { Random } from "../../base/random.js";
import { type Draft, NONE } from "./draft.js";

/** What draws a square to a region, on the scale of the random number from 0 to 1 that is added. */
const APPEAL = {
  /** For each side that it shares with the region: this fills in notches. */
  side: 0.55,
  /** For each block of two by two that it completes. */
  block: 0.3,
  /** For each side on the board's edge. Few regions can reach such a square, so it goes early. */
  edge: 0.5,
  /** For carrying a straight line on. */
  line: 0.35,
  /** Lost for each n squares that the region has, so that none swallows the board. */
  size: 0.8,
} as const;

/** The appeal of a region that is still too small, which puts its offers before all others. */
const TINY_FIRST = 10;

/** Makes the most appealing offer of a square to a region, until every one has been refused. */
export function grow(draft: Draft, random: Random): void {
  const { n } = draft;
  // An offer is the number place × n + region. One that was refused is not made again, since a
  // square only gets harder to rule out as others are added.
  const offers = new Map<number, number>();
  const refused = new Set<number>();
  const offerNeighbours = (place: number): void => {
    const region = draft.regionOf(place);
    for (const next of region === NONE ? [] : draft.neighbours[place]) {
      const offer = next * n + region;
      if (draft.regionOf(next) !== NONE || refused.has(offer)) continue;
      offers.set(offer, random.fraction() + shapeAppeal(draft, next, region));
    }
  };
  for (let place = 0; place < n * n; place++) offerNeighbours(place);

  const least = draft.leastSize + 1;
  while (offers.size > 0) {
    let [best, bestAppeal] = [0, -Infinity];
    offers.forEach((shape, offer) => {
      const region = offer % n;
      const appeal = shape + (draft.sizes[region] < least ? TINY_FIRST : sizeAppeal(draft, region));
      if (appeal > bestAppeal) [best, bestAppeal] = [offer, appeal];
    });
    offers.delete(best);
    const place = Math.floor(best / n);
    if (draft.regionOf(place) !== NONE) continue;
    if (draft.tryAssign(place, best % n)) {
      offerNeighbours(place);
    } else {
      refused.add(best);
    }
  }
}

export function sizeAppeal(draft: Draft, region: number): number {
  return (-APPEAL.size * draft.sizes[region]) / draft.n;
}

/** How well a square suits a region's outline. Blocks and straight strokes look drawn. */
export function shapeAppeal(draft: Draft, place: number, region: number): number {
  const [row, column] = draft.layout.square(place);
  const isIn = (down: number, across: number): boolean =>
    draft.isOnBoard(row + down, column + across) &&
    draft.regionOf(place + down * draft.n + across) === region;
  let appeal = 0;
  // prettier-ignore
  for (const [down, across] of [[0, 1], [1, 0], [0, -1], [-1, 0]]) {
    if (!draft.isOnBoard(row + down, column + across)) appeal += APPEAL.edge;
    if (!isIn(down, across)) continue;
    appeal += APPEAL.side;
    if (isIn(2 * down, 2 * across)) appeal += APPEAL.line;
    if (isIn(across, -down) && isIn(down + across, across - down)) appeal += APPEAL.block;
  }
  return appeal;
}
