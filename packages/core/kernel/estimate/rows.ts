// Passes over a row's squares, four at a time. A square's weight is its four lines' factors
// multiplied. Only the chunks of four columns that still have a free one are visited.
import {
  allocate,
  blocked,
  blockedInRow,
  columnLine,
  factors,
  fallingLine,
  listFree,
  n,
  risingLine,
} from "./board";

/** Lists of byte offsets: of the free rows, and of the chunks with a free column. */
export let freeRows: i32 = 0;
export let freeRowsEnd: i32 = 0;
export let chunks: i32 = 0;
export let chunksEnd: i32 = 0;
/** A vector for each listed chunk: the weights of the row last weighed, without its own factor. */
export let weights: i32 = 0;

export function setUpRows(): void {
  freeRows = allocate(columnLine);
  chunks = allocate(columnLine);
  weights = allocate(columnLine);
}

export function listFreeLines(): void {
  freeRowsEnd = listFree(0, freeRows);
  const columns = factors + columnLine;
  let next = chunks;
  for (let at = 0, end = 4 * n; at < end; at += 16) {
    store<i32>(next, at);
    next += i32(v128.any_true(v128.load(columns + at))) << 2;
  }
  chunksEnd = next;
}

/** Fills `weights` for a row, and returns their sum. */
export function weighRow(row: i32): f32 {
  const columns = factors + columnLine;
  const falling = factors + fallingLine - row;
  const rising = factors + risingLine + row;
  let total = f32x4.splat(0);
  for (let next = chunks, end = chunksEnd, out = weights; next < end; next += 4, out += 16) {
    const at = load<i32>(next);
    const diagonals = f32x4.mul(v128.load(falling + at), v128.load(rising + at));
    const weight = f32x4.mul(v128.load(columns + at), diagonals);
    v128.store(out, weight);
    total = f32x4.add(total, weight);
  }
  return addLanes(blocked ? dropBlocked(row) : total);
}

function dropBlocked(row: i32): v128 {
  const bits = blockedInRow(row);
  let total = f32x4.splat(0);
  for (let next = chunks, out = weights; next < chunksEnd; next += 4, out += 16) {
    const at = load<i32>(next);
    const nibble = i32x4.splat(load<u8>(bits + (at >> 5)) >> u8((at >> 2) & 4));
    const open = i32x4.eq(v128.and(nibble, i32x4(1, 2, 4, 8)), i32x4.splat(0));
    const weight = v128.and(v128.load(out), open);
    v128.store(out, weight);
    total = f32x4.add(total, weight);
  }
  return total;
}

/** Adds the weights of the row last weighed to its squares' columns and diagonals in `totals`. */
export function spreadRow(row: i32, totals: i32): void {
  const factor = v128.load32_splat(factors + row);
  const columns = totals + columnLine;
  const falling = totals + fallingLine - row;
  const rising = totals + risingLine + row;
  for (let next = chunks, end = chunksEnd, from = weights; next < end; next += 4, from += 16) {
    const at = load<i32>(next);
    const weight = f32x4.mul(v128.load(from), factor);
    addTo(columns + at, weight);
    addTo(falling + at, weight);
    addTo(rising + at, weight);
  }
}

/** Multiplies each weight of the row last weighed by its three other lines' entries in `shares`. */
export function discountRow(row: i32, shares: i32): void {
  const columns = shares + columnLine;
  const falling = shares + fallingLine - row;
  const rising = shares + risingLine + row;
  for (let next = chunks, end = chunksEnd, out = weights; next < end; next += 4, out += 16) {
    const at = load<i32>(next);
    const diagonals = f32x4.mul(v128.load(falling + at), v128.load(rising + at));
    v128.store(out, f32x4.mul(f32x4.mul(v128.load(out), v128.load(columns + at)), diagonals));
  }
}

function addTo(address: i32, lanes: v128): void {
  v128.store(address, f32x4.add(v128.load(address), lanes));
}

function addLanes(lanes: v128): f32 {
  const pairs = f32x4.add(lanes, f32x4.shuffle(lanes, lanes, 2, 3, 0, 1));
  return f32x4.extract_lane(pairs, 0) + f32x4.extract_lane(pairs, 1);
}
