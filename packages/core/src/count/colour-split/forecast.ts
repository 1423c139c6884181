// How long the colour split will take: Knuth's estimate of its nodes, times a rate.
import { Random } from "../../base/random.js";
import type { FlatBoard } from "../../board/flat-board.js";
import { randomPath } from "../../search/random-path.js";
import { drawAlways } from "../draw-always.js";
import { ColourCursor } from "./colour-cursor.js";
import { fastTileSummer } from "./kernel.js";
import { type SplitBoard, type Tile, splitBoard } from "./lines.js";
import { coloursOf } from "./plain.js";
import { Tiling } from "./tiling.js";
import { hasWeight } from "./weights.js";

/** What a slice costs even when it is empty, in nodes. */
const NODES_PER_SLICE = 200;
const TYPICAL_SECONDS_PER_NODE = 5e-10;
const PATHS_PER_COLOUR = 30;
const SLICES_PER_TIMED_TILE = 100;
const TIMING_MS = 500;
/** Heavier samples are left out of the timing, since one could run for many seconds. */
const MOST_TIMED_NODES = 5e8;

/** Roughly how many seconds one thread takes. It is the same on every machine. */
export function predictSplitSeconds(board: FlatBoard): number {
  const split = splitBoard(board);
  return totalNodes(split, new Tiling(split), 200) * TYPICAL_SECONDS_PER_NODE;
}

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

function totalNodes(board: SplitBoard, tiling: Tiling, samples: number): number {
  const random = new Random(0);
  let sum = 0;
  for (let sample = 0; sample < samples; sample++) {
    const unit = Math.floor(((sample + random.fraction()) / samples) * tiling.units);
    sum += nodesIn(board, tiling.tile(unit), 1, random);
  }
  return (sum / samples) * tiling.units;
}

function nodesIn(board: SplitBoard, tile: Tile, samples: number, random: Random): number {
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
        sum += nodesByOnePath(cursor, random) / PATHS_PER_COLOUR;
      }
    }
  }
  return (sum / samples) * tile.evenRows.length * tile.oddRows.length * tile.evenColumns.length;
}

function nodesByOnePath(cursor: ColourCursor, random: Random): number {
  let width = 1;
  // The root is not a placement.
  let nodes = -1;
  for (const choices of randomPath(cursor, random, drawAlways)) nodes += width *= choices;
  return nodes;
}
