// The second phase, which is nearly all of the work: it fills the rows that take odd columns,
// eight states at a time and with no branch that depends on the data.
//
// The number of rows left is a type, so that the compiler makes a copy of each function for each
// level, with its rows unrolled into registers and its addresses constant. `u8` stands for no
// rows, `u8[]` for one and so on, and `valueof<Rows>` is one row fewer.
import { size } from "./geometry";
import { Lanes } from "./lanes";
import {
  FIELD_STRIDE,
  FRONTIER,
  LEVELS,
  LEVEL_CAPACITY,
  LEVEL_STRIDE,
  SHIFTS,
  SIZES,
  SOURCES,
  VECTOR,
} from "./layout";
import { consumeKeys } from "./table";

type MostRows = u8[][][][][][][][][][][][][][][][];

const KEY: usize = 0;

/** The level at which the current colour's states enter. */
let topLevel: usize = 0;

/** Sets the rows to fill: `rows` is a set of rows of one parity. */
export function openFrontier(rows: i32, parity: i32): void {
  topLevel = popcnt(rows);
  // Central rows attack the most, so they go first and the outermost last.
  let rest = rows;
  for (let level: usize = 1; level <= topLevel; level++) {
    const top = ctz(rest);
    const bottom = 31 - clz(rest);
    const row = 2 * (top + bottom + parity) < size - 1 ? top : bottom;
    rest ^= 1 << row;
    store<usize>(level << 2, row * VECTOR, SOURCES);
    for (let later: usize = 1; later < level; later++) {
      const distance = abs(row - i32(load<usize>(later << 2, SOURCES) / VECTOR));
      store<v128>(Level.shifts(level, later), i16x8.splat(i16(i32(1) << distance)));
      store<i32>(Level.shifts(level, later), distance, VECTOR);
    }
  }
}

/** Adds first-phase placements, from blocks of `blockSize` bytes, with only `allowed` columns. */
export function enter(from: usize, to: usize, blockSize: usize, key: i32, allowed: i32): void {
  enterAtTop<MostRows>(from, to, blockSize, key, allowed);
}

/** Finishes every state that has entered. */
export function closeFrontier(): void {
  emptyFrom<MostRows>();
}

class Level {
  @inline static of<Rows>(): usize {
    if (isArray<Rows>()) return 1 + Level.of<valueof<Rows>>();
    return 0;
  }

  @inline static field(level: usize, field: usize): usize {
    return FRONTIER + level * LEVEL_STRIDE + field * FIELD_STRIDE;
  }

  @inline static shifts(level: usize, laterRow: usize): usize {
    return SHIFTS + (level * LEVELS + laterRow) * 32;
  }

  @inline static size(level: usize): usize {
    return load<usize>(level << 2, SIZES);
  }

  @inline static resize(level: usize, bytes: usize): void {
    store<usize>(level << 2, bytes, SIZES);
  }
}

/** Each method handles one row and calls itself for the rest, and returns which lanes died. */
class Unrolled {
  /** Copies a block's rows to the end of a level, without the states that have an empty row. */
  @inline static enterRows<Rows, Top>(block: usize, end: usize, allowed: v128, dead: v128): i32 {
    if (isArray<Rows>()) {
      const source = load<usize>(Level.of<Rows>() << 2, SOURCES);
      const free = v128.and(load<v128>(block + source), allowed);
      const deadSoFar = v128.or(dead, Lanes.areZero(free));
      const dropped = Unrolled.enterRows<valueof<Rows>, Top>(block, end, allowed, deadSoFar);
      const packed = Lanes.pack(free, Lanes.packing(dropped));
      store<v128>(end + Level.field(Level.of<Top>(), Level.of<Rows>()), packed);
      return dropped;
    }
    return i16x8.bitmask(dead);
  }

