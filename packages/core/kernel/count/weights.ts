// The symmetry weights of docs/counting.md. A slice falls into one of four classes, and a class
// gives a weight to each entry of the slice's part of the table.
import { EVEN, ODD, allLines, columnBits, lineCount, size, symmetric } from "./geometry";
import { COLUMN_SETS, TABLE_ENTRIES, WEIGHTS } from "./layout";

/** The class of a slice that another one stands for. */
export const SKIPPED: i32 = -1;
export const HEAVIEST_WEIGHT: u32 = 24;

const CLASSES: i32 = 4;

/**
 * A colour uses a known number of odd columns, so the table leaves out the lowest bit of the set,
 * which the parity of that number implies.
 */
export function prepareColumnSets(): void {
  for (let parity = 0; parity < 2; parity++) {
    for (let entry = 0; entry < entriesPerSlice(); entry++) {
      const columns = (entry << 1) | ((popcnt(entry) ^ parity) & 1);
      store<u16>(columnSets(parity) + (entry << 1), columns);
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
  const dependsOnColumns = symmetric && size % 2 === 0;
  for (let parity = 0; parity < 2; parity++) {
    for (let entry = 0; entry < entriesPerSlice(); entry++) {
      // A key is the same for a set and its complement, so this serves either colour.
      const columnsKey = key(mirror(load<u16>(columnSets(parity) + (entry << 1))));
      for (let weightClass = 0; weightClass < CLASSES; weightClass++) {
        const ties = 1 + weightClass + i32(columnsKey === evenRows);
        const weight = columnsKey < evenRows ? 0 : HEAVIEST_WEIGHT / ties;
        const at = weightsOf(weightClass, parity) + (entry << 1);
        store<u16>(at, dependsOnColumns ? weight : u32(1) << weightClass);
      }
    }
  }
}

export function classOf(evenRows: i32, oddRows: i32, evenColumns: i32): i32 {
  if (!symmetric) return 0;
  if (size % 2 === 1) {
    const mirroredRows = mirror(evenRows);
    const mirroredColumns = mirror(evenColumns);
    if (evenRows > min(mirroredRows, evenColumns) || evenColumns > mirroredColumns) return SKIPPED;
    const strict = i32(evenRows < mirroredRows) + i32(evenColumns < mirroredColumns);
    return strict + i32(evenRows < evenColumns);
  }
  const rowsKey = key(mirror(oddRows));
  const columnsKey = key(evenColumns);
  if (evenRows > min(key(evenRows), min(rowsKey, columnsKey))) return SKIPPED;
  return i32(rowsKey === evenRows) + i32(columnsKey === evenRows);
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
