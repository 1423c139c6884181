// Passes over a row's squares, four at a time. A square's weight is its four lines' factors
// multiplied. Only the chunks of four columns that still have a free one are visited.
import {
  DRIFTS,
  FACTORS,
  OUTSIDE,
  SUMS,
  SURVIVAL,
  allocate,
  blocked,
  blockedInRow,
  columnLine,
  fallingLine,
  listFree,
  n,
  risingLine,
} from "./board";

//   chunk: | weights of the row last weighed, without its own factor | first column's line i32 | pad |
export const CHUNK_BYTES = 32;
export const CHUNK_LINE = 16;

export let freeRows: i32 = 0;
export let freeRowsEnd: i32 = 0;
export let chunks: i32 = 0;
export let chunksEnd: i32 = 0;

export function setUpRows(): void {
  freeRows = allocate(columnLine);
  chunks = allocate(2 * columnLine);
}

export function listFreeLines(): void {
  freeRowsEnd = listFree(0, freeRows);
  let chunk = chunks;
  for (let line = columnLine, end = line + 4 * n; line < end; line += 16) {
    store<i32>(chunk, line, CHUNK_LINE);
    chunk += CHUNK_BYTES * i32(v128.any_true(v128.load(line, FACTORS)));
  }
  chunksEnd = chunk;
}

/** What to add to a column's line to get a diagonal's, in this row. */
export function toFalling(row: i32): i32 {
  return fallingLine - columnLine - row;
}

export function toRising(row: i32): i32 {
  return risingLine - columnLine + row;
}

/** Fills the chunks with a row's weights, and returns their sum. */
export function weighRow(row: i32): f32 {
  const falling = toFalling(row);
  const rising = toRising(row);
  let total = f32x4.splat(0);
  for (let chunk = chunks, end = chunksEnd; chunk < end; chunk += CHUNK_BYTES) {
    const line = load<i32>(chunk, CHUNK_LINE);
    const both = f32x4.mul(v128.load(line + falling, FACTORS), v128.load(line + rising, FACTORS));
    const weight = f32x4.mul(v128.load(line, FACTORS), both);
    v128.store(chunk, weight);
    total = f32x4.add(total, weight);
  }
  if (blocked) total = dropBlocked(row);
  const pairs = f32x4.add(total, f32x4.shuffle(total, total, 2, 3, 0, 1));
  return f32x4.extract_lane(pairs, 0) + f32x4.extract_lane(pairs, 1);
}

function dropBlocked(row: i32): v128 {
  const bits = blockedInRow(row);
  let total = f32x4.splat(0);
  for (let chunk = chunks; chunk < chunksEnd; chunk += CHUNK_BYTES) {
    const column = load<i32>(chunk, CHUNK_LINE) - columnLine;
    const nibble = i32x4.splat(load<u8>(bits + (column >> 5)) >> u8((column >> 2) & 4));
    const open = i32x4.eq(v128.and(nibble, i32x4(1, 2, 4, 8)), i32x4.splat(0));
    const weight = v128.and(v128.load(chunk), open);
    v128.store(chunk, weight);
    total = f32x4.add(total, weight);
  }
  return total;
}

/** Adds the weights of the row last weighed to SUMS. */
export function spreadRow(row: i32): void {
  const factor = v128.load32_splat(row, FACTORS);
  const falling = toFalling(row);
  const rising = toRising(row);
  for (let chunk = chunks, end = chunksEnd; chunk < end; chunk += CHUNK_BYTES) {
    const line = load<i32>(chunk, CHUNK_LINE);
    const weight = f32x4.mul(v128.load(chunk), factor);
    v128.store(line, f32x4.add(v128.load(line, SUMS), weight), SUMS);
    v128.store(line + falling, f32x4.add(v128.load(line + falling, SUMS), weight), SUMS);
    v128.store(line + rising, f32x4.add(v128.load(line + rising, SUMS), weight), SUMS);
  }
}

/** Adds the weights of the row last weighed to OUTSIDE, and what outlasts the block to DRIFTS. */
export function spreadOutsideRow(row: i32): void {
  const factor = v128.load32_splat(row, FACTORS);
  const falling = toFalling(row);
  const rising = toRising(row);
  for (let chunk = chunks, end = chunksEnd; chunk < end; chunk += CHUNK_BYTES) {
    const line = load<i32>(chunk, CHUNK_LINE);
    const weight = f32x4.mul(v128.load(chunk), factor);
    const both = f32x4.mul(v128.load(line + falling, SURVIVAL), v128.load(line + rising, SURVIVAL));
    const kept = f32x4.mul(f32x4.mul(weight, v128.load(line, SURVIVAL)), both);
    v128.store(line, f32x4.add(v128.load(line, OUTSIDE), weight), OUTSIDE);
    v128.store(line + falling, f32x4.add(v128.load(line + falling, OUTSIDE), weight), OUTSIDE);
    v128.store(line + rising, f32x4.add(v128.load(line + rising, OUTSIDE), weight), OUTSIDE);
    v128.store(line, f32x4.add(v128.load(line, DRIFTS), kept), DRIFTS);
    v128.store(line + falling, f32x4.add(v128.load(line + falling, DRIFTS), kept), DRIFTS);
    v128.store(line + rising, f32x4.add(v128.load(line + rising, DRIFTS), kept), DRIFTS);
  }
}
