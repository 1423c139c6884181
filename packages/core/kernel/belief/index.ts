// The inner loops of belief propagation. The host is src/solve/belief/beliefs.ts. The twin,
// src/testing/twins/plain-loops.ts, explains the arithmetic, and gives the same results to the last bit.
//
// A square's four messages are two vectors, │ row │ column │ and │ falling │ rising │, and so are
// the sums of its four lines. A sweep costs one division a square.

const LEAST_REST: f64 = 1e-6;
const MOST_MESSAGE: f64 = 1e6;

// The words of `tallies`.
const SQUARES_LEFT = 0;
const QUEENS_PLACED = 4;

// Where the host put each array of Beliefs.
let tallies: u32 = 0;
let lines: u32 = 0;
let messages: u32 = 0;
let odds: u32 = 0;
let sums: u32 = 0;
let counts: u32 = 0;
let queens: u32 = 0;

export function setUp(
  talliesAt: u32,
  linesAt: u32,
  messagesAt: u32,
  oddsAt: u32,
  sumsAt: u32,
  countsAt: u32,
  queensAt: u32,
): void {
  tallies = talliesAt;
  lines = linesAt;
  messages = messagesAt;
  odds = oddsAt;
  sums = sumsAt;
  counts = countsAt;
  queens = queensAt;
}

export function sweep(): void {
  const leastRest = f64x2.splat(LEAST_REST);
  const mostMessage = f64x2.splat(MOST_MESSAGE);
  const firstSum = sums;
  const end = lines + load<u32>(tallies, SQUARES_LEFT) * 16;
  for (
    let at = lines, message = messages, odd = odds;
    at < end;
    at += 16, message += 32, odd += 8
  ) {
    const row = firstSum + load<u32>(at) * 8;
    const column = firstSum + load<u32>(at, 4) * 8;
    const falling = firstSum + load<u32>(at, 8) * 8;
    const rising = firstSum + load<u32>(at, 12) * 8;
    const straight = f64x2.pmax(f64x2.sub(loadPair(row, column), v128.load(message)), leastRest);
    const slanted = f64x2.pmax(
      f64x2.sub(loadPair(falling, rising), v128.load(message, 16)),
      leastRest,
    );
    const halves = f64x2.mul(straight, slanted);
    const own = f64x2.div(f64x2.splat(1), f64x2.mul(halves, f64x2.shuffle(halves, halves, 1, 0)));
    const toStraight = f64x2.pmin(f64x2.mul(own, straight), mostMessage);
    const toSlanted = f64x2.pmin(f64x2.mul(own, slanted), mostMessage);
    v128.store(message, toStraight);
    v128.store(message, toSlanted, 16);
    v128.store64_lane(odd, own, 0);
    storePair(row, column, f64x2.add(straight, toStraight));
    storePair(falling, rising, f64x2.add(slanted, toSlanted));
  }
}

function loadPair(first: u32, second: u32): v128 {
  return v128.load64_lane(second, v128.load64_zero(first), 1);
}

function storePair(first: u32, second: u32, pair: v128): void {
  v128.store64_lane(first, pair, 0);
  v128.store64_lane(second, pair, 1);
}

export function propagate(): bool {
  for (let isSettled = false; !isSettled;) {
    isSettled = true;
    const total = load<u32>(tallies, SQUARES_LEFT);
    let kept: u32 = 0;
    for (let square: u32 = 0; square < total; square++) {
      const at = lines + square * 16;
      const inRow = inline.always(countOf(load<u32>(at)));
      const inColumn = inline.always(countOf(load<u32>(at, 4)));
      const slanted =
        inline.always(countOf(load<u32>(at, 8))) | inline.always(countOf(load<u32>(at, 12)));
      if ((inRow | inColumn | slanted) < 0) {
        if (inRow === 1 || inColumn === 1) return false;
        if (inRow === 2 || inColumn === 2) isSettled = false;
        inline.always(drop(square));
      } else if (inRow === 1 || inColumn === 1) {
        place(square);
        isSettled = false;
      } else {
        inline.always(move(square, kept++));
      }
    }
    store<u32>(tallies, kept, SQUARES_LEFT);
  }
  return true;
}

export function place(square: u32): void {
  const at = lines + square * 16;
  const placed = load<u32>(tallies, QUEENS_PLACED);
  store<u64>(queens + placed * 8, load<u64>(at));
  store<u32>(tallies, placed + 1, QUEENS_PLACED);
  for (let kind: u32 = 0; kind < 4; kind++) store<i32>(counts + load<u32>(at + kind * 4) * 4, -1);
}

function countOf(line: u32): i32 {
  return load<i32>(counts + line * 4);
}

function drop(square: u32): void {
  for (let kind: u32 = 0; kind < 4; kind++) {
    const line = load<u32>(lines + square * 16 + kind * 4);
    store<i32>(counts + line * 4, load<i32>(counts + line * 4) - 1);
    const message = load<f64>(messages + square * 32 + kind * 8);
    store<f64>(sums + line * 8, load<f64>(sums + line * 8) - message);
  }
}

function move(from: u32, to: u32): void {
  v128.store(lines + to * 16, v128.load(lines + from * 16));
  v128.store(messages + to * 32, v128.load(messages + from * 32));
  v128.store(messages + to * 32, v128.load(messages + from * 32, 16), 16);
}
