// Sets of the endgame's free squares, laid out so that 16 lines are counted at once.
//
// Each free row, and then each free column, has a lane, with a bit for each of its free squares: so
// a square has two bits. Sixteen lanes make a group, which has as many planes as its fullest lane
// needs. Most lanes have at most 8 squares, so most groups are a single vector.
//
//           group 0: lanes 0-15        group 1    group 2
//   set: | bits 0-7  | bits 8-15 | bits 0-7  | bits 0-7  |     16 bytes each
//                                ^ groupEnds[0]
//
// Every square has the set of those that a queen there attacks, itself included.
import {
  allocate,
  blocked,
  columnLine,
  factors,
  fallingLine,
  isBlocked,
  lineBytes,
  listFree,
  risingLine,
} from "./board";

// A listed square is four i32: its two lanes, and its place among each one's squares. Once the
// groups are laid out, the places become bit numbers in a set.
const SQUARE_BYTES = 16;
const COLUMN_LANE = 4;
const ROW_BIT = 8;
const COLUMN_BIT = 12;

export let groups: i32 = 0;
export let setBytes: i32 = 0;
export let mostSetBytes: i32 = 0;
/** For each group, the byte of a set at which it ends. A 0 comes before the first. */
export let groupEnds: i32 = 0;
/** For each bit of a set, the address of its square's attack set. */
export let attacksOfBit: i32 = 0;

/** For each lane, the byte offset of its row or column, and how many squares it has. */
let laneOffsets: i32 = 0;
let laneCounts: i32 = 0;
let squares: i32 = 0;
let lineSets: i32 = 0;
let attacks: i32 = 0;

export function setUpSquares(rows: i32): void {
  groups = max(1, (2 * rows + 15) >> 4);
  mostSetBytes = 16 * groups * groups;
  groupEnds = allocate(4 * (groups + 1)) + 4;
  attacksOfBit = allocate(4 * (8 * mostSetBytes + 64));
  laneOffsets = allocate(4 * 16 * groups);
  laneCounts = allocate(4 * 16 * groups);
  squares = allocate(SQUARE_BYTES * (rows * rows + 1));
  lineSets = allocate((lineBytes >> 2) * mostSetBytes);
  attacks = allocate(rows * rows * mostSetBytes);
}

/** Lays out the board's free squares, and writes the set of them all. */
export function loadSquares(rows: i32, all: i32): void {
  listFree(columnLine, listFree(0, laneOffsets));
  const end = listSquares(rows);
  layOutGroups();
  const bytes = setBytes;
  wipe(all, bytes);
  for (let lane = 0; lane < 2 * rows; lane++) wipe(setOfLane(lane), bytes);
  for (let square = squares; square < end; square += SQUARE_BYTES) {
    wipe(inline.always(fallingSet(square)), bytes);
    wipe(inline.always(risingSet(square)), bytes);
  }
  for (let square = squares; square < end; square += SQUARE_BYTES) {
    const rowBit = bitNumber(load<i32>(square), load<i32>(square, ROW_BIT));
    const columnBit = bitNumber(load<i32>(square, COLUMN_LANE), load<i32>(square, COLUMN_BIT));
    store<i32>(square, rowBit, ROW_BIT);
    store<i32>(square, columnBit, COLUMN_BIT);
    inline.always(addSquare(setOfLane(load<i32>(square)), rowBit, columnBit));
    inline.always(addSquare(setOfLane(load<i32>(square, COLUMN_LANE)), rowBit, columnBit));
    inline.always(addSquare(fallingSet(square), rowBit, columnBit));
    inline.always(addSquare(risingSet(square), rowBit, columnBit));
  }
  for (let square = squares, set = attacks; square < end; square += SQUARE_BYTES, set += bytes) {
    const row = setOfLane(load<i32>(square));
    const column = setOfLane(load<i32>(square, COLUMN_LANE));
    const falling = inline.always(fallingSet(square));
    const rising = inline.always(risingSet(square));
    for (let at = 0; at < bytes; at += 16) {
      const straight = v128.or(v128.load(row + at), v128.load(column + at));
      const slanting = v128.or(v128.load(falling + at), v128.load(rising + at));
      v128.store(set + at, v128.or(straight, slanting));
      v128.store(all + at, v128.or(v128.load(all + at), straight));
    }
    store<i32>(attacksOfBit + 4 * load<i32>(square, ROW_BIT), set);
    store<i32>(attacksOfBit + 4 * load<i32>(square, COLUMN_BIT), set);
  }
}

