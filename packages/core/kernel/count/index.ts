// The colour-split counter (docs/counting.md). The host gives it a tile: some sets Re of even rows,
// Ro of odd rows and Ce of even columns. It sums the weighted solutions of every slice (Re, Ro, Ce),
// in which white has those lines and black the rest. layout.ts draws the memory.
import { feedFrontier, forgetLists, listSlot } from "./first-phase";
import { closeFrontier, openFrontier } from "./frontier";
import { EVEN, ODD, allLines, columnBits, setGeometry, spread } from "./geometry";
import { preparePackings } from "./lanes";
import { MEMORY_END, OPEN, SLICES, TILE, TILE_EDGE } from "./layout";
import { beginTally, endTally, resetSum, weigh } from "./table";
import { SKIPPED, classOf, prepareColumnSets, prepareWeights } from "./weights";

export { limitEntries, overflowed, sumHigh, sumLow } from "./table";

export const openAddress: usize = OPEN;
export const evenRowsAddress: usize = TILE;
export const oddRowsAddress: usize = TILE + TILE_EDGE * 4;
export const evenColumnsAddress: usize = TILE + TILE_EDGE * 8;

// A colour is named by the parity of the rows that it pairs with even columns.
const WHITE: i32 = EVEN;
const BLACK: i32 = ODD;

// The pair (Re, Ro) being summed, as places in the tile.
let evenRowsIndex: i32 = 0;
let oddRowsIndex: i32 = 0;

export function setBoard(n: i32, symmetric: bool): void {
  memory.grow(i32(MEMORY_END >> 16) + 1 - memory.size());
  setGeometry(n, symmetric);
  preparePackings();
  prepareColumnSets();
}

/** Starts a tile whose sets the host has written, with the sets Ce in order of rising spread. */
export function beginTile(): void {
  forgetLists();
  resetSum();
}

/** Adds the slices of one Re and one Ro to the sum. Each Re must begin with its first Ro. */
export function sumPair(evenIndex: i32, oddIndex: i32, columnSetCount: i32): void {
  evenRowsIndex = evenIndex;
  oddRowsIndex = oddIndex;
  if (oddIndex === 0) prepareWeights(rowsOf(WHITE, EVEN));
  // White gains room as Ce spreads outwards, so it is the rarer colour up to some point.
  let low = 0;
  let high = columnSetCount;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (room(WHITE, middle) < room(BLACK, middle)) low = middle + 1;
    else high = middle;
  }
  sumSlices(0, low, WHITE);
  sumSlices(low, columnSetCount, BLACK);
}

function rowsOf(colour: i32, parity: i32): i32 {
  const white =
    parity === EVEN
      ? load<i32>(evenRowsAddress + 4 * evenRowsIndex)
      : load<i32>(oddRowsAddress + 4 * oddRowsIndex);
  return colour === WHITE ? white : white ^ allLines(parity);
}

function evenColumnsOf(colour: i32, index: i32): i32 {
  const white = load<i32>(evenColumnsAddress + 4 * index);
  return colour === WHITE ? white : white ^ allLines(EVEN);
}

/**
 * A guess at how freely a colour's queens fit: their lines' mean spread, over their number. It
 * picks the colour with fewer placements nearly as well as counting them does.
 */
function room(colour: i32, columnsIndex: i32): f32 {
  const evenRows = rowsOf(colour, EVEN);
  const oddRows = rowsOf(colour, ODD);
  const columns = evenColumnsOf(colour, columnsIndex);
  const queens = popcnt(evenRows) + popcnt(oddRows);
  const total = spread(evenRows, EVEN) + spread(oddRows, ODD) + spread(columns, EVEN);
  return f32(total) / f32((queens + popcnt(columns)) * queens + 1);
}

/** Cuts a run of sets Ce into batches that fit the table. */
function sumSlices(from: i32, to: i32, rarer: i32): void {
  const capacity = 1 << (16 - columnBits());
  let slices = 0;
  for (let index = from; index < to; index++) {
    const weightClass = classOf(rowsOf(WHITE, EVEN), rowsOf(WHITE, ODD), evenColumnsOf(WHITE, index));
    if (weightClass === SKIPPED) continue;
    store<i32>(slices << 3, index, SLICES);
    store<i32>(slices << 3, weightClass, SLICES + 4);
    if (++slices < capacity) continue;
    sumBatch(slices, rarer);
    slices = 0;
  }
  if (slices > 0) sumBatch(slices, rarer);
}

/** Tallies the rarer colour, since tallying costs more and its gaps prune the other's search. */
function sumBatch(slices: i32, rarer: i32): void {
  beginTally(slices);
  openFrontier(rowsOf(rarer, 1 - rarer), 1 - rarer);
  for (let slice = 0; slice < slices; slice++) feed(rarer, slice, allLines(ODD));
  closeFrontier();
  endTally(slices);

  const other = 1 - rarer;
  const rows = rowsOf(other, 1 - other);
  openFrontier(rows, 1 - other);
  for (let slice = 0; slice < slices; slice++) {
    const useful = weigh(slice, load<i32>(slice << 3, SLICES + 4), popcnt(rows) & 1);
    if (popcnt(useful) >= popcnt(rows)) feed(other, slice, useful);
  }
  closeFrontier();
}

function feed(colour: i32, slice: i32, allowed: i32): void {
  const columnsIndex = load<i32>(slice << 3, SLICES);
  const slot = listSlot(colour, colour === WHITE ? evenRowsIndex : oddRowsIndex, columnsIndex);
  const columns = evenColumnsOf(colour, columnsIndex);
  feedFrontier(slot, rowsOf(colour, colour), colour, columns, slice << columnBits(), allowed);
}
