// The endgame, one level at a time. The plain twin is src/estimate/guided/plain-endgame.ts.
//
//   node: | weight f64 | promise f64 | free squares: a set | each lane's count: P vectors |
//
// Two pools of nodes take turns as parents and children. `kept` lists the parents' addresses.
import { allocate, columnLine, fallingLine, risingLine } from "./board";
import { laneAt, laneOffsets, loadSquares, planes, setBytes, setOfLine } from "./squares";

const PROMISE = 8;
const SET = 16;
/** Counts above this are scored as this. */
const MOST_COUNT: i8 = 15;

let nodeBytes: i32 = 0;
let children: i32 = 0;
let childrenEnd: i32 = 0;
let otherPool: i32 = 0;
let kept: i32 = 0;
let keptEnd: i32 = 0;
/** The host's tables, in 64ths of a doubling: a byte for each count, and an i32 for each (k, m). */
export let countScores: i32 = 0;
let spreadScores: i32 = 0;
let spreadPitch: i32 = 0;

export function setUpEndgame(mostKept: i32): void {
  const mostRows = 8 * planes;
  nodeBytes = SET + setBytes + 16 * planes;
  children = allocate((mostKept * mostRows + 1) * nodeBytes);
  otherPool = allocate((mostKept * mostRows + 1) * nodeBytes);
  kept = allocate(4 * (mostKept + 1));
  countScores = allocate(16);
  spreadPitch = 4 * (2 * mostRows * MOST_COUNT + 1);
  spreadScores = allocate(spreadPitch * (mostRows + 1));
}

export function spreadScoresAt(rows: i32): i32 {
  return spreadScores + rows * spreadPitch;
}

/** Makes the board as it stands the only child. False if a free line has no square. */
export function beginEndgame(rows: i32): bool {
  const root = otherPool;
  loadSquares(root + SET);
  // No square lies on the line just past the last row.
  const none = setOfLine(columnLine - 4);
  const promise = makeChild(root, children, none, none, none, none, rows);
  store<f64>(children, 1);
  store<i32>(kept, children);
  keptEnd = kept + 4;
  return promise > 0;
}

export function childCount(): i32 {
  return (childrenEnd - children) / nodeBytes;
}

/** Makes the kept nodes' living children, which have `rows` rows left, and adds up their promise. */
export function expand(rows: i32): f64 {
  let child = otherPool;
  otherPool = children;
  children = child;
  const firstColumn = 8 * planes;
  let total: f64 = 0;
  for (let next = kept; next < keptEnd; next += 4) {
    const parent = load<i32>(next);
    const weight = load<f64>(parent);
    const lane = inline.always(emptiestLane(parent + SET + setBytes));
    const isRow = lane < firstColumn;
    const own = load<i32>(laneOffsets + 4 * lane);
    const crossings = laneOffsets + select<i32>(4 * firstColumn, 0, isRow);
    for (let free = squaresOf(parent + SET + laneAt(lane)); free !== 0; free &= free - 1) {
      const crossing = load<i32>(crossings + 4 * i32(ctz(free)));
      const row = select(own, crossing, isRow);
      const column = own + crossing - row;
      const score = inline.always(
        makeChild(
          parent,
          child,
          setOfLine(row),
          setOfLine(columnLine + column),
          setOfLine(fallingLine + column - row),
          setOfLine(risingLine + column + row),
          rows,
        ),
      );
      store<f64>(child, weight);
      store<f64>(child, weight * score, PROMISE);
      total += weight * score;
      child += select<i32>(nodeBytes, 0, score > 0);
    }
  }
  childrenEnd = child;
  return total;
}

/** Keeps each child with probability promise × rate, systematically. Returns what is left of `gap`. */
export function thin(rate: f64, gap: f64): f64 {
  let next = kept;
  for (let child = children; child < childrenEnd; child += nodeBytes) {
    const chance = f64x2.extract_lane(
      f64x2.pmin(f64x2.splat(load<f64>(child, PROMISE) * rate), f64x2.splat(1)),
      0,
    );
    store<f64>(child, load<f64>(child) / chance);
    store<i32>(next, child);
    const isKept = gap < chance;
    next += i32(isKept) << 2;
    gap += f64(i32(isKept)) - chance;
  }
  keptEnd = next;
  return gap;
}

