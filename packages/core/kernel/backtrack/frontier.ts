// The last 16 rows or fewer, which are nearly all of the work. They are filled in a fixed order, eight
// states at a time, as in count/frontier.ts. Here a state's key is the columns that it has yet to fill,
// and a queen's attacks are looked up by a swizzle, so they serve any rules.
import { Lanes } from "../count/lanes";
import { FIELD_STRIDE, FRONTIER, LEVELS, LEVEL_STRIDE, SIZES, VECTOR } from "../count/layout";
import { Key, Level, MostRows, OneRow } from "../count/levels";
import { Solutions } from "./solutions";
import { ATTACKS, COMPRESSED, Goal, MOST_ROWS, PATHS, PLACED, Run } from "./state";

/** The bytes of each array that one step takes. The busy levels then fit the first-level cache. */
const BATCH: usize = 1024;
/** Times this, each of 16 bits has different top four bits, which are its column's code. */
const DE_BRUIJN: u16 = 0x09af;
/** A swizzle gives 0 for this index. */
const NO_LANE: u8 = 0x80;
const ROW_OF_LEVEL: usize = memory.data(17);
const LANE_OF_ROW: usize = memory.data(32);
const COLUMN_OF_CODE: usize = memory.data(16);

const DE_BRUIJNS = i16x8.splat(DE_BRUIJN);
const NO_HIGH_BYTE = i16x8.splat(i16(NO_LANE) << 8);
const NO_LOW_BYTE = i16x8.splat(NO_LANE);
/** How many of a path's four arrays are in use. */
let pathFields: usize = 0;

/** Searches below a live node, whose rows have these masks. */
export function searchFrontier(masks: usize, rows: u32, columns: u32): void {
  const top = usize(popcnt(rows));
  const root = FRONTIER + top * LEVEL_STRIDE;
  pathFields = Run.goal > Goal.Count ? (top + 3) >> 2 : 0;
  prepareCompress(columns);
  memory.fill(LANE_OF_ROW, NO_LANE, MOST_ROWS);
  for (let level = top; level > 0; level--) {
    const row = Run.goal < Goal.Count ? ctz(rows) : tightestRow(masks, rows);
    rows ^= 1 << row;
    store<u8>(ROW_OF_LEVEL + level, row);
    store<u8>(LANE_OF_ROW + row, level - 1);
    store<u8>(PLACED + row, 0);
    store<u16>(root + level * FIELD_STRIDE, compress(maskOf(masks, level)));
  }
  store<u16>(root, Run.goal < Goal.Count ? 0 : compress(columns));
  memory.fill(SIZES, 0, 4 * LEVELS);
  store<usize>(SIZES + 4 * top, 2);
  for (let rest = columns; rest; rest &= rest - 1) tabulate(masks, top, ctz(rest));
  emptyFrom<MostRows>();
}

/** Few free squares make a row tight, and central rows attack the most. */
function tightestRow(masks: usize, rows: u32): u32 {
  let least = u32.MAX_VALUE;
  for (; rows; rows &= rows - 1) {
    const row = i32(ctz(rows));
    const looseness = 2 * popcnt(load<i32>(masks + 4 * row)) + abs(2 * row + 1 - Run.size);
    least = min<u32>(least, looseness * MOST_ROWS + row);
  }
  return least % MOST_ROWS;
}

/** Enters one column in ATTACKS, whose tables each have a vector of low bytes and one of high. */
function tabulate(masks: usize, top: usize, column: u32): void {
  const code = u16(compress(1 << column) * DE_BRUIJN) >> 12;
  store<u8>(COLUMN_OF_CODE + code, column);
  for (let level = top; level > 1; level--) {
    if (!((maskOf(masks, level) >> column) & 1)) continue;
    const spared = Run.sparedBy(load<u8>(ROW_OF_LEVEL + level), column);
    for (let later: usize = 1; later < level; later++) {
      const attacked = compress(~maskOf(spared, later));
      const entry = ATTACKS + (level * LEVELS + later) * 2 * VECTOR + code;
      store<u8>(entry, attacked);
      store<u8>(entry, attacked >> 8, VECTOR);
    }
  }
}

