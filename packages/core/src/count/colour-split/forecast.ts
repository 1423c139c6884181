// How long the colour split will take: Knuth's estimate of its nodes, times a rate.
import { Random } from "../../base/random.js";
import type { FlatBoard } from "../../board/flat-board.js";
import { TYPICAL_SECONDS_PER_NODE, nodesIn, totalNodes } from "../scheme-choice/split-nodes.js";
import { fastTileSummer } from "./kernel.js";
import { type Tile, splitBoard } from "./lines.js";
import { Tiling } from "./tiling.js";

const SLICES_PER_TIMED_TILE = 100;
const TIMING_MS = 500;
/** Heavier samples are left out of the timing, since one could run for many seconds. */
const MOST_TIMED_NODES = 5e8;

/** How many seconds one thread of this machine takes. Measuring that takes under a second. */
export function measureSplitSeconds(board: FlatBoard): number {
  const split = splitBoard(board);
  const tiling = new Tiling(split);
  const sumTile = fastTileSummer(split);
  const random = new Random(1);
  const deadline = performance.now() + TIMING_MS;
  let nodes = 0;
  let ms = 0;
  while (performance.now() < deadline) {
    const tile = sampleOf(split.n, tiling.tile(random.below(tiling.units)), random);
    const tileNodes = nodesIn(split, tile, SLICES_PER_TIMED_TILE, random);
    if (tileNodes > MOST_TIMED_NODES) continue;
    const started = performance.now();
    sumTile(tile);
    ms += performance.now() - started;
    nodes += tileNodes;
  }
  const secondsPerNode = nodes > 0 ? ms / 1000 / nodes : TYPICAL_SECONDS_PER_NODE;
  return totalNodes(split, tiling, 2000) * secondsPerNode;
}

/** A part of a tile that takes a fraction of a second. */
function sampleOf(n: number, tile: Tile, random: Random): Tile {
  const part = (sets: readonly number[], length: number): number[] => {
    const from = random.below(Math.max(1, sets.length - length + 1));
    return sets.slice(from, from + length);
  };
  const length = Math.max(1, 2 ** Math.floor((31 - n) / 2));
  const { evenRows, oddRows, evenColumns } = tile;
  return {
    evenRows: part(evenRows, length),
    oddRows: part(oddRows, length),
    evenColumns: part(evenColumns, length),
  };
}
