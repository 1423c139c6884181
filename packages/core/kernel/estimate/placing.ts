// Draws a queen for each row of the block. The plain twin is src/testing/twins/plain-placing.ts.
import {
  block,
  blocked,
  columnLine,
  DRIFTS,
  FACTORS,
  fallingLine,
  isBlocked,
  n,
  risingLine,
  SUMS,
} from "./board";
import {
  CHUNK_BYTES,
  CHUNK_LINE,
  chunks,
  chunksEnd,
  freeRows,
  freeRowsEnd,
  toFalling,
  toRising,
  weighRow,
} from "./rows";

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
  let chunk = chunks;
  for (let left = (chunksEnd - chunks) / CHUNK_BYTES; left > 1; left -= left >> 1) {
    const half = CHUNK_BYTES * (left >> 1);
    chunk += half & -i32(target >= load<f32>(chunk + half - CHUNK_BYTES + lane));
  }
  const before = chunk > chunks ? load<f32>(chunk - CHUNK_BYTES + lane) : 0;
  const odds = f64(load<f32>(chunk + lane)) - before;
  take(row, load<i32>(chunk, CHUNK_LINE) - columnLine + lane);
  return total / odds;
}

/**
 * Replaces the chunks' weights by running totals of the squares' odds, and takes the row out of SUMS.
 * Returns the address of the last totals.
 */
function accumulateOdds(row: i32, progress: f32): i32 {
  const factor = v128.load32_splat(row, FACTORS);
  const late = f32x4.splat(progress);
  const one = f32x4.splat(1);
  const own = f32x4.splat(OWN_SHARE);
  const least = f32x4.splat(LEAST_ODDS_IN_ALL / f32((freeRowsEnd - freeRows) >> 2));
  let running = f32x4.splat(0);
  const fallingStep = toFalling(row);
  const risingStep = toRising(row);
  for (let chunk = chunks, end = chunksEnd; chunk < end; chunk += CHUNK_BYTES) {
    const column = load<i32>(chunk, CHUNK_LINE);
    const weight = f32x4.mul(v128.load(chunk), factor);
    const sum = v128.load(column, SUMS);
    v128.store(column, f32x4.sub(sum, weight), SUMS);
    const kept = f32x4.sub(one, f32x4.mul(late, v128.load(column, DRIFTS)));
    const others = f32x4.sub(f32x4.pmax(sum, weight), f32x4.mul(own, weight));
    const columnOdds = f32x4.div(f32x4.mul(weight, f32x4.mul(kept, kept)), others);
    const falling = inline.always(diagonalOdds(column + fallingStep, weight, late, one));
    const rising = inline.always(diagonalOdds(column + risingStep, weight, late, one));
    const odds = f32x4.pmax(f32x4.mul(columnOdds, f32x4.mul(falling, rising)), least);
    running = f32x4.add(running, v128.and(odds, f32x4.gt(weight, f32x4.splat(0))));
    v128.store(chunk, running);
  }
  return chunksEnd - CHUNK_BYTES;
}

function diagonalOdds(line: i32, weight: v128, late: v128, one: v128): v128 {
  const others = f32x4.sub(v128.load(line, SUMS), weight);
  v128.store(line, others, SUMS);
  const kept = f32x4.sub(one, f32x4.mul(late, v128.load(line, DRIFTS)));
  const squared = f32x4.mul(kept, kept);
  const empty = f32x4.mul(v128.load(line, FACTORS), squared);
  return f32x4.div(squared, f32x4.add(empty, f32x4.abs(others)));
}

/** Takes a queen's four lines, and the squares that she attacks out of the other lines' sums. */
function take(row: i32, column: i32): void {
  const columnFactor = takeLine(columnLine + column);
  const fallingFactor = takeLine(fallingLine + column - row);
  const risingFactor = takeLine(risingLine + column + row);
  takeLine(row);
  const width = u32(4 * n);
  const columns = columnLine;
  const falling = fallingLine;
  const rising = risingLine;
  for (let next = freeRows, end = freeRowsEnd; next < end; next += 4) {
    const other = load<i32>(next);
    const factor = load<f32>(other, FACTORS);
    if (Square.isOpen(other, column)) {
      Square.release(factor * columnFactor, falling + column - other, rising + column + other);
    }
    const down = column + other - row;
    if (u32(down) < width && Square.isOpen(other, down)) {
      Square.release(factor * fallingFactor, columns + down, rising + down + other);
    }
    const up = column + row - other;
    if (u32(up) < width && Square.isOpen(other, up)) {
      Square.release(factor * risingFactor, columns + up, falling + up - other);
    }
  }
}

function takeLine(line: i32): f32 {
  const factor = load<f32>(line, FACTORS);
  store<f32>(line, 0, FACTORS);
  return factor;
}

class Square {
  @inline static isOpen(row: i32, column: i32): bool {
    return !blocked || !isBlocked(row, column);
  }

  @inline static release(factor: f32, first: i32, second: i32): void {
    const weight = factor * load<f32>(first, FACTORS) * load<f32>(second, FACTORS);
    store<f32>(first, load<f32>(first, SUMS) - weight, SUMS);
    store<f32>(second, load<f32>(second, SUMS) - weight, SUMS);
  }
}
