// A depth-first search with its stack in memory, so that it can pause. See tables.ts for the layout.
import {
  BRANCH_BYTES,
  LANES,
  costs,
  counts,
  finishTables,
  forcedQueue,
  frameBytes,
  frames,
  groupEnds,
  groups,
  lineAt,
  lineCount,
  maskOf,
  positionBytes,
  squareAt,
  squareOfBit,
} from "./tables";

const PAUSED = 0;
const FOUND = 1;
const EXHAUSTED = 2;

const NO_LINE: u32 = 0xffff;
const SOME_LINE_IS_EMPTY: u32 = 0;
const FAILURES_BETWEEN_COSTS: f32 = 128;
const FADE: f32 = 0.85;
const USUAL_COST: f32 = 48;
/** Keeps the cost of a line that never fails within a byte. */
const LEAST_SHARE: f32 = 0.04;

@unmanaged
export class Branch {
  line: u32;
  choices: u32;
  tried: u32;
  /** The square tried last. */
  square: u32;
}

/** The frame of the newest branch. Frame 0 holds the root, as a branch with one choice. */
export let top: u32 = 0;
let failuresUntilCosts = 0;
export let steps: f64 = 0;
export let found: f64 = 0;

export function start(): void {
  finishTables();
  updateCosts();
  top = frames;
  steps = 0;
  found = 0;
  const root = changetype<Branch>(top);
  root.line = NO_LINE;
  root.choices = 1;
}

/** Takes up to `budget` more branches. */
export function advance(budget: i32, stopAtCompletion: bool): i32 {
  for (; budget > 0; budget--) {
    let branch = changetype<Branch>(top);
    while (branch.tried === branch.choices) {
      if (top === frames) return EXHAUSTED;
      top -= frameBytes;
      branch = changetype<Branch>(top);
    }
    branch.tried++;
    steps++;
    const child = top + frameBytes;
    if (top === frames) memory.copy(child, top, frameBytes);
    else branch.square = placeNextChoice(top + BRANCH_BYTES, child + BRANCH_BYTES, branch.line);
    if (!placeForcedQueens(child + BRANCH_BYTES)) continue;

    const line = chooseLine();
    if (line === NO_LINE) {
      found++;
      if (stopAtCompletion) return FOUND;
      continue;
    }
    top = child;
    branch = changetype<Branch>(child);
    branch.line = line;
    branch.choices = load<u8>(counts + line);
    branch.tried = 0;
  }
  return PAUSED;
}

/** The square that a line has in the completion at which `advance` stopped. */
export function squareInLine(line: u32): u32 {
  return squareOf(firstBit(top + frameBytes + BRANCH_BYTES, line));
}

/** Makes the child by the first square left in the line, and strikes that square from the parent. */
function placeNextChoice(parent: u32, child: u32, line: u32): u32 {
  const bit = firstBit(parent, line);
  const square = squareOf(bit);
  for (let at = positionBytes; at < frameBytes - BRANCH_BYTES; at += LANES) {
    v128.store(child + at, v128.load(parent + at));
  }
  place(parent, child, square);
  const byte = parent + bit / 8;
  store<u8>(byte, load<u8>(byte) & (load<u8>(byte) - 1));
  return square;
}

/**
 * Fills the lines that have one square left until there are none, and tells whether every line
 * still has a square. They are filled in waves, which saves counting after each queen.
 */
function placeForcedQueens(position: u32): bool {
  while (true) {
    const queueEnd = countSquares(position);
    if (queueEnd === SOME_LINE_IS_EMPTY) return noteFailure(firstEmptyLine());
    if (queueEnd === forcedQueue) return true;
    let next = forcedQueue;
    do {
      const entry = load<u32>(next);
      const rest = entry & (entry - 1);
      store<u32>(next, rest);
      next += u32((rest & 0xffff) === 0) * 4;
      const line = (entry >> 16) * LANES + ctz(entry);
      const bit = inline.always(firstBit(position, line));
      if (bit < 0) return noteFailure(line);
      inline.always(place(position, position, squareOf(bit)));
    } while (next < queueEnd);
  }
}

/**
 * Fills `counts` and `forcedQueue`, and returns the queue's end. The queue is written and read by
 * arithmetic on comparisons, since branches there would often be mispredicted.
 */
