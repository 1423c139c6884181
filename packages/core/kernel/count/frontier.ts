// The second phase, which is nearly all of the work: it fills the rows that take odd columns,
// eight states at a time and with no branch that depends on the data. Its functions are generic in
// the number of rows left: levels.ts says how.
import { size } from "./geometry";
import { Lanes } from "./lanes";
import { ATTACKS, LEVELS, LEVEL_CAPACITY, SOURCES, VECTOR } from "./layout";
import { Key, Level, MostRows, NoRows, OneRow, TwoRows } from "./levels";
import { consumeKeys } from "./table";

type Entrance = (from: usize, to: usize, blockSize: usize, key: i32, allowed: i32) => void;

/** The level at which the current colour's states enter. */
let topLevel: usize = 0;
let enterAtTop: Entrance = entranceFrom<MostRows>();

/** Sets the rows to fill: `rows` is a set of rows of one parity. */
export function openFrontier(rows: i32, parity: i32): void {
  topLevel = popcnt(rows);
  enterAtTop = entranceFrom<MostRows>();
  // Central rows attack the most, so they go first and the outermost last.
  let rest = rows;
  for (let level: usize = 1; level <= topLevel; level++) {
    const top = ctz(rest);
    const bottom = 31 - clz(rest);
    const row = 2 * (top + bottom + parity) < size - 1 ? top : bottom;
    rest ^= 1 << row;
    store<usize>(level << 2, row * VECTOR, SOURCES);
    for (let later: usize = 1; later < level; later++) {
      const laterRow = i32(load<usize>(later << 2, SOURCES) / VECTOR);
      Attack.prepare(level, later, abs(row - laterRow));
    }
  }
}

/** Adds first-phase placements, from blocks of `blockSize` bytes, with only `allowed` columns. */
export function enter(from: usize, to: usize, blockSize: usize, key: i32, allowed: i32): void {
  enterAtTop(from, to, blockSize, key, allowed);
}

/** Finishes every state that has entered. */
export function closeFrontier(): void {
  emptyFrom<MostRows>();
}

/**
 * A queen q attacks q, q << d and q >> d in a row at distance d. A shift by a variable costs four
 * instructions, so both are multiplications: q × (1 + 2^d), less the high half of -q × 2^(15 - d).
 * Negating q makes the half that falls off the end round to 0, and suits bit 15 too.
 */
class Attack {
  @inline static prepare(level: usize, laterRow: usize, distance: i32): void {
    const at = (level * LEVELS + laterRow) * 2 * VECTOR;
    store<v128>(at, i16x8.splat(i16(1 + (i32(1) << distance))), ATTACKS);
    store<v128>(at, i16x8.splat(i16(i32(1) << (15 - distance))), ATTACKS + VECTOR);
  }

  @inline static on<Rows, Row>(queens: v128): v128 {
    const at = (Level.of<Rows>() * LEVELS + Level.of<Row>()) * 2 * VECTOR;
    const belowAndRight = i16x8.mul(queens, load<v128>(at, ATTACKS));
    const minusLeft = Lanes.multiplyHigh(i16x8.neg(queens), load<v128>(at, ATTACKS + VECTOR));
    return i16x8.sub(belowAndRight, minusLeft);
  }
}

/**
 * Each method handles one row and calls itself for the rest. On the way down, `least` gathers the
 * smallest of a state's rows, which is 0 if one is empty. The lanes to drop are then returned.
 */
class Unrolled {
  /** Copies a block's rows to the end of a level. */
  @inline static enterRows<Rows, Row>(block: usize, end: usize, allowed: v128, least: v128): i32 {
    if (isArray<Row>()) {
      const source = load<usize>(Level.of<Row>() << 2, SOURCES);
      const free = v128.and(load<v128>(block + source), allowed);
      const lower = i16x8.min_u(least, free);
      const dropped = Unrolled.enterRows<Rows, valueof<Row>>(block, end, allowed, lower);
      Level.write<Rows, Row>(end, Lanes.pack(free, Lanes.packing(dropped)));
      return dropped;
    }
    return Lanes.zeros(least);
  }

  /** Writes the children's rows: their parents', less what the new queens attack. */
  @inline static attackRows<Rows, Row>(at: usize, end: usize, queens: v128, least: v128): i32 {
    if (isArray<Row>()) {
      const free = v128.andnot(Level.read<Rows, Row>(at), Attack.on<Rows, Row>(queens));
      const lower = i16x8.min_u(least, free);
      const dropped = Unrolled.attackRows<Rows, valueof<Row>>(at, end, queens, lower);
      Level.write<valueof<Rows>, Row>(end, Lanes.pack(free, Lanes.packing(dropped)));
      return dropped;
    }
    return Lanes.zeros(least);
  }

  /** Moves the parents that have `untried` columns down to `end`. Returns the bytes that they take. */
  @inline static keepParents<Rows>(at: usize, end: usize, untried: v128): usize {
    const finished = Lanes.zeros(untried);
    const packing = Lanes.packing(finished);
    Level.write<Rows, Rows>(end, Lanes.pack(untried, packing));
    Unrolled.keepFields<Rows, valueof<Rows>>(at, end, packing);
    return Lanes.bytesKept(finished);
  }

  @inline static keepFields<Rows, Field>(at: usize, end: usize, packing: v128): void {
    Level.write<Rows, Field>(end, Lanes.pack(Level.read<Rows, Field>(at), packing));
    if (isArray<Field>()) Unrolled.keepFields<Rows, valueof<Field>>(at, end, packing);
  }
}