function maskOf(masks: usize, level: usize): u32 {
  return load<u32>(masks + 4 * usize(load<u8>(ROW_OF_LEVEL + level)));
}

/** Fills COMPRESSED by doubling: the bytes that have a bit are those below it, with its image added. */
function prepareCompress(columns: u32): void {
  for (let column: u32 = 0, image = 1; column < u32(MOST_ROWS); column++) {
    const table = COMPRESSED + (column >> 3) * 512;
    const half = usize(2 << (column & 7));
    const added = i16x8.splat(i16((columns >> column) & 1 ? image : 0));
    for (let at: usize = 0; at < half; at += VECTOR) {
      store<v128>(table + half + at, v128.or(load<v128>(table + at), added));
    }
    image <<= (columns >> column) & 1;
  }
}

/** The mask with a bit for each open column alone. */
function compress(mask: u32): u32 {
  return (
    load<u16>((mask & 0xff) << 1, COMPRESSED) |
    load<u16>(((mask >> 8) & 0xff) << 1, COMPRESSED + 512) |
    load<u16>(((mask >> 16) & 0xff) << 1, COMPRESSED + 1024) |
    load<u16>((mask >> 24) << 1, COMPRESSED + 1536)
  );
}

function emptyFrom<Rows>(): void {
  drain<Rows>(0);
  if (isArray<valueof<Rows>>()) emptyFrom<valueof<Rows>>();
}

/** Works on a level's latest states until it holds at most `target` bytes. */
function drain<Rows>(target: usize): void {
  while (Level.size<Rows>() > target && Run.goesOn) {
    const end = Level.size<Rows>();
    const from = end > BATCH ? (end - BATCH) & ~(VECTOR - 1) : 0;
    const states = i32(end - from) >> 1;
    Run.addNodes(Level.of<Rows>() - 1, states, states);
    if (isArray<valueof<Rows>>()) {
      if (Run.goal === Goal.TopRow) Step.run<Rows>(from, end, false);
      else Step.run<Rows>(from, end, true);
      drain<valueof<Rows>>(BATCH);
    } else {
      // One column is left, so each state has one child, which is a solution.
      if (pathFields) for (let at = from; at < end; at += 2) record(at);
      Level.resize<Rows>(from);
    }
  }
}

function pathAt(level: usize, field: usize): usize {
  return PATHS + (4 * level + field) * FIELD_STRIDE;
}

function record(at: usize): void {
  let path = i16x8.shr_u(i16x8.mul(Level.read<OneRow, OneRow>(at), DE_BRUIJNS), 12);
  path = v128.or(path, load<v128>(pathAt(1, 0) + at));
  path = v128.load_lane<u16>(pathAt(1, 1) + at, path, 1);
  path = v128.load_lane<u16>(pathAt(1, 2) + at, path, 2);
  path = v128.load_lane<u16>(pathAt(1, 3) + at, path, 3);
  const pairs = i16x8.extend_low_i8x16_u(path);
  const codes = v128.and(v128.or(pairs, i16x8.shl(pairs, 4)), i8x16.splat(15));
  const columns = Lanes.pack(load<v128>(COLUMN_OF_CODE), codes);
  Solutions.add(
    Lanes.pack(columns, load<v128>(LANE_OF_ROW)),
    Lanes.pack(columns, load<v128>(LANE_OF_ROW, VECTOR)),
  );
}