function countSquares(position: u32): u32 {
  const settled = position + positionBytes;
  let plane = position;
  let queueEnd = forcedQueue;
  let least = i8x16.splat(1);
  for (let group: u32 = 0, total = groups, firstCount = counts; group < total; group++) {
    const end = position + load<u32>(groupEnds + group * 4);
    let count = i8x16.popcnt(v128.load(plane));
    for (plane += LANES; plane < end; plane += LANES) {
      count = i8x16.add(count, i8x16.popcnt(v128.load(plane)));
    }
    v128.store(firstCount + group * LANES, count);
    least = i8x16.min_u(least, count);
    const single = i8x16.bitmask(i8x16.eq(count, i8x16.splat(1)));
    const forced = single & ~i32(load<u16>(settled + group * 2));
    store<u32>(queueEnd, (group << 16) | forced);
    queueEnd += u32(forced !== 0) * 4;
  }
  return i8x16.all_true(least) ? queueEnd : SOME_LINE_IS_EMPTY;
}

function firstEmptyLine(): u32 {
  let first: u32 = 0;
  let empty = 0;
  for (; empty === 0; first += LANES) {
    empty = i8x16.bitmask(i8x16.eq(v128.load(counts + first), i8x16.splat(0)));
  }
  return first - LANES + ctz(empty);
}

function place(from: u32, to: u32, index: u32): void {
  const bytes = positionBytes;
  const mask = inline.always(maskOf(index));
  for (let at: u32 = 0; at < bytes; at += LANES) {
    v128.store(to + at, v128.andnot(v128.load(from + at), v128.load(mask + at)));
  }
  const square = squareAt(index);
  settle(to + bytes, square.row);
  settle(to + bytes, square.column);
}

function settle(settled: u32, line: u32): void {
  const word = settled + (line / LANES) * 2;
  store<u16>(word, (<u32>load<u16>(word)) | (1 << (line % LANES)));
}

/** The unfilled line with the least product of free squares and cost. */
function chooseLine(): u32 {
  let least = i16x8.splat(-1);
  let leastLines = i16x8.splat(-1);
  let lines = i16x8(0, 1, 2, 3, 4, 5, 6, 7);
  for (let at: u32 = 0; at < groups * LANES; at += 8) {
    const count = v128.load8x8_u(counts + at);
    const isFilled = i16x8.eq(count, i16x8.splat(1));
    const score = v128.or(i16x8.mul(count, v128.load8x8_u(costs + at)), isFilled);
    const lower = i16x8.min_u(score, least);
    leastLines = v128.bitselect(leastLines, lines, i16x8.eq(lower, least));
    least = lower;
    lines = i16x8.add(lines, i16x8.splat(8));
  }
  // Each score goes above its line in 32 bits, so that the least of all brings its line along.
  let best = i32x4.min_u(
    i16x8.shuffle(leastLines, least, 0, 8, 1, 9, 2, 10, 3, 11),
    i16x8.shuffle(leastLines, least, 4, 12, 5, 13, 6, 14, 7, 15),
  );
  best = i32x4.min_u(best, i32x4.shuffle(best, best, 2, 3, 0, 1));
  best = i32x4.min_u(best, i32x4.shuffle(best, best, 1, 0, 3, 2));
  return i16x8.extract_lane_u(best, 0);
}

/** The place in a position of the line's first free square, or -1. */
function firstBit(position: u32, line: u32): i32 {
  const end = load<u32>(groupEnds + (line / LANES) * 4);
  for (let at = lineAt(line).start; at < end; at += LANES) {
    const bits = <u32>load<u8>(position + at);
    if (bits !== 0) return at * 8 + ctz(bits);
  }
  return -1;
}

export function squareOf(bit: i32): u32 {
  return load<u16>(squareOfBit + bit * 2);
}

function noteFailure(line: u32): bool {
  lineAt(line).failures += 1;
  if (--failuresUntilCosts === 0) updateCosts();
  return false;
}

/** A cost is 1 ÷ √failures, scaled to a byte. Old failures fade as the search moves on. */
function updateCosts(): void {
  const usual = FAILURES_BETWEEN_COSTS / (1 - FADE) / <f32>lineCount;
  for (let index: u32 = 0; index < lineCount; index++) {
    const line = lineAt(index);
    const cost = USUAL_COST * sqrt<f32>(usual / (line.failures + LEAST_SHARE * usual));
    store<u8>(costs + index, <u8>cost + 1);
    line.failures *= FADE;
  }
  failuresUntilCosts = <i32>FAILURES_BETWEEN_COSTS;
}
