// Knuth's estimate of the colour split's nodes. Its paths and numbers are fixed: see choose.ts.
import { Random } from "../../base/random.js";
import { drawAlways, estimateSum } from "../../search/random-path.js";
import { ColourCursor } from "../colour-split/colour-cursor.js";
import type { SplitBoard, Tile } from "../colour-split/lines.js";
import { coloursOf } from "../colour-split/plain.js";
import type { Tiling } from "../colour-split/tiling.js";
import { hasWeight } from "../colour-split/weights.js";

/** What a slice costs even when it is empty, in nodes. */
const NODES_PER_SLICE = 200;
export const TYPICAL_SECONDS_PER_NODE = 5e-10;
const PATHS_PER_COLOUR = 30;

export function totalNodes(board: SplitBoard, tiling: Tiling, samples: number): number {
  const random = new Random(0);
  let sum = 0;
  for (let sample = 0; sample < samples; sample++) {
    const unit = Math.floor(((sample + random.fraction()) / samples) * tiling.units);
    sum += nodesIn(board, tiling.tile(unit), 1, random);
  }
  return (sum / samples) * tiling.units;
}

export function nodesIn(board: SplitBoard, tile: Tile, samples: number, random: Random): number {
  const pick = (sets: readonly number[]): number => sets[random.below(sets.length)];
  let sum = 0;
  for (let sample = 0; sample < samples; sample++) {
    const slice = {
      evenRows: pick(tile.evenRows),
      oddRows: pick(tile.oddRows),
      evenColumns: pick(tile.evenColumns),
    };
    if (!hasWeight(board, slice)) continue;
    sum += NODES_PER_SLICE;
    for (const colour of coloursOf(board.n, slice)) {
      const cursor = new ColourCursor(board, colour);
      for (let path = 0; path < PATHS_PER_COLOUR; path++) {
        // The root is not a placement.
        sum += (estimateSum(cursor, random, undefined, drawAlways) - 1) / PATHS_PER_COLOUR;
      }
    }
  }
  return (sum / samples) * tile.evenRows.length * tile.oddRows.length * tile.evenColumns.length;
}
