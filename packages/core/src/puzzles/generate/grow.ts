import type { Random } from "../../base/random.js";
import { shapeAppeal, sizeAppeal } from "./appeal.js";
import { type Draft, NONE } from "./draft.js";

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
