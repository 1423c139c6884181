// Draws a queen for each row of the block. The plain twin is src/estimate/guided/plain-placing.ts.
import {
  block,
  blocked,
  columnLine,
  drifts,
  factors,
  fallingLine,
  isBlocked,
  n,
  risingLine,
  sums,
} from "./board";
import { chunks, chunksEnd, freeRows, freeRowsEnd, weighRow, weights } from "./rows";

const OWN_SHARE: f32 = 0.9;
const LEAST_ODDS_IN_ALL: f32 = 1e-3;

/** Places the block's queen of this turn, and returns 1 over its probability: 0 at a dead end. */
export function placeQueen(turn: i32, size: i32, fraction: f64): f64 {
  const row = load<i32>(block + 4 * turn);
  if (weighRow(row) === 0) return 0;
  const totals = accumulateOdds(row, (f32(turn) + 0.5) / f32(size));
  let total: f64 = 0;
  for (let lane = 0; lane < 16; lane += 4) total += load<f32>(totals + lane);

  // Each lane holds running totals of its own: find the lane, and then the chunk.
  let target = fraction * total;
  let lane = 0;
  for (; lane < 12 && target >= load<f32>(totals + lane); lane += 4) {
    target -= load<f32>(totals + lane);
  }
  let chunk = 0;
  for (let left = (chunksEnd - chunks) >> 2; left > 1; left -= left >> 1) {
    const half = left >> 1;
    chunk += half & -i32(target >= load<f32>(weights + 16 * (chunk + half - 1) + lane));
  }
  const chosen = weights + 16 * chunk + lane;
  const odds = f64(load<f32>(chosen)) - (chunk > 0 ? load<f32>(chosen - 16) : 0);
  take(row, load<i32>(chunks + 4 * chunk) + lane);
  return total / odds;
}

/**
 * Replaces `weights` by running totals of the squares' odds, and takes the row out of `sums`.
 * Returns the address of the last totals.
 */
function accumulateOdds(row: i32, progress: f32): i32 {
  const factor = v128.load32_splat(factors + row);
  const late = f32x4.splat(progress);
  const one = f32x4.splat(1);
  const own = f32x4.splat(OWN_SHARE);
  const least = f32x4.splat(LEAST_ODDS_IN_ALL / f32((freeRowsEnd - freeRows) >> 2));
  let running = f32x4.splat(0);
  let out = weights;
  for (let next = chunks; next < chunksEnd; next += 4, out += 16) {
    const at = load<i32>(next);
    const weight = f32x4.mul(v128.load(out), factor);
    const column = columnLine + at;
    const sum = v128.load(sums + column);
    v128.store(sums + column, f32x4.sub(sum, weight));
    const kept = f32x4.sub(one, f32x4.mul(late, v128.load(drifts + column)));
    const others = f32x4.sub(f32x4.pmax(sum, weight), f32x4.mul(own, weight));
    const columnOdds = f32x4.div(f32x4.mul(weight, f32x4.mul(kept, kept)), others);
    const falling = inline.always(diagonalOdds(fallingLine - row + at, weight, late, one));
    const rising = inline.always(diagonalOdds(risingLine + row + at, weight, late, one));
    const odds = f32x4.pmax(f32x4.mul(columnOdds, f32x4.mul(falling, rising)), least);
    running = f32x4.add(running, v128.and(odds, f32x4.gt(weight, f32x4.splat(0))));
    v128.store(out, running);
  }
  return out - 16;
}

function diagonalOdds(line: i32, weight: v128, late: v128, one: v128): v128 {
  const others = f32x4.sub(v128.load(sums + line), weight);
  v128.store(sums + line, others);
  const kept = f32x4.sub(one, f32x4.mul(late, v128.load(drifts + line)));
  const squared = f32x4.mul(kept, kept);
  const empty = f32x4.mul(v128.load(factors + line), squared);
  return f32x4.div(squared, f32x4.add(empty, f32x4.abs(others)));
}

/** Takes a queen's four lines, and the squares that she attacks out of the other lines' sums. */
function take(row: i32, column: i32): void {
  const columnFactor = takeLine(columnLine + column);
  const fallingFactor = takeLine(fallingLine + column - row);
  const risingFactor = takeLine(risingLine + column + row);
  takeLine(row);
  const end = u32(4 * n);
  for (let next = freeRows; next < freeRowsEnd; next += 4) {
    const other = load<i32>(next);
    const factor = load<f32>(factors + other);
    if (isOpen(other, column)) {
      release(factor * columnFactor, fallingLine + column - other, risingLine + column + other);
    }
    const down = column + other - row;
    if (u32(down) < end && isOpen(other, down)) {
      release(factor * fallingFactor, columnLine + down, risingLine + down + other);
    }
    const up = column + row - other;
    if (u32(up) < end && isOpen(other, up)) {
      release(factor * risingFactor, columnLine + up, fallingLine + up - other);
    }
  }
}

function takeLine(line: i32): f32 {
  const factor = load<f32>(factors + line);
  store<f32>(factors + line, 0);
  return factor;
}

function isOpen(row: i32, column: i32): bool {
  return !blocked || !isBlocked(row, column);
}

function release(factor: f32, first: i32, second: i32): void {
  const weight = factor * load<f32>(factors + first) * load<f32>(factors + second);
  store<f32>(sums + first, load<f32>(sums + first) - weight);
  store<f32>(sums + second, load<f32>(sums + second) - weight);
}
