// The first phase: the placements of a colour's queens on a given set of even columns. They depend
// on only one half of the rows, so a tile lists them once and reuses them while there is room.
//
// A list is a run of blocks. A block is eight placements: a vector for each row of the other
// parity, with the odd columns left free there, and then one that marks the lanes in use.
import { enter } from "./frontier";
import { EVEN, ODD, fallingShift, lineCount, openColumns, risingShift, size } from "./geometry";
import {
  DIRECTORY,
  LANES,
  LEVELS,
  LISTS,
  MEMORY_END,
  PENDING,
  PENDING_CAPACITY,
  TILE_EDGE,
  VECTOR,
} from "./layout";

const RISING: usize = PENDING;
const FALLING: usize = PENDING + PENDING_CAPACITY * 4;
/** What one flush of PENDING can add to the lists. */
const LARGEST_FLUSH: usize = (PENDING_CAPACITY / LANES) * LEVELS * VECTOR;

let listsEnd: usize = LISTS;
let listsLimit: usize = MEMORY_END;

// The list being made.
let rowParity: i32 = 0;
let sliceKey: i32 = 0;
let allowedColumns: i32 = 0;
let pending: usize = 0;
let keeping: bool = false;

/** Lowers the room for lists, so that tests can fill it. */
export function limitLists(bytes: usize): void {
  listsLimit = min(LISTS + bytes, MEMORY_END);
}

export function forgetLists(): void {
  listsEnd = LISTS;
  memory.fill(DIRECTORY, 0, 2 * TILE_EDGE * TILE_EDGE * 8);
}

/** Names a list by its rows' parity, and by the places of its rows and columns in the tile. */
export function listSlot(parity: i32, rowsIndex: i32, columnsIndex: i32): usize {
  return DIRECTORY + ((parity * TILE_EDGE + rowsIndex) * TILE_EDGE + columnsIndex) * 8;
}

/** Sends every placement of `rows` on the even `columns` into the frontier. */
export function feedFrontier(
  slot: usize,
  rows: i32,
  parity: i32,
  columns: i32,
  key: i32,
  allowed: i32,
): void {
  if (load<usize>(slot)) {
    enter(load<usize>(slot), load<usize>(slot, 4), blockSize(parity), key, allowed);
    return;
  }
  const start = listsEnd;
  rowParity = parity;
  sliceKey = key;
  allowedColumns = allowed;
  keeping = true;
  place(rows, columns, 0, 0);
  flush();
  if (keeping) {
    store<usize>(slot, start);
    store<usize>(slot, listsEnd, 4);
  } else {
    listsEnd = start;
  }
}

function blockSize(parity: i32): usize {
  return (lineCount(1 - parity) + 1) * VECTOR;
}

function place(rows: i32, columns: i32, rising: i32, falling: i32): void {
  if (!rows) return append(rising, falling, 1);
  const row = 2 * ctz(rows) + rowParity;
  const up = risingShift(row, EVEN);
  const down = fallingShift(row, EVEN);
  const laterRows = rows & (rows - 1);
  const attacked = (rising >>> up) | (falling >>> down);
  for (let free = columns & openColumns(row, EVEN) & ~attacked; free; free &= free - 1) {
    const queen = free & -free;
    const nowRising = rising | (queen << up);
    const nowFalling = falling | (queen << down);
    if (popcnt(laterRows) === 2) {
      inline.always(placeLastTwo(laterRows, columns ^ queen, nowRising, nowFalling));
    } else {
      place(laterRows, columns ^ queen, nowRising, nowFalling);
    }
  }
}

/** Two rows take two columns in one of two ways. Trying both is quicker than branching. */
function placeLastTwo(rows: i32, columns: i32, rising: i32, falling: i32): void {
  const upper = 2 * ctz(rows) + rowParity;
  const lower = 2 * (31 - clz(rows)) + rowParity;
  const left = columns & -columns;
  inline.always(tryPair(upper, left, lower, columns ^ left, rising, falling));
  inline.always(tryPair(upper, columns ^ left, lower, left, rising, falling));
}

function tryPair(row: i32, queen: i32, nextRow: i32, next: i32, rising: i32, falling: i32): void {
  const up = queen << risingShift(row, EVEN);
  const down = queen << fallingShift(row, EVEN);
  const nextUp = next << risingShift(nextRow, EVEN);
  const nextDown = next << fallingShift(nextRow, EVEN);
  const clash =
    (rising & up) | (falling & down) | ((rising | up) & nextUp) | ((falling | down) & nextDown);
  const closed = (queen & ~openColumns(row, EVEN)) | (next & ~openColumns(nextRow, EVEN));
  inline.always(append(rising | up | nextUp, falling | down | nextDown, usize(!(clash | closed))));
}

/** Writes a placement down, and keeps it if `kept` is 1. */
function append(rising: i32, falling: i32, kept: usize): void {
  store<i32>(pending << 2, rising, RISING);
  store<i32>(pending << 2, falling, FALLING);
  pending += kept;
  if (pending === PENDING_CAPACITY) flush();
}

/** Turns the pending placements into blocks, and hands those on. */
function flush(): void {
  let end = listsEnd;
  for (let first: usize = 0; first < pending; first += LANES) {
    for (let row = 1 - rowParity; row < size; row += 2) {
      const low = attackedIn(row, first);
      const high = attackedIn(row, first + LANES / 2);
      const attacked = v128.shuffle<u16>(low, high, 0, 2, 4, 6, 8, 10, 12, 14);
      store<v128>(end, v128.andnot(i16x8.splat(i16(openColumns(row, ODD))), attacked));
      end += VECTOR;
    }
    const used = i16x8.splat(i16(pending - first));
    store<v128>(end, i16x8.lt_s(i16x8(0, 1, 2, 3, 4, 5, 6, 7), used));
    end += VECTOR;
  }
  pending = 0;
  enter(listsEnd, end, blockSize(rowParity), sliceKey, allowedColumns);
  // A list that does not fit is streamed through the room that is left, and made again each time.
  if (end + LARGEST_FLUSH > listsLimit) keeping = false;
  if (keeping) listsEnd = end;
}

/** The odd columns of a row that four pending placements attack, in 32-bit lanes. */
function attackedIn(row: i32, first: usize): v128 {
  return v128.or(
    i32x4.shr_u(load<v128>(first << 2, RISING), risingShift(row, ODD)),
    i32x4.shr_u(load<v128>(first << 2, FALLING), fallingShift(row, ODD)),
  );
}