class Step {
  /** Each state puts a queen on its lowest untried column. Live children go to the level below. */
  @inline static run<Rows>(from: usize, end: usize, looksAhead: bool): void {
    const level = Level.of<Rows>();
    const fields = looksAhead ? pathFields : 0;
    let childEnd = Level.size<valueof<Rows>>();
    let parentEnd = from;
    Level.write<Rows, Rows>(end, i16x8.splat(0)); // lanes past the end have no column to try

    for (let at = from; at < end; at += VECTOR) {
      const free = Level.read<Rows, Rows>(at);
      const queens = Lanes.lowestBits(free);
      const codes = i16x8.shr_u(i16x8.mul(queens, DE_BRUIJNS), 12);
      const low = v128.or(codes, NO_HIGH_BYTE);
      const high = v128.or(i16x8.shl(codes, 8), NO_LOW_BYTE);
      const key = Level.read<Rows, Key>(at);
      const needed = v128.andnot(key, queens);
      const dropped = Step.attackRows<Rows, valueof<Rows>>(
        at,
        childEnd,
        low,
        high,
        free,
        needed,
        looksAhead,
      );
      const children = Lanes.packing(dropped);
      if (looksAhead) Level.write<valueof<Rows>, Key>(childEnd, Lanes.pack(needed, children));

      const untried = v128.xor(free, queens);
      const finished = Lanes.zeros(untried);
      const parents = Lanes.packing(finished);
      Level.write<Rows, Rows>(parentEnd, Lanes.pack(untried, parents));
      Step.keepRows<Rows, valueof<Rows>>(at, parentEnd, parents);
      if (looksAhead) Level.write<Rows, Key>(parentEnd, Lanes.pack(key, parents));

      let choice = i16x8.shl(codes, i32(4 * ((level - 1) & 3)));
      for (let field = (level - 1) >> 2; field < fields; field++, choice = i16x8.splat(0)) {
        const path = load<v128>(pathAt(level, field) + at);
        const longer = v128.or(path, choice);
        store<v128>(pathAt(level - 1, field) + childEnd, Lanes.pack(longer, children));
        store<v128>(pathAt(level, field) + parentEnd, Lanes.pack(path, parents));
      }
      childEnd += Lanes.bytesKept(dropped);
      parentEnd += Lanes.bytesKept(finished);
    }
    Level.resize<Rows>(parentEnd);
    Level.resize<valueof<Rows>>(childEnd);
  }

  /**
   * Writes the children's rows, and returns the lanes that it dropped: those whose `least` row is
   * empty, or whose rows leave a needed column `unreached`.
   */
  @inline static attackRows<Rows, Row>(
    at: usize,
    end: usize,
    low: v128,
    high: v128,
    least: v128,
    unreached: v128,
    looksAhead: bool,
  ): i32 {
    if (isArray<Row>()) {
      const table = ATTACKS + (Level.of<Rows>() * LEVELS + Level.of<Row>()) * 2 * VECTOR;
      const attacked = v128.or(
        Lanes.pack(load<v128>(table), low),
        Lanes.pack(load<v128>(table, VECTOR), high),
      );
      const free = v128.andnot(Level.read<Rows, Row>(at), attacked);
      const isLookedAt = looksAhead || Level.of<Row>() === Level.of<valueof<Rows>>();
      const lower = isLookedAt ? i16x8.min_u(least, free) : least;
      const dropped = Step.attackRows<Rows, valueof<Row>>(
        at,
        end,
        low,
        high,
        lower,
        v128.andnot(unreached, free),
        looksAhead,
      );
      Level.write<valueof<Rows>, Row>(end, Lanes.pack(free, Lanes.packing(dropped)));
      return dropped;
    }
    return Lanes.zeros(looksAhead ? v128.and(least, i16x8.eq(unreached, i16x8.splat(0))) : least);
  }

  @inline static keepRows<Rows, Row>(at: usize, end: usize, packing: v128): void {
    Level.write<Rows, Row>(end, Lanes.pack(Level.read<Rows, Row>(at), packing));
    if (isArray<valueof<Row>>()) Step.keepRows<Rows, valueof<Row>>(at, end, packing);
  }
}
