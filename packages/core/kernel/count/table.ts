// Where the two colours meet. One colour's placements are tallied by the odd columns that they
// leave to the other. Each placement of the other colour then adds the entry for its own columns.
//
// `Entry` is u16 on small boards, where clearing and weighing the table is a good part of the work,
// and u32 on large ones. Either way an entry that does not fit is noticed.
import { size } from "./geometry";
import { Lanes } from "./lanes";
import { FRONTIER, TABLE, VECTOR } from "./layout";
import { HEAVIEST_WEIGHT, columnSets, entriesPerSlice, weightsOf } from "./weights";

/** Level 0 of the frontier. */
const KEYS: usize = FRONTIER;
const MOST_WITH_NARROW_ENTRIES: i32 = 24;

/** The tile's sum, in 128 bits. */
export let sumLow: u64 = 0;
export let sumHigh: u64 = 0;
/** Set when an entry was too large for the table, which makes the sum worthless. */
export let overflowed: bool = false;

let entryLimit: u32 = u32.MAX_VALUE;
let tallying: bool = false;
let tallies: u64 = 0;

/** Lowers the size at which an entry counts as overflowed, so that tests can reach it. */
export function limitEntries(largest: u32): void {
  entryLimit = largest;
}

export function resetSum(): void {
  sumLow = sumHigh = 0;
  overflowed = false;
}

export function beginTally(slices: i32): void {
  memory.fill(TABLE, 0, slices * entriesPerSlice() * (isNarrow() ? 2 : 4));
  tallying = true;
  tallies = 0;
}

export function endTally(slices: i32): void {
  tallying = false;
  if (isNarrow()) verify<u16>(slices);
  else verify<u32>(slices);
}

/**
 * Multiplies a slice's entries by their weights. Returns the odd columns that appear in an entry
 * other than 0: the other colour need not try the rest. `parity` is that of its number of columns.
 */
export function weigh(slice: i32, weightClass: i32, parity: i32): i32 {
  const weights = weightsOf(weightClass, parity);
  const sets = columnSets(parity);
  return isNarrow() ? weighAs<u16>(slice, weights, sets) : weighAs<u32>(slice, weights, sets);
}

/** Takes the finished placements off the frontier. */
export function consumeKeys(bytes: usize): void {
  if (isNarrow()) consumeAs<u16>(bytes);
  else consumeAs<u32>(bytes);
}

function isNarrow(): bool {
  return size <= MOST_WITH_NARROW_ENTRIES;
}

function largest<Entry>(): u32 {
  return sizeof<Entry>() === 2 ? u16.MAX_VALUE : u32.MAX_VALUE;
}

/** An entry that wrapped right round leaves the table short of the tallies made. */
function verify<Entry>(slices: i32): void {
  if (tallies <= largest<Entry>()) return;
  let found: u64 = 0;
  for (let entry = 0, end = slices * entriesPerSlice(); entry < end; entry++) {
    found += load<Entry>(entry * sizeof<Entry>(), TABLE);
  }
  if (found !== tallies) overflowed = true;
}

function weighAs<Entry>(slice: i32, weights: usize, sets: usize): i32 {
  const bytes = sizeof<Entry>() * entriesPerSlice();
  const start = bytes * slice;
  let useful = i16x8.splat(0);
  let greatest = i16x8.splat(0);
  for (let at: usize = 0; at < bytes; at += VECTOR) {
    const entries = load<v128>(start + at, TABLE);
    const weighted = v128.mul<Entry>(entries, inline.always(widened<Entry>(weights, at)));
    store<v128>(start + at, weighted, TABLE);
    const empty = v128.eq<Entry>(weighted, i16x8.splat(0));
    useful = v128.or(useful, v128.andnot(inline.always(widened<Entry>(sets, at)), empty));
    greatest = v128.max<Entry>(greatest, entries);
  }
  const limit = min(entryLimit, largest<Entry>() / HEAVIEST_WEIGHT);
  if (v128.any_true(v128.gt<Entry>(greatest, v128.splat<Entry>(limit as Entry)))) overflowed = true;
  return Lanes.union(useful);
}

/** The 16-bit values that go with the entries at byte `at` of a slice. */
function widened<Entry>(values: usize, at: usize): v128 {
  return sizeof<Entry>() === 2 ? load<v128>(values + at) : v128.load_ext<u16>(values + (at >> 1));
}

function consumeAs<Entry>(bytes: usize): void {
  if (tallying) tally<Entry>(bytes);
  else lookUp<Entry>(bytes);
}

function tally<Entry>(bytes: usize): void {
  for (let at: usize = 0; at < bytes; at += 2) {
    const entry = load<u16>(at, KEYS) * (sizeof<Entry>() / 2);
    store<Entry>(entry, load<Entry>(entry, TABLE) + 1, TABLE);
  }
  tallies += bytes >> 1;
}

function lookUp<Entry>(bytes: usize): void {
  let sum: u64 = 0;
  let at: usize = 0;
  for (; at + VECTOR <= bytes; at += VECTOR) {
    sum += Entries.pairAt<Entry>(at) + Entries.pairAt<Entry>(at + 4);
    sum += Entries.pairAt<Entry>(at + 8) + Entries.pairAt<Entry>(at + 12);
  }
  for (; at < bytes; at += 2) sum += Entries.of<Entry>(load<u16>(at, KEYS));
  sumLow += sum;
  if (sumLow < sum) sumHigh++;
}

class Entries {
  @inline static of<Entry>(key: u32): u64 {
    return load<Entry>(key * (sizeof<Entry>() / 2), TABLE);
  }

  @inline static pairAt<Entry>(at: usize): u64 {
    const keys = load<u32>(at, KEYS);
    return Entries.of<Entry>(keys & 0xffff) + Entries.of<Entry>(keys >> 16);
  }
}
