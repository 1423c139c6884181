// The board as both halves of the kernel see it: a factor for each line, 0 where the line is taken.
//
//   factors (f32): | rows | columns | falling diagonals |  rising diagonals |
//                  0      s         2s       3s         4s                  6s    s = stride > n + 3
//   square (r, c):   r      s + c        3s + c - r          4s + r + c
//
// Along a row the last three rise with c, so one vector holds four squares. Arrays of the same shape
// hold other facts about lines, and a line is named by its byte offset in them.
//
//   blocked (bits): n rows of `blockedPitch` bytes, then the same for the transposed board

export let n: i32 = 0;
/** The byte offsets of column 0, and of the diagonals through square (0, 0). */
export let columnLine: i32 = 0;
export let fallingLine: i32 = 0;
export let risingLine: i32 = 0;
/** The size of an array with a float for each line. */
export let lineBytes: i32 = 0;

/** What a copy of a path must keep: `| factors | sums | drifts | block | is transposed |`. */
export let frame: i32 = 0;
export let frameBytes: i32 = 0;
export let factors: i32 = 0;
export let sums: i32 = 0;
export let drifts: i32 = 0;
export let block: i32 = 0;
let transposedAt: i32 = 0;

/** 0 on a board without blocked squares. */
export let blocked: i32 = 0;
let blockedPitch: i32 = 0;

export function allocate(bytes: i32): i32 {
  return i32(heap.alloc(bytes));
}

export function setUpBoard(size: i32, stride: i32, hasBlocked: bool): void {
  n = size;
  columnLine = 4 * stride;
  fallingLine = 3 * columnLine;
  risingLine = 4 * columnLine;
  lineBytes = 6 * columnLine;
  frameBytes = 3 * lineBytes + columnLine + 16;
  factors = frame = allocate(frameBytes);
  sums = factors + lineBytes;
  drifts = sums + lineBytes;
  block = drifts + lineBytes;
  transposedAt = block + columnLine;
  blockedPitch = (stride + 7) >> 3;
  if (hasBlocked) blocked = allocate(2 * n * blockedPitch);
}

export function setFactor(line: i32, factor: f32): void {
  store<f32>(factors + 4 * line, factor);
}

export function blockSquare(row: i32, column: i32): void {
  setBit(blocked + row * blockedPitch, column);
  setBit(blocked + (n + column) * blockedPitch, row);
}

function setBit(bits: i32, index: i32): void {
  store<u8>(bits + (index >> 3), i32(load<u8>(bits + (index >> 3))) | (1 << (index & 7)));
}

/** The bits of a row's blocked squares. Rows and columns are given as four times their number. */
export function blockedInRow(row: i32): i32 {
  return blocked + (load<i32>(transposedAt) * n + (row >> 2)) * blockedPitch;
}

export function isBlocked(row: i32, column: i32): bool {
  return ((load<u8>(blockedInRow(row) + (column >> 5)) >> u8((column >> 2) & 7)) & 1) !== 0;
}

/** Mirrors the board in its main diagonal. Only the factors follow: the rest must be made again. */
export function transpose(): void {
  const rows = factors;
  const columns = factors + columnLine;
  const middle = factors + fallingLine;
  for (let at = 0; at < columnLine - 16; at += 16) {
    const row = v128.load(rows + at);
    v128.store(rows + at, v128.load(columns + at));
    v128.store(columns + at, row);
    const above = v128.load(middle + 4 + at);
    const below = v128.load(middle - 16 - at);
    v128.store(middle + 4 + at, reverse(below));
    v128.store(middle - 16 - at, reverse(above));
  }
  store<i32>(transposedAt, load<i32>(transposedAt) ^ 1);
}

function reverse(lanes: v128): v128 {
  return f32x4.shuffle(lanes, lanes, 3, 2, 1, 0);
}

/** Lists the offsets of the factors above 0 from `first` on, and returns the list's end. */
export function listFree(first: i32, list: i32): i32 {
  const end = 4 * n;
  for (let at = 0; at < end; at += 16) {
    let free = i32x4.bitmask(f32x4.gt(v128.load(factors + first + at), f32x4.splat(0)));
    for (; free !== 0; free &= free - 1, list += 4) store<i32>(list, at + 4 * ctz(free));
  }
  return list;
}
