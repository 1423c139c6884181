// The colour-split counter (docs/counting.md). The host gives it a tile: some sets Re of even rows,
// Ro of odd rows and Ce of even columns. It sums the weighted solutions of every slice (Re, Ro, Ce),
// in which white has those lines and black the rest. layout.ts draws the memory.
import { feedFrontier, forgetLists, listSlot } from "./first-phase";
import { closeFrontier, openFrontier } from "./frontier";
import { EVEN, ODD, allLines, columnBits, setGeometry, size, spread } from "./geometry";
import { preparePackings } from "./lanes";
import { MEMORY_END, OPEN, SLICES, TILE, TILE_EDGE } from "./layout";
import { beginTally, endTally, resetSum, weigh } from "./table";
import { columnsClass, prepareColumnSets, prepareWeights, rowsClass } from "./weights";

export { limitLists } from "./first-phase";
export { limitEntries, overflowed, sumHigh, sumLow } from "./table";

export const openAddress: usize = OPEN;
export const evenRowsAddress: usize = TILE;
export const oddRowsAddress: usize = TILE + TILE_EDGE * 4;
export const evenColumnsAddress: usize = TILE + TILE_EDGE * 8;

// A colour is named by the parity of the rows that it pairs with even columns.
const WHITE: i32 = EVEN;
const BLACK: i32 = ODD;

/** A set Ce that has weight with the current Re. */
@unmanaged
class Columns {
  /** Its place in the tile. */
  index!: i32;
  white!: i32;
  whiteSpread!: i32;
  weightClass!: i32;

  @inline static at(place: i32): Columns {
    return changetype<Columns>(SLICES + place * offsetof<Columns>());
  }
}

// The pair (Re, Ro) being summed, and their places in the tile.
let evenRows: i32 = 0;
let oddRows: i32 = 0;
let evenRowsIndex: i32 = 0;
let oddRowsIndex: i32 = 0;
let columnSetCount: i32 = 0;
/** The spread of both colours' rows and even columns together. */
let totalSpread: i32 = 0;

/** Returns false if there is no memory for it. */
export function setBoard(n: i32, symmetric: bool): bool {
  if (memory.grow(i32(MEMORY_END >> 16) + 1 - memory.size()) < 0) return false;
  setGeometry(n, symmetric);
  totalSpread = 2 * spread(allLines(EVEN), EVEN) + spread(allLines(ODD), ODD);
  preparePackings();
  prepareColumnSets();
  return true;
}

/** Starts a tile whose sets the host has written, with the sets Ce in order of rising spread. */
export function beginTile(): void {
  forgetLists();
  resetSum();
}

/** Moves on to one of the tile's sets Re. */
export function beginEvenRows(index: i32, columnSetsInTile: i32): void {
  evenRowsIndex = index;
  evenRows = load<i32>(evenRowsAddress + 4 * index);
  prepareWeights(evenRows);
  columnSetCount = 0;
  for (let place = 0; place < columnSetsInTile; place++) {
    const columns = Columns.at(columnSetCount);
    columns.index = place;
    columns.white = load<i32>(evenColumnsAddress + 4 * place);
    columns.whiteSpread = spread(columns.white, EVEN);
    columns.weightClass = columnsClass(evenRows, columns.white);
    if (columns.weightClass >= 0) columnSetCount++;
  }
}

/** Adds the slices of that Re and one of the tile's sets Ro to the sum. */
export function sumOddRows(index: i32): void {
  oddRowsIndex = index;
  oddRows = load<i32>(oddRowsAddress + 4 * index);
  if (rowsClass(evenRows, oddRows) < 0) return;
  const turn = countWhereWhiteIsRarer();
  sumSlices(0, turn, WHITE);
  sumSlices(turn, columnSetCount, BLACK);
}

function rowsOf(colour: i32, parity: i32): i32 {
  const white = parity === EVEN ? evenRows : oddRows;
  return colour === WHITE ? white : white ^ allLines(parity);
}

/**
 * Queens fit more freely the further their lines are from the centre, and the fewer they are. Mean
 * spread over number picks the colour with fewer placements nearly as well as counting them does.
 * White gains room as Ce spreads outwards, so it is the rarer colour up to some point.
 */
function countWhereWhiteIsRarer(): i32 {
  const whites = popcnt(evenRows) + popcnt(oddRows);
  const blacks = size - whites;
  const whiteScale = whites * (whites + popcnt(evenRows));
  const blackScale = blacks * (blacks + popcnt(rowsOf(BLACK, ODD)));
  const rowsSpread = spread(evenRows, EVEN) + spread(oddRows, ODD);
  let count = 0;
  for (let place = 0; place < columnSetCount; place++) {
    const white = rowsSpread + Columns.at(place).whiteSpread;
    count += i32(white * blackScale < (totalSpread - white) * whiteScale);
  }
  return count;
}

/** Cuts a run of sets Ce into batches that fit the table. */
function sumSlices(from: i32, to: i32, rarer: i32): void {
  const capacity = 1 << (16 - columnBits());
  for (let first = from; first < to; first += capacity) {
    sumBatch(first, min(capacity, to - first), rarer);
  }
}

/** Tallies the rarer colour, since tallying costs more and its gaps prune the other's search. */
function sumBatch(first: i32, slices: i32, rarer: i32): void {
  beginTally(slices);
  openFrontier(rowsOf(rarer, 1 - rarer), 1 - rarer);
  for (let slice = 0; slice < slices; slice++) {
    // This colour's keys start full and lose the columns that it takes. The other's start empty.
    const key = (slice << columnBits()) | allLines(ODD);
    feed(rarer, Columns.at(first + slice), key, allLines(ODD));
  }
  closeFrontier();
  endTally(slices);

  const other = 1 - rarer;
  const rows = rowsOf(other, 1 - other);
  const pairClass = rowsClass(evenRows, oddRows);
  openFrontier(rows, 1 - other);
  for (let slice = 0; slice < slices; slice++) {
    const columns = Columns.at(first + slice);
    const useful = weigh(slice, pairClass + columns.weightClass, popcnt(rows) & 1);
    if (popcnt(useful) >= popcnt(rows)) feed(other, columns, slice << columnBits(), useful);
  }
  closeFrontier();
}

function feed(colour: i32, columns: Columns, key: i32, allowed: i32): void {
  const slot = listSlot(colour, colour === WHITE ? evenRowsIndex : oddRowsIndex, columns.index);
  const evenColumns = colour === WHITE ? columns.white : columns.white ^ allLines(EVEN);
  feedFrontier(slot, rowsOf(colour, colour), colour, evenColumns, key, allowed);
}
