// The endgame, one level at a time. The plain twin is src/testing/twins/plain-endgame.ts.
//
//   node: | weight f64 | promise f64 | each lane's count: a vector a group | free squares: a set |
//   move: | parent's address i32 | address of the new queen's attack set i32 |
//
// Two pools of nodes take turns as parents and children. Each step is a loop of its own without a
// branch that depends on the data, since a wrong guess costs about as much as making a child.
import { allocate } from "./board";
import {
  attacksOfBit,
  firstByteOf,
  groupEnds,
  groups,
  loadSquares,
  mostSetBytes,
  setBytes,
} from "./squares";

const PROMISE = 8;
const COUNTS = 16;
const MOVE_BYTES = 8;
/** Counts above this are scored as this. */
const MOST_COUNT: i8 = 15;

let setAt: i32 = 0;
let children: i32 = 0;
let childrenEnd: i32 = 0;
let living: i32 = 0;
let otherPool: i32 = 0;
let kept: i32 = 0;
let moves: i32 = 0;
let movesEnd: i32 = 0;
let emptySet: i32 = 0;
/** The host's tables of scores: a byte for each count, and an i32 for each number of squares. */
let countScores: i32 = 0;
let spreadScores: i32 = 0;
let spreadPitch: i32 = 0;

export function setUpEndgame(rows: i32, mostKept: i32): void {
  const mostChildren = mostKept * rows + 4;
  setAt = COUNTS + 16 * groups;
  children = allocate(mostChildren * (setAt + mostSetBytes));
  otherPool = allocate(mostChildren * (setAt + mostSetBytes));
  kept = allocate(4 * (mostKept + 1));
  moves = allocate(MOVE_BYTES * mostChildren);
  emptySet = allocate(mostSetBytes);
  countScores = allocate(16);
  spreadPitch = 4 * (2 * rows * MOST_COUNT + 1);
  spreadScores = allocate(spreadPitch * (rows + 1));
}

export function countScoresAt(): i32 {
  return countScores;
}

export function spreadScoresAt(rows: i32): i32 {
  return spreadScores + rows * spreadPitch;
}

export function childCount(): i32 {
  return living;
}

export function beginEndgame(rows: i32): bool {
  // The root is made as the child of a move that attacks nothing, which counts its lanes.
  loadSquares(rows, children + setAt);
  store<f64>(children, 1);
  movesEnd = writeMove(moves, children, emptySet);
  if (expand(rows) === 0) return false;
  thin(Infinity, 0);
  return true;
}

export function expand(rows: i32): f64 {
  let child = otherPool;
  otherPool = children;
  children = child;
  const nodeBytes = setAt + setBytes;
  const spreads = spreadScoresAt(rows);
  let total: f64 = 0;
  let alive = 0;
  for (let move = moves, end = movesEnd; move < end; move += MOVE_BYTES, child += nodeBytes) {
    const parent = load<i32>(move);
    const sum = inline.always(makeChild(parent, load<i32>(move, 4), child));
    const isAlive = i32(sum >>> 48) === 2 * rows;
    const score = i32(sum & 0xffff) - load<i32>(spreads + 4 * i32((sum >>> 32) & 0xffff));
    // 2^(score/64), straight between whole powers, is a double's own bit pattern.
    const bits = (i64(score + 1023 * 64) << 46) & -i64(isAlive);
    const promise = load<f64>(parent) * reinterpret<f64>(bits);
    store<f64>(child, load<f64>(parent));
    store<f64>(child, promise, PROMISE);
    total += promise;
    alive += i32(isAlive);
  }
  childrenEnd = child;
  living = alive;
  return total;
}

/**
 * Writes a child's set and counts. Returns three sums over its lanes, in 16 bits each:
 * `| lanes with a square | squares | 0 | scores |`.
 */
