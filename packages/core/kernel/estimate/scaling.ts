// Keeps each square's weight near the chance that a solution has a queen there.
// The plain twin, with the reasons for each formula, is src/testing/twins/plain-scaling.ts.
import {
  DRIFTS,
  FACTORS,
  OUTSIDE,
  SUMS,
  SURVIVAL,
  allocate,
  block,
  columnLine,
  lineBytes,
  risingLine,
  transpose,
  wipe,
} from "./board";
import {
  freeRows,
  freeRowsEnd,
  listFreeLines,
  spreadOutsideRow,
  spreadRow,
  weighRow,
} from "./rows";

const LEAST_FACTOR: f32 = 1e-8;
const MOST_FACTOR: f32 = 1e8;
const LEAST_DIAGONAL: f32 = 1e-4;
const LEAST_SUM: f32 = 1e-3;
const LEAST_SURVIVAL: f32 = 0.05;

/** The largest row factors, in falling order. */
let largest: i32 = 0;
let outsideRows: i32 = 0;

export function setUpScaling(): void {
  largest = allocate(columnLine);
  outsideRows = allocate(columnLine);
}

/** Weighs a row and scales it to sum 1. False if it has no free square. */
function scaleRow(row: i32): bool {
  const total = weighRow(row);
  const factor = f32x4.pmax(f32x4.splat(1 / total), f32x4.splat(LEAST_FACTOR));
  v128.store32_lane(row, f32x4.pmin(factor, f32x4.splat(MOST_FACTOR)), 0, FACTORS);
  return total > 0;
}

export function sweep(scalesRising: bool): bool {
  listFreeLines();
  wipe(SUMS + columnLine, lineBytes - columnLine);
  wipe(DRIFTS + columnLine, lineBytes - columnLine);
  for (let next = freeRows; next < freeRowsEnd; next += 4) {
    const row = load<i32>(next);
    if (!scaleRow(row)) return false;
    spreadRow(row);
  }
  scaleColumns();
  if (scalesRising) scaleDiagonals(risingLine, lineBytes);
  else scaleDiagonals(2 * columnLine, risingLine);
  return true;
}

export function turn(): bool {
  scaleColumns();
  scaleDiagonals(2 * columnLine, lineBytes);
  listFreeLines();
  for (let next = freeRows; next < freeRowsEnd; next += 4) {
    if (!scaleRow(load<i32>(next))) return false;
  }
  transpose();
  return true;
}

function keptSquared(line: i32): v128 {
  const kept = f32x4.sub(f32x4.splat(1), v128.load(line, DRIFTS));
  return f32x4.mul(kept, kept);
}

/** Stores factors, raised to `least`, except that those of taken lines stay 0. */
function storeFactors(line: i32, scaled: v128, least: v128): void {
  const isFree = f32x4.gt(v128.load(line, FACTORS), f32x4.splat(0));
  v128.store(line, v128.and(f32x4.pmax(scaled, least), isFree), FACTORS);
}

function scaleColumns(): void {
  const leastSum = f32x4.splat(LEAST_SUM);
  const least = f32x4.splat(LEAST_FACTOR);
  const most = f32x4.splat(MOST_FACTOR);
  for (let line = columnLine, end = 2 * columnLine; line < end; line += 16) {
    const sum = f32x4.pmax(v128.load(line, SUMS), leastSum);
    const scaled = f32x4.div(f32x4.mul(v128.load(line, FACTORS), keptSquared(line)), sum);
    storeFactors(line, f32x4.pmin(scaled, most), least);
  }
}

function scaleDiagonals(line: i32, end: i32): void {
  const least = f32x4.splat(LEAST_DIAGONAL);
  for (; line < end; line += 16) {
    const empty = f32x4.mul(v128.load(line, FACTORS), keptSquared(line));
    storeFactors(line, f32x4.div(empty, f32x4.add(empty, f32x4.abs(v128.load(line, SUMS)))), least);
  }
}

export function planBlock(size: i32, step: i32): bool {
  listFreeLines();
  const usualDrift = f32(size) / f32((freeRowsEnd - freeRows) >> 2);
  const outsideEnd = chooseBlock(size, step);
  wipe(SUMS + columnLine, lineBytes - columnLine);
  for (let turn = 0; turn < size; turn++) {
    const row = load<i32>(block + 4 * turn);
    if (!scaleRow(row)) return false;
    spreadRow(row);
  }
  findSurvival();
  for (let next = outsideRows; next < outsideEnd; next += 4) {
    const row = load<i32>(next);
    if (!scaleRow(row)) return false;
    spreadOutsideRow(row);
  }
  findDrifts(usualDrift);
  return true;
}

/** Lists the rows of largest factor in `block`, and returns the end of the rest in `outsideRows`. */
function chooseBlock(size: i32, step: i32): i32 {
  const last = largest + 4 * (size - 1);
  wipe(largest, 4 * size);
  for (let next = freeRows; next < freeRowsEnd; next += 4) {
    const factor = load<f32>(load<i32>(next), FACTORS);
    if (factor <= load<f32>(last)) continue;
    let at = last;
    for (; at > largest && load<f32>(at - 4) < factor; at -= 4) store<f32>(at, load<f32>(at - 4));
    store<f32>(at, factor);
  }
  const cut = load<f32>(last);
  let ties = 1;
  while (ties < size && load<f32>(last - 4 * ties) === cut) ties++;
  let turn = 0;
  let rest = outsideRows;
  for (let next = freeRows; next < freeRowsEnd; next += 4) {
    const row = load<i32>(next);
    const factor = load<f32>(row, FACTORS);
    if (factor > cut || (factor === cut && ties-- > 0)) {
      store<i32>(block + 4 * turn, row);
      turn = (turn + step) % size;
    } else {
      store<i32>(rest, row);
      rest += 4;
    }
  }
  return rest;
}

function findSurvival(): void {
  const one = f32x4.splat(1);
  const least = f32x4.splat(LEAST_SURVIVAL);
  for (let line = columnLine, end = lineBytes; line < end; line += 16) {
    v128.store(line, f32x4.pmax(f32x4.sub(one, v128.load(line, SUMS)), least), SURVIVAL);
    v128.store(line, f32x4.splat(0), OUTSIDE);
    v128.store(line, f32x4.splat(0), DRIFTS);
  }
}

function findDrifts(usualDrift: f32): void {
  const one = f32x4.splat(1);
  const slight = f32x4.splat(1e-9);
  const usual = f32x4.splat(usualDrift);
  for (let line = columnLine, end = lineBytes; line < end; line += 16) {
    const weight = v128.load(line, OUTSIDE);
    const kept = f32x4.div(v128.load(line, DRIFTS), f32x4.mul(v128.load(line, SURVIVAL), weight));
    const drift = f32x4.sub(one, f32x4.sqrt(kept));
    v128.store(line, v128.bitselect(drift, usual, f32x4.gt(weight, slight)), DRIFTS);
    v128.store(line, f32x4.add(v128.load(line, SUMS), weight), SUMS);
  }
}
