import type { Draft } from "./draft.js";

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
