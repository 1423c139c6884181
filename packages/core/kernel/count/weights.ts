// The symmetry weights of docs/counting.md. A slice falls into one of four classes, and a class
// gives a weight to each entry of the slice's part of the table.
import { EVEN, ODD, allLines, columnBits, lineCount, size, symmetric } from "./geometry";
import { COLUMN_KEYS, COLUMN_SETS, TABLE_ENTRIES, VECTOR, WEIGHTS } from "./layout";

export const HEAVIEST_WEIGHT: u32 = 24;

const CLASSES: i32 = 4;
/** Low enough that no other part of a class brings it back to 0. */
const SKIPPED: i32 = -CLASSES;

/**
 * A colour uses a known number of odd columns, so the table leaves out the lowest bit of the set,
 * which the parity of that number implies.
 */
export function prepareColumnSets(): void {
  for (let parity = 0; parity < 2; parity++) {
    for (let entry = 0; entry < entriesPerSlice(); entry++) {
      const columns = (entry << 1) | ((popcnt(entry) ^ parity) & 1);
      const at = columnSets(parity) + (entry << 1);
      store<u16>(at, columns);
      // A key is the same for a set and its complement, so this serves either colour.
      store<u16>(at, key(mirror(columns)), COLUMN_KEYS - COLUMN_SETS);
    }
  }
}

export function entriesPerSlice(): i32 {
  return 1 << (columnBits() - 1);
}

export function columnSets(parity: i32): usize {
  return COLUMN_SETS + parity * TABLE_ENTRIES * 2;
}

export function weightsOf(weightClass: i32, parity: i32): usize {
  return WEIGHTS + (2 * weightClass + parity) * entriesPerSlice() * 2;
}

export function prepareWeights(evenRows: i32): void {
  const byKeys = symmetric && size % 2 === 0;
  const rowsKey = i16x8.splat(i16(evenRows));
  for (let weightClass = 0; weightClass < CLASSES; weightClass++) {
    const untied = i16x8.splat(
      i16(byKeys ? HEAVIEST_WEIGHT / (weightClass + 1) : u32(1) << weightClass),
    );
    const tied = i16x8.splat(i16(HEAVIEST_WEIGHT / (weightClass + 2)));
    for (let parity = 0; parity < 2; parity++) {
      const weights = weightsOf(weightClass, parity);
      for (let at: usize = 0; at < usize(2 * entriesPerSlice()); at += VECTOR) {
        const keys = load<v128>(columnSets(parity) + at, COLUMN_KEYS - COLUMN_SETS);
        const above = v128.and(untied, i16x8.gt_s(keys, rowsKey));
        const byKey = v128.bitselect(tied, above, i16x8.eq(keys, rowsKey));
        store<v128>(weights + at, byKeys ? byKey : untied);
      }
    }
  }
}

/** A slice's class is the sum of this and `columnsClass`. It is below 0 if the slice is skipped. */
export function rowsClass(evenRows: i32, oddRows: i32): i32 {
  if (!symmetric) return 0;
  if (size % 2 === 1) return doublings(evenRows, mirror(evenRows));
  return evenRows > key(evenRows) ? SKIPPED : ties(evenRows, key(mirror(oddRows)));
}

export function columnsClass(evenRows: i32, evenColumns: i32): i32 {
  if (!symmetric) return 0;
  if (size % 2 === 0) return ties(evenRows, key(evenColumns));
  return doublings(evenColumns, mirror(evenColumns)) + doublings(evenRows, evenColumns);
}

function doublings(kept: i32, other: i32): i32 {
  return kept > other ? SKIPPED : i32(kept < other);
}

function ties(kept: i32, other: i32): i32 {
  return kept > other ? SKIPPED : i32(kept === other);
}

function key(lines: i32): i32 {
  return min(lines, lines ^ allLines(ODD));
}

function mirror(lines: i32): i32 {
  let bits = ((lines & 0x5555) << 1) | ((lines >> 1) & 0x5555);
  bits = ((bits & 0x3333) << 2) | ((bits >> 2) & 0x3333);
  bits = ((bits & 0x0f0f) << 4) | ((bits >> 4) & 0x0f0f);
  bits = ((bits & 0x00ff) << 8) | (bits >> 8);
  return bits >> (16 - lineCount(EVEN));
}