function makeChild(parent: i32, attacked: i32, child: i32): i64 {
  const table = v128.load(countScores);
  const from = parent + setAt;
  const to = child + setAt;
  let scores = i16x8.splat(0);
  let squares = i8x16.splat(0);
  let lanes = i8x16.splat(0);
  let at = 0;
  let group = 0;
  do {
    const end = load<i32>(groupEnds + 4 * group);
    let count = i8x16.splat(0);
    do {
      const free = v128.andnot(v128.load(from + at), v128.load(attacked + at));
      v128.store(to + at, free);
      count = i8x16.add(count, i8x16.popcnt(free));
    } while ((at += 16) < end);
    v128.store(child + 16 * group, count, COUNTS);
    count = i8x16.min_u(count, i8x16.splat(MOST_COUNT));
    lanes = i8x16.add(lanes, i8x16.min_u(count, i8x16.splat(1)));
    squares = i8x16.add(squares, count);
    scores = i16x8.add(scores, i16x8.extadd_pairwise_i8x16_u(i8x16.swizzle(table, count)));
  } while (++group < groups);

  const low = i32x4.extadd_pairwise_i16x8_s(scores);
  const high = i32x4.add(
    inline.always(addQuads(squares)),
    i32x4.shl(inline.always(addQuads(lanes)), 16),
  );
  const halves = i32x4.add(
    i32x4.shuffle(low, high, 0, 4, 1, 5),
    i32x4.shuffle(low, high, 2, 6, 3, 7),
  );
  return i64x2.extract_lane(halves, 0) + i64x2.extract_lane(halves, 1);
}

function addQuads(bytes: v128): v128 {
  return i32x4.extadd_pairwise_i16x8_s(i16x8.extadd_pairwise_i8x16_u(bytes));
}

export function thin(rate: f64, offset: f64): f64 {
  const nodeBytes = setAt + setBytes;
  const rates = f64x2.splat(min(rate, f64.MAX_VALUE));
  let picks = 0;
  for (let child = children, end = childrenEnd; child < end; child += nodeBytes) {
    const odds = f64x2.mul(v128.load64_zero(child, PROMISE), rates);
    const chance = f64x2.extract_lane(f64x2.pmin(odds, f64x2.splat(1)), 0);
    store<f64>(child, load<f64>(child) / chance);
    store<i32>(kept + 4 * picks, child);
    offset += chance;
    picks = i32(offset);
  }
  let move = moves;
  for (let pick = 0; pick < picks; pick++) {
    move = inline.always(listMoves(load<i32>(kept + 4 * pick), move));
  }
  movesEnd = move;
  return offset - picks;
}

/** Lists a move for each square of the node's emptiest line. */
function listMoves(node: i32, move: i32): i32 {
  const lane = inline.always(emptiestLane(node + COUNTS));
  const end = load<i32>(groupEnds + 4 * (lane >> 4));
  let at = firstByteOf(lane);
  do {
    const attacks = attacksOfBit + 4 * 8 * at;
    let free = i32(load<u8>(node + setAt + at));
    const next = move + MOVE_BYTES * popcnt(free);
    // Three at a time, needed or not: the next moves overwrite the surplus.
    do {
      move = writeMove(move, node, load<i32>(attacks + 4 * ctz(free)));
      move = writeMove(move, node, load<i32>(attacks + 4 * ctz((free &= free - 1))));
      move = writeMove(move, node, load<i32>(attacks + 4 * ctz((free &= free - 1))));
    } while ((free &= free - 1) !== 0);
    move = next;
  } while ((at += 16) < end);
  return move;
}

function writeMove(move: i32, parent: i32, attacked: i32): i32 {
  store<i32>(move, parent);
  store<i32>(move, attacked, 4);
  return move + MOVE_BYTES;
}

/** The first lane of those with the fewest squares, taken ones aside. */
function emptiestLane(counts: i32): i32 {
  // Less 1, a taken lane's count wraps round to the largest. A key is a count over a lane's number.
  const allSet = i8x16.splat(-1);
  let lanes = i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
  let least = allSet;
  const end = counts + 16 * groups;
  do {
    const count = i8x16.add(v128.load(counts), allSet);
    const first = i8x16.shuffle(
      lanes,
      count,
      0,
      16,
      1,
      17,
      2,
      18,
      3,
      19,
      4,
      20,
      5,
      21,
      6,
      22,
      7,
      23,
    );
    const second = i8x16.shuffle(
      lanes,
      count,
      8,
      24,
      9,
      25,
      10,
      26,
      11,
      27,
      12,
      28,
      13,
      29,
      14,
      30,
      15,
      31,
    );
    least = i16x8.min_u(least, i16x8.min_u(first, second));
    lanes = i8x16.add(lanes, i8x16.splat(16));
  } while ((counts += 16) < end);
  least = i16x8.min_u(least, i32x4.shuffle(least, least, 2, 3, 0, 1));
  least = i16x8.min_u(least, i32x4.shuffle(least, least, 1, 0, 3, 2));
  least = i16x8.min_u(least, i32x4.shr_u(least, 16));
  return i8x16.extract_lane_u(least, 0);
}