  /** Takes the queens' attacks out of the later rows, and packs parents and children. */
  @inline static attackRows<Rows, Parent>(
    at: usize,
    parentEnd: usize,
    childEnd: usize,
    queens: v128,
    parentPacking: v128,
    dead: v128,
  ): i32 {
    if (isArray<Rows>()) {
      const level = Level.of<Parent>();
      const row = Level.of<Rows>();
      const free = load<v128>(at + Level.field(level, row));
      store<v128>(parentEnd + Level.field(level, row), Lanes.pack(free, parentPacking));

      // A multiplication shifts left in one instruction, where a variable shift takes four.
      const right = i16x8.mul(queens, load<v128>(Level.shifts(level, row)));
      const left = i16x8.shr_u(queens, load<i32>(Level.shifts(level, row), VECTOR));
      const stillFree = v128.andnot(free, v128.or(queens, v128.or(left, right)));
      const deadSoFar = v128.or(dead, Lanes.areZero(stillFree));
      const dropped = Unrolled.attackRows<valueof<Rows>, Parent>(
        at,
        parentEnd,
        childEnd,
        queens,
        parentPacking,
        deadSoFar,
      );
      const packed = Lanes.pack(stillFree, Lanes.packing(dropped));
      store<v128>(childEnd + Level.field(level - 1, row), packed);
      return dropped;
    }
    return i16x8.bitmask(dead);
  }
}

function enterAtTop<Rows>(from: usize, to: usize, blockSize: usize, key: i32, allowed: i32): void {
  const level = Level.of<Rows>();
  if (isArray<Rows>()) {
    if (level > topLevel) return enterAtTop<valueof<Rows>>(from, to, blockSize, key, allowed);
  }
  for (let block = from; block < to; block += blockSize) {
    if (Level.size(level) + VECTOR > LEVEL_CAPACITY) drain<Rows>(LEVEL_CAPACITY / 2);
    const end = Level.size(level);
    const padding = load<v128>(block + blockSize - VECTOR);
    const dropped = Unrolled.enterRows<Rows, Rows>(block, end, i16x8.splat(i16(allowed)), padding);
    store<v128>(end + Level.field(level, KEY), i16x8.splat(i16(key)));
    Level.resize(level, end + Lanes.bytesKept(dropped));
  }
}

function emptyFrom<Rows>(): void {
  if (Level.of<Rows>() <= topLevel) drain<Rows>(0);
  if (isArray<Rows>()) emptyFrom<valueof<Rows>>();
}

/** Works on a level until it holds at most `target` bytes, making room below it as needed. */
function drain<Rows>(target: usize): void {
  const level = Level.of<Rows>();
  while (Level.size(level) > target) {
    if (isArray<Rows>()) {
      drain<valueof<Rows>>(LEVEL_CAPACITY - Level.size(level));
      step<Rows>();
    } else {
      consumeKeys(Level.size(level));
      Level.resize(level, 0);
    }
  }
}

/**
 * Each state puts a queen on the lowest free column of its next row. Children with a free column
 * in every row go to the level below. Parents with other columns to try are packed back in place.
 */
function step<Rows>(): void {
  const level = Level.of<Rows>();
  const end = Level.size(level);
  let parentEnd: usize = 0;
  let childEnd = Level.size(level - 1);
  store<v128>(end + Level.field(level, level), i16x8.splat(0)); // pads the last vector

  for (let at: usize = 0; at < end; at += VECTOR) {
    const keys = load<v128>(at + Level.field(level, KEY));
    const free = load<v128>(at + Level.field(level, level));
    const queens = Lanes.lowestBits(free);
    const untried = v128.xor(free, queens);

    const finished = i16x8.bitmask(Lanes.areZero(untried));
    const packing = Lanes.packing(finished);
    store<v128>(parentEnd + Level.field(level, KEY), Lanes.pack(keys, packing));
    store<v128>(parentEnd + Level.field(level, level), Lanes.pack(untried, packing));

    const childKeys = v128.or(keys, queens);
    if (isArray<valueof<Rows>>()) {
      const padding = Lanes.areZero(free);
      const dropped = Unrolled.attackRows<valueof<Rows>, Rows>(
        at,
        parentEnd,
        childEnd,
        queens,
        packing,
        padding,
      );
      const packed = Lanes.pack(childKeys, Lanes.packing(dropped));
      store<v128>(childEnd + Level.field(level - 1, KEY), packed);
      childEnd += Lanes.bytesKept(dropped);
    } else {
      // In the last row no child can die.
      store<v128>(childEnd + at + Level.field(0, KEY), childKeys);
    }
    parentEnd += Lanes.bytesKept(finished);
  }
  Level.resize(level, parentEnd);
  Level.resize(level - 1, isArray<valueof<Rows>>() ? childEnd : childEnd + end);
}
