import type { Chooser } from "../search/random-path.js";

/**
 * Picks a child, and draws a random number even for an only one. The paths that choose a board's
 * scheme must: shards merge only if their schemes agree, and other paths would choose otherwise.
 */
export function drawAlways(chooser: Chooser, count: number): number {
  return chooser.below(count);
}
