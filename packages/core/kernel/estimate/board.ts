// The board as both halves of the kernel see it: a factor for each line, 0 where the line is taken.
//
//   FACTORS (f32): | rows | columns | falling diagonals |  rising diagonals |
//                  0      s         2s       3s         4s                  6s    s = stride > n + 3
//   square (r, c):   r      s + c        3s + c - r          4s + r + c
//
// Along a row the last three rise with c, so one vector holds four squares. Rows, columns and lines
// are named by their byte offsets. Five arrays of this shape lie at fixed addresses, which cost no
// register, and all else is allocated after them:
//
//   | FACTORS | SUMS | DRIFTS | SURVIVAL | OUTSIDE | block | blocked bits | lists | endgame ... |

/** Room for n = 10,000. It is no multiple of 4,096, so that the arrays share no cache set. */
const PITCH = 240_448;
export const FACTORS = 1024;
export const SUMS = FACTORS + PITCH;
export const DRIFTS = SUMS + PITCH;
/** While a block is planned: a line's chance to outlast it, and the line's weight outside it. */
export const SURVIVAL = DRIFTS + PITCH;
export const OUTSIDE = SURVIVAL + PITCH;

export let n: i32 = 0;
/** The offsets of column 0, of the diagonals through square (0, 0), and of the end. */
export let columnLine: i32 = 0;
export let fallingLine: i32 = 0;
export let risingLine: i32 = 0;
export let lineBytes: i32 = 0;
/** The rows to fill in this stage, in turn. */
export let block: i32 = 0;
/** A bit a square for the board, and then for its transpose. 0 if no square is blocked. */
export let blocked: i32 = 0;

let blockedPitch: i32 = 0;
let isTransposed: i32 = 0;
let savedFrames: i32 = 0;
let allocated: i32 = OUTSIDE + PITCH;

/** Zeroed memory. Pages that are never touched cost nothing, so callers ask for their worst case. */
export function allocate(bytes: i32): i32 {
  const start = allocated;
  allocated = (start + bytes + 63) & ~63;
  if (memory.grow(((allocated + 0xffff) >> 16) - memory.size()) < 0) unreachable();
  return start;
}

export function setUpBoard(size: i32, stride: i32, hasBlocked: bool, slots: i32): void {
  n = size;
  columnLine = 4 * stride;
  fallingLine = 3 * columnLine;
  risingLine = 4 * columnLine;
  lineBytes = 6 * columnLine;
  block = allocate(columnLine);
  blockedPitch = (stride + 7) >> 3;
  if (hasBlocked) blocked = allocate(2 * n * blockedPitch);
  savedFrames = allocate(slots * 4 * lineBytes);
}

/** Keeps what a copy of the path needs: `| factors | sums | drifts | block | is transposed |`. */
export function save(slot: i32): void {
  const frame = savedFrames + slot * 4 * lineBytes;
  memory.copy(frame, FACTORS, lineBytes);
  memory.copy(frame + lineBytes, SUMS, lineBytes);
  memory.copy(frame + 2 * lineBytes, DRIFTS, lineBytes);
  memory.copy(frame + 3 * lineBytes, block, columnLine);
  store<i32>(frame + 3 * lineBytes + columnLine, isTransposed);
}

export function restoreFrame(slot: i32): void {
  const frame = savedFrames + slot * 4 * lineBytes;
  memory.copy(FACTORS, frame, lineBytes);
  memory.copy(SUMS, frame + lineBytes, lineBytes);
  memory.copy(DRIFTS, frame + 2 * lineBytes, lineBytes);
  memory.copy(block, frame + 3 * lineBytes, columnLine);
  isTransposed = load<i32>(frame + 3 * lineBytes + columnLine);
}

/** Here alone, as in `blockSquare`, the host counts in lines and not in bytes. */
export function setFactor(line: i32, factor: f32): void {
  store<f32>(4 * line, factor, FACTORS);
}

export function blockSquare(row: i32, column: i32): void {
  setBit(blocked + row * blockedPitch, column);
  setBit(blocked + (n + column) * blockedPitch, row);
}

export function setBit(bits: i32, index: i32): void {
  store<u8>(bits + (index >> 3), i32(load<u8>(bits + (index >> 3))) | (1 << (index & 7)));
}

export function blockedInRow(row: i32): i32 {
  return blocked + (isTransposed * n + (row >> 2)) * blockedPitch;
}

export function isBlocked(row: i32, column: i32): bool {
  return ((load<u8>(blockedInRow(row) + (column >> 5)) >> u8((column >> 2) & 7)) & 1) !== 0;
}

/** Mirrors the board in its main diagonal. Only the factors follow: the rest must be made again. */
export function transpose(): void {
  for (let at = 0; at < columnLine - 16; at += 16) {
    const rows = v128.load(at, FACTORS);
    v128.store(at, v128.load(columnLine + at, FACTORS), FACTORS);
    v128.store(columnLine + at, rows, FACTORS);
    const above = v128.load(fallingLine + 4 + at, FACTORS);
    const below = v128.load(fallingLine - 16 - at, FACTORS);
    v128.store(fallingLine + 4 + at, f32x4.shuffle(below, below, 3, 2, 1, 0), FACTORS);
    v128.store(fallingLine - 16 - at, f32x4.shuffle(above, above, 3, 2, 1, 0), FACTORS);
  }
  isTransposed ^= 1;
}

/** Lists the free rows, from line 0, or the free columns, from `columnLine`. Returns the end. */
export function listFree(first: i32, list: i32): i32 {
  for (let at = 0, end = 4 * n; at < end; at += 128) {
    let free = 0;
    for (let part = min(112, (end - at - 1) & ~15); part >= 0; part -= 16) {
      const factors = v128.load(first + at + part, FACTORS);
      free = (free << 4) | i32x4.bitmask(f32x4.gt(factors, f32x4.splat(0)));
    }
    for (; free !== 0; free &= free - 1, list += 4) store<i32>(list, at + 4 * ctz(free));
  }
  return list;
}

export function wipe(from: i32, bytes: i32): void {
  for (const end = from + bytes; from < end; from += 16) v128.store(from, i8x16.splat(0));
}
