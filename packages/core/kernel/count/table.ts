// Where the two colours meet. One colour's placements are tallied by the odd columns that they
// leave to the other. Each placement of the other colour then adds the entry for its own columns.
import { ODD, allLines } from "./geometry";
import { FRONTIER, TABLE, VECTOR } from "./layout";
import { HEAVIEST_WEIGHT, columnSets, entriesPerSlice, weightsOf } from "./weights";

/** Level 0 of the frontier. */
const KEYS: usize = FRONTIER;

/** The tile's sum, in 128 bits. */
export let sumLow: u64 = 0;
export let sumHigh: u64 = 0;
/** Set when an entry was too large for the table, which makes the sum worthless. */
export let overflowed: bool = false;

let largestEntry: u32 = u32.MAX_VALUE / HEAVIEST_WEIGHT;
let tallying: bool = false;
let tallies: u64 = 0;

/** Lowers the size at which an entry counts as overflowed, so that tests can reach it. */
export function limitEntries(largest: u32): void {
  largestEntry = min(largestEntry, largest);
}

export function resetSum(): void {
  sumLow = sumHigh = 0;
  overflowed = false;
}

export function beginTally(slices: i32): void {
  for (let at: usize = 0, end: usize = slices * entriesPerSlice() * 4; at < end; at += 2 * VECTOR) {
    store<v128>(at, i32x4.splat(0), TABLE);
    store<v128>(at, i32x4.splat(0), TABLE + VECTOR);
  }
  tallying = true;
  tallies = 0;
}

export function endTally(slices: i32): void {
  tallying = false;
  if (tallies <= largestEntry) return;
  // An entry that wrapped right round would leave the table short of the tallies made.
  let found: u64 = 0;
  for (let entry = 0; entry < slices * entriesPerSlice(); entry++) {
    const value = load<u32>(entry << 2, TABLE);
    if (value > largestEntry) overflowed = true;
    found += value;
  }
  if (found !== tallies) overflowed = true;
}

/**
 * Multiplies a slice's entries by their weights. Returns the odd columns that appear in an entry
 * other than 0: the other colour need not try the rest. `parity` is that of its number of columns.
 */
export function weigh(slice: i32, weightClass: i32, parity: i32): i32 {
  const bytes: usize = entriesPerSlice() * 2;
  const entries: usize = TABLE + slice * bytes * 2;
  const weights = weightsOf(weightClass, parity);
  const sets = columnSets(parity);
  let useful = i32x4.splat(0);
  for (let at: usize = 0; at < bytes; at += VECTOR / 2) {
    const weighted = i32x4.mul(load<v128>(entries + 2 * at), v128.load_ext<u16>(weights + at));
    store<v128>(entries + 2 * at, weighted);
    const empty = i32x4.eq(weighted, i32x4.splat(0));
    useful = v128.or(useful, v128.andnot(v128.load_ext<u16>(sets + at), empty));
  }
  const halves = i64x2.extract_lane(useful, 0) | i64x2.extract_lane(useful, 1);
  return i32(halves | (halves >> 32));
}

/** Takes the finished placements off the frontier. */
export function consumeKeys(bytes: usize): void {
  if (tallying) tally(bytes);
  else lookUp(bytes);
}

function tally(bytes: usize): void {
  const complement = allLines(ODD);
  for (let at: usize = 0; at < bytes; at += 2) {
    const entry = entryOf(i32(load<u16>(at, KEYS)) ^ complement);
    store<u32>(entry, load<u32>(entry, TABLE) + 1, TABLE);
  }
  tallies += bytes >> 1;
}

function lookUp(bytes: usize): void {
  let sum: u64 = 0;
  let at: usize = 0;
  for (; at + 8 <= bytes; at += 8) {
    sum += valueAt(at) + valueAt(at + 2) + (valueAt(at + 4) + valueAt(at + 6));
  }
  for (; at < bytes; at += 2) sum += valueAt(at);
  sumLow += sum;
  if (sumLow < sum) sumHigh++;
}

function valueAt(at: usize): u64 {
  return load<u32>(entryOf(load<u16>(at, KEYS)), TABLE);
}

function entryOf(key: i32): usize {
  return (key & ~1) << 1;
}