/** A finished key loses its lowest bit (see `prepareColumnSets`), which leaves twice its index. */
function finish(keys: v128): v128 {
  return v128.and(keys, i16x8.splat(~1));
}

function entranceFrom<Rows>(): Entrance {
  if (isArray<Rows>()) {
    if (Level.of<Rows>() > topLevel) return entranceFrom<valueof<Rows>>();
  }
  return (from, to, blockSize, key, allowed) => enterAt<Rows>(from, to, blockSize, key, allowed);
}

function enterAt<Rows>(from: usize, to: usize, blockSize: usize, key: i32, allowed: i32): void {
  const keys = i16x8.splat(i16(key));
  for (let block = from; block < to; block += blockSize) {
    if (Level.size<Rows>() + VECTOR > LEVEL_CAPACITY) drain<Rows>(LEVEL_CAPACITY / 2);
    const end = Level.size<Rows>();
    const used = load<v128>(block + blockSize - VECTOR);
    const dropped = Unrolled.enterRows<Rows, Rows>(block, end, i16x8.splat(i16(allowed)), used);
    Level.write<Rows, Key>(end, isArray<Rows>() ? keys : finish(keys));
    Level.resize<Rows>(end + Lanes.bytesKept(dropped));
  }
}

function emptyFrom<Rows>(): void {
  if (Level.of<Rows>() <= topLevel) drain<Rows>(0);
  if (isArray<Rows>()) emptyFrom<valueof<Rows>>();
}

/** Works on a level until it holds at most `target` bytes, making room below it as needed. */
function drain<Rows>(target: usize): void {
  while (Level.size<Rows>() > target) {
    if (isArray<Rows>()) {
      const room = LEVEL_CAPACITY - Level.size<Rows>();
      if (Level.size<valueof<Rows>>() > room) drain<valueof<Rows>>(room);
      if (Level.of<Rows>() === 2) {
        if (Level.size<NoRows>() > room) drain<NoRows>(0);
        stepTwoRows();
      } else {
        step<Rows>();
      }
    } else {
      consumeKeys(Level.size<Rows>());
      Level.resize<Rows>(0);
    }
  }
}

/**
 * Each state puts a queen on the lowest free column of its next row. Children with a free column
 * in every row go to the level below. Parents with other columns to try are packed back in place.
 */
function step<Rows>(): void {
  const end = Level.size<Rows>();
  const childStart = Level.size<valueof<Rows>>();
  let childEnd = childStart;
  let parentEnd: usize = 0;
  Level.write<Rows, Rows>(end, i16x8.splat(0)); // lanes past the end have no column to try

  for (let at: usize = 0; at < end; at += VECTOR) {
    const free = Level.read<Rows, Rows>(at);
    const queens = Lanes.lowestBits(free);
    const childKeys = v128.xor(Level.read<Rows, Key>(at), queens);
    if (isArray<valueof<Rows>>()) {
      const dropped = Unrolled.attackRows<Rows, valueof<Rows>>(at, childEnd, queens, free);
      Level.write<valueof<Rows>, Key>(childEnd, Lanes.pack(childKeys, Lanes.packing(dropped)));
      childEnd += Lanes.bytesKept(dropped);
    } else {
      // In the last row no child can die.
      Level.write<valueof<Rows>, Key>(childStart + at, finish(childKeys));
    }
    parentEnd += Unrolled.keepParents<Rows>(at, parentEnd, v128.xor(free, queens));
  }
  Level.resize<Rows>(parentEnd);
  Level.resize<valueof<Rows>>(isArray<valueof<Rows>>() ? childEnd : childStart + end);
}

/**
 * `step` for two rows left. Each child puts down its first queen too, and only goes to the level
 * below if it has another to try. Time goes in step with stores, and this saves about 2.5%.
 */
function stepTwoRows(): void {
  const end = Level.size<TwoRows>();
  let doneEnd = Level.size<NoRows>();
  let childEnd = Level.size<OneRow>();
  let parentEnd: usize = 0;
  Level.write<TwoRows, TwoRows>(end, i16x8.splat(0));

  for (let at: usize = 0; at < end; at += VECTOR) {
    const free = Level.read<TwoRows, TwoRows>(at);
    const queens = Lanes.lowestBits(free);
    const childKeys = v128.xor(Level.read<TwoRows, Key>(at), queens);
    const spared = v128.andnot(Level.read<TwoRows, OneRow>(at), Attack.on<TwoRows, OneRow>(queens));
    const lastFree = v128.andnot(spared, i16x8.eq(free, i16x8.splat(0)));
    const lastQueens = Lanes.lowestBits(lastFree);

    const dead = Lanes.zeros(lastFree);
    const doneKeys = finish(v128.xor(childKeys, lastQueens));
    Level.write<NoRows, Key>(doneEnd, Lanes.pack(doneKeys, Lanes.packing(dead)));
    doneEnd += Lanes.bytesKept(dead);

    const untried = v128.xor(lastFree, lastQueens);
    const finished = Lanes.zeros(untried);
    const packing = Lanes.packing(finished);
    Level.write<OneRow, OneRow>(childEnd, Lanes.pack(untried, packing));
    Level.write<OneRow, Key>(childEnd, Lanes.pack(childKeys, packing));
    childEnd += Lanes.bytesKept(finished);

    parentEnd += Unrolled.keepParents<TwoRows>(at, parentEnd, v128.xor(free, queens));
  }
  Level.resize<TwoRows>(parentEnd);
  Level.resize<OneRow>(childEnd);
  Level.resize<NoRows>(doneEnd);
}
