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
  FACTORS,
  allocate,
  blocked,
  columnLine,
  fallingLine,
  isBlocked,
  lineBytes,
  listFree,
  risingLine,
  setBit,
  wipe,
} from "./board";

// A listed square is six i32: its four lines, and its place among its row's and its column's
// squares. Rows and columns go by their lanes, which no diagonal's number is as low as.
const COLUMN = 4;
const FALLING = 8;
const RISING = 12;
const ROW_PLACE = 16;
const COLUMN_PLACE = 20;
const SQUARE_BYTES = 24;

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
  const sets = lineSets;
  wipe(sets, 2 * rows * bytes);
  for (let at = sets; at < sets + bytes; at += 16) {
    for (let square = squares; square < end; square += SQUARE_BYTES) {
      v128.store(at + bytes * load<i32>(square, FALLING), i8x16.splat(0));
      v128.store(at + bytes * load<i32>(square, RISING), i8x16.splat(0));
    }
  }
  for (let square = squares, set = attacks; square < end; square += SQUARE_BYTES, set += bytes) {
    const rowBit = inline.always(bitNumber(load<i32>(square), load<i32>(square, ROW_PLACE)));
    const columnBit = inline.always(
      bitNumber(load<i32>(square, COLUMN), load<i32>(square, COLUMN_PLACE)),
    );
    store<i32>(attacksOfBit + 4 * rowBit, set);
    store<i32>(attacksOfBit + 4 * columnBit, set);
    for (let line = square; line < square + ROW_PLACE; line += 4) {
      const lineSet = sets + bytes * load<i32>(line);
      store<i32>(line, lineSet);
      inline.always(setBit(lineSet, rowBit));
      inline.always(setBit(lineSet, columnBit));
    }
  }
  for (let at = 0; at < bytes; at += 16) v128.store(all + at, joinLines(at, end));
}

/** Fills one vector of every attack set, once the squares name their lines' sets. Returns the union. */
function joinLines(at: i32, end: i32): v128 {
  const bytes = setBytes;
  let union = i8x16.splat(0);
  for (let square = squares, to = attacks + at; square < end; square += SQUARE_BYTES, to += bytes) {
    const straight = v128.or(
      v128.load(load<i32>(square) + at),
      v128.load(load<i32>(square, COLUMN) + at),
    );
    const slanting = v128.or(
      v128.load(load<i32>(square, FALLING) + at),
      v128.load(load<i32>(square, RISING) + at),
    );
    v128.store(to, v128.or(straight, slanting));
    union = v128.or(union, straight);
  }
  return union;
}

/** Lists the free squares, counts each lane's, and returns the list's end. */
function listSquares(rows: i32): i32 {
  const counts = laneCounts;
  wipe(counts, 4 * 16 * groups);
  // First every square is written, and only a free one is kept, so that no branch has to guess.
  let end = squares;
  for (let rowLane = 0; rowLane < rows; rowLane++) {
    const row = load<i32>(laneOffsets + 4 * rowLane);
    const falling = fallingLine - row;
    const rising = risingLine + row;
    for (let lane = rows, offsets = laneOffsets; lane < 2 * rows; lane++) {
      const column = load<i32>(offsets + 4 * lane);
      store<i32>(end, rowLane);
      store<i32>(end, lane, COLUMN);
      const weight = load<f32>(falling + column, FACTORS) * load<f32>(rising + column, FACTORS);
      end += SQUARE_BYTES * i32(weight > 0);
    }
  }
  let kept = squares;
  for (let square = kept; square < end; square += SQUARE_BYTES) {
    const rowLane = load<i32>(square);
    const columnLane = load<i32>(square, COLUMN);
    const row = load<i32>(laneOffsets + 4 * rowLane);
    const column = load<i32>(laneOffsets + 4 * columnLane);
    if (blocked && isBlocked(row, column)) continue;
    store<i32>(kept, rowLane);
    store<i32>(kept, columnLane, COLUMN);
    store<i32>(kept, (fallingLine + column - row) >> 2, FALLING);
    store<i32>(kept, (risingLine + column + row) >> 2, RISING);
    store<i32>(kept, inline.always(countUp(counts + 4 * rowLane)), ROW_PLACE);
    store<i32>(kept, inline.always(countUp(counts + 4 * columnLane)), COLUMN_PLACE);
    kept += SQUARE_BYTES;
  }
  return kept;
}

function countUp(counter: i32): i32 {
  const before = load<i32>(counter);
  store<i32>(counter, before + 1);
  return before;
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
