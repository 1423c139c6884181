// Sets of the endgame's squares, held twice over so that rows and columns are counted alike.
//
// With P planes the endgame has up to 8P rows. A set has a lane for each row and then one for each
// column, and a lane has a byte in each plane: a bit for each line that crosses it.
//
//            lanes 0-15                  lanes 16-31
//   | plane 0 | plane 1 | ... | plane 0 | plane 1 | ... |      P × P vectors of 16 bytes
//
// So counting bits and adding the planes counts the squares of 16 lines at once. `lineSets` has
// such a set for every line of the board: a queen removes her four lines' sets.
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

export let planes: i32 = 0;
export let setBytes: i32 = 0;
/** For each lane, the byte offset of its row among the rows, or its column among the columns. */
export let laneOffsets: i32 = 0;
let lineSets: i32 = 0;
/** The addresses of the words written to `lineSets`, to wipe them afterwards. */
let written: i32 = 0;
let writtenEnd: i32 = 0;

export function setUpSquares(planeCount: i32): void {
  planes = planeCount;
  setBytes = 16 * planes * planes;
  laneOffsets = allocate(4 * 16 * planes);
  lineSets = allocate((lineBytes >> 2) * setBytes);
  written = writtenEnd = allocate(8 * 64 * planes * planes * 4);
}

export function setOfLine(line: i32): i32 {
  return lineSets + (line >> 2) * setBytes;
}

/** Where a lane's byte of plane 0 lies in a set. */
export function laneAt(lane: i32): i32 {
  return (lane & ~15) * planes + (lane & 15);
}

/** Writes the board's free squares to `all`, and to their lines' sets. */
export function loadSquares(all: i32): void {
  for (; writtenEnd > written; writtenEnd -= 4) store<u8>(load<i32>(writtenEnd - 4), 0);
  for (let at = 0; at < setBytes; at += 16) v128.store(all + at, i8x16.splat(0));
  const firstColumn = 8 * planes;
  const size = (listFree(0, laneOffsets) - laneOffsets) >> 2;
  listFree(columnLine, laneOffsets + 4 * firstColumn);
  for (let rowLane = 0; rowLane < size; rowLane++) {
    const row = load<i32>(laneOffsets + 4 * rowLane);
    for (let free = freeColumns(row, size); free !== 0; free &= free - 1) {
      const index = i32(ctz(free));
      const column = load<i32>(laneOffsets + 4 * (firstColumn + index));
      if (blocked && isBlocked(row, column)) continue;
      addBit(all, row, column, laneAt(rowLane), index);
      addBit(all, row, column, laneAt(firstColumn + index), rowLane);
    }
  }
}

function freeColumns(row: i32, size: i32): u64 {
  const falling = factors + fallingLine - row;
  const rising = factors + risingLine + row;
  const columns = laneOffsets + 4 * 8 * planes;
  let free: u64 = 0;
  for (let index = 0; index < size; index++) {
    const column = load<i32>(columns + 4 * index);
    free |= u64(load<f32>(falling + column) * load<f32>(rising + column) > 0) << index;
  }
  return free;
}

function addBit(all: i32, row: i32, column: i32, lane: i32, crossing: i32): void {
  const at = lane + 16 * (crossing >> 3);
  const bit = u8(1) << u8(crossing & 7);
  store<u8>(all + at, load<u8>(all + at) | bit);
  write(setOfLine(row) + at, bit);
  write(setOfLine(columnLine + column) + at, bit);
  write(setOfLine(fallingLine + column - row) + at, bit);
  write(setOfLine(risingLine + column + row) + at, bit);
}

function write(address: i32, bit: u8): void {
  store<u8>(address, load<u8>(address) | bit);
  store<i32>(writtenEnd, address);
  writtenEnd += 4;
}