/** Lists the free squares, counts each lane's, and returns the list's end. */
function listSquares(rows: i32): i32 {
  wipe(laneCounts, 4 * 16 * groups);
  let square = squares;
  for (let rowLane = 0; rowLane < rows; rowLane++) {
    const row = offsetOf(rowLane);
    let place = 0;
    for (let free = freeColumns(row, rows); free !== 0; free &= free - 1) {
      const columnLane = rows + i32(ctz(free));
      if (blocked && isBlocked(row, offsetOf(columnLane))) continue;
      const columnPlace = load<i32>(laneCounts + 4 * columnLane);
      store<i32>(laneCounts + 4 * columnLane, columnPlace + 1);
      store<i32>(square, rowLane);
      store<i32>(square, columnLane, COLUMN_LANE);
      store<i32>(square, place++, ROW_BIT);
      store<i32>(square, columnPlace, COLUMN_BIT);
      square += SQUARE_BYTES;
    }
    store<i32>(laneCounts + 4 * rowLane, place);
  }
  return square;
}

function freeColumns(row: i32, rows: i32): u64 {
  const falling = factors + fallingLine - row;
  const rising = factors + risingLine + row;
  let free: u64 = 0;
  for (let next = laneOffsets + 8 * rows - 4, last = next - 4 * rows; next > last; next -= 4) {
    const column = load<i32>(next);
    free = 2 * free + u64(load<f32>(falling + column) * load<f32>(rising + column) > 0);
  }
  return free;
}

function layOutGroups(): void {
  let end = 0;
  for (let group = 0; group < groups; group++) {
    let fullest = 1;
    for (let lane = 16 * group; lane < 16 * group + 16; lane++) {
      fullest = max(fullest, load<i32>(laneCounts + 4 * lane));
    }
    end += 16 * ((fullest + 7) >> 3);
    store<i32>(groupEnds + 4 * group, end);
  }
  setBytes = end;
}

/** The byte of a set that holds a lane's first 8 bits. The next 8 are 16 bytes on. */
export function firstByteOf(lane: i32): i32 {
  return load<i32>(groupEnds + 4 * (lane >> 4) - 4) + (lane & 15);
}

function bitNumber(lane: i32, place: i32): i32 {
  return 8 * (firstByteOf(lane) + 16 * (place >> 3)) + (place & 7);
}

function offsetOf(lane: i32): i32 {
  return load<i32>(laneOffsets + 4 * lane);
}

/** Lanes have their sets where the board's first rows and columns would. */
function setOfLane(lane: i32): i32 {
  return lineSets + lane * setBytes;
}

function fallingSet(square: i32): i32 {
  const line = fallingLine + offsetOf(load<i32>(square, COLUMN_LANE)) - offsetOf(load<i32>(square));
  return lineSets + (line >> 2) * setBytes;
}

function risingSet(square: i32): i32 {
  const line = risingLine + offsetOf(load<i32>(square, COLUMN_LANE)) + offsetOf(load<i32>(square));
  return lineSets + (line >> 2) * setBytes;
}

function addSquare(set: i32, rowBit: i32, columnBit: i32): void {
  store<u8>(set + (rowBit >> 3), i32(load<u8>(set + (rowBit >> 3))) | (1 << (rowBit & 7)));
  store<u8>(set + (columnBit >> 3), i32(load<u8>(set + (columnBit >> 3))) | (1 << (columnBit & 7)));
}

function wipe(from: i32, bytes: i32): void {
  for (let at = 0; at < bytes; at += 16) v128.store(from + at, i8x16.splat(0));
}