/** The first lane of those with the fewest squares, taken ones aside. */
function emptiestLane(counts: i32): i32 {
  const allSet = i8x16.splat(-1);
  const end = 16 * planes;
  let least = allSet;
  for (let at = 0; at < end; at += 16) {
    least = i8x16.min_u(least, i8x16.add(v128.load(counts + at), allSet));
  }
  least = i8x16.min_u(least, i64x2.shuffle(least, least, 1, 0));
  least = i8x16.min_u(least, i32x4.shuffle(least, least, 1, 0, 3, 2));
  least = i8x16.min_u(least, i32x4.shr_u(least, 16));
  least = i8x16.min_u(least, i32x4.shr_u(least, 8));
  const wanted = i8x16.sub(i8x16.swizzle(least, i8x16.splat(0)), allSet);
  let lane = 0;
  for (let at = end; at > 0;) {
    at -= 16;
    const matches = i8x16.bitmask(i8x16.eq(v128.load(counts + at), wanted));
    lane = select<i32>(at + ctz(matches), lane, matches !== 0);
  }
  return lane;
}

function squaresOf(lane: i32): u64 {
  let squares: u64 = 0;
  for (let plane = 0; plane < planes; plane++) {
    squares |= u64(load<u8>(lane + 16 * plane)) << (8 * plane);
  }
  return squares;
}

/** Writes the parent's squares less four lines' to `child`. Returns its score, or 0 if it is dead. */
function makeChild(
  parent: i32,
  child: i32,
  row: i32,
  column: i32,
  falling: i32,
  rising: i32,
  rows: i32,
): f64 {
  const table = v128.load(countScores);
  const most = i8x16.splat(MOST_COUNT);
  const counts = child + SET + setBytes;
  let scores = i16x8.splat(0);
  let squares = i8x16.splat(0);
  let living = 0;
  let at = 0;
  for (let lanes = 0; lanes < 16 * planes; lanes += 16) {
    let count = i8x16.splat(0);
    for (const end = at + 16 * planes; at < end; at += 16) {
      const straight = v128.or(v128.load(row + at), v128.load(column + at));
      const slanting = v128.or(v128.load(falling + at), v128.load(rising + at));
      const free = v128.andnot(v128.load(parent + at, SET), v128.or(straight, slanting));
      v128.store(child + at, free, SET);
      count = i8x16.add(count, i8x16.popcnt(free));
    }
    v128.store(counts + lanes, count);
    living += popcnt(i8x16.bitmask(i8x16.gt_s(count, i8x16.splat(0))));
    count = i8x16.min_u(count, most);
    squares = i8x16.add(squares, count);
    scores = i16x8.add(scores, i16x8.extadd_pairwise_i8x16_u(i8x16.swizzle(table, count)));
  }
  // One sum for both: the scores in the low half of each word, and the squares in the high half.
  const squaresHigh = i32x4.shl(
    i32x4.extadd_pairwise_i16x8_s(i16x8.extadd_pairwise_i8x16_u(squares)),
    16,
  );
  let both = i32x4.add(i32x4.extadd_pairwise_i16x8_s(scores), squaresHigh);
  both = i32x4.add(both, i64x2.shuffle(both, both, 1, 0));
  const sum = i32x4.extract_lane(both, 0) + i32x4.extract_lane(both, 1);
  const score = (sum & 0xffff) - load<i32>(spreadScoresAt(rows) + 4 * (sum >> 16));
  // 2^(score/64), straight between whole powers, is a double's own bit pattern.
  return reinterpret<f64>(select<i64>(i64(score + 1023 * 64) << 46, 0, living === 2 * rows));
}
