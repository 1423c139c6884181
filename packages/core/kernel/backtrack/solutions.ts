// What becomes of solutions: they are tallied, or kept, sorted and written. Each has a byte for each
// row. In JavaScript these loops took three times as long as the search.
import { VECTOR } from "../count/layout";
import { Goal, MOST_ROWS, PLACED, Run, SOLUTIONS, SOLUTIONS_BYTES, TALLIES } from "./state";

/** For each pair of columns, where the next solution with that pair goes. */
const PLACES: usize = TALLIES;
const PAIRS: usize = MOST_ROWS * MOST_ROWS;

let stride: usize = 0;
let listed: usize = 0;

export function forgetSolutions(): void {
  stride = usize(Run.size) > VECTOR ? 2 * VECTOR : VECTOR;
  listed = 0;
  if (Run.goal === Goal.Tally) memory.fill(TALLIES, 0, 8 * PAIRS);
}

export class Solutions {
  /** Takes a solution: the queens in PLACED, and these columns for the rows that have 0 there. */
  @inline static add(upperRows: v128, lowerRows: v128): void {
    const solution = SOLUTIONS + listed;
    store<v128>(solution, v128.or(load<v128>(PLACED), upperRows));
    store<v128>(solution, v128.or(load<v128>(PLACED, VECTOR), lowerRows), VECTOR);
    if (Run.goal === Goal.Tally) {
      for (let rows = Run.rootRows; rows; rows &= rows - 1) {
        const square = usize(ctz(rows) * MOST_ROWS + load<u8>(ctz(rows), SOLUTIONS)) << 3;
        store<f64>(square, load<f64>(square, TALLIES) + 1, TALLIES);
      }
    } else if (listed < SOLUTIONS_BYTES - stride) listed += stride;
    else Run.goesOn = false;
  }
}

/** A radix sort from the bottom, two rows at a time. Returns the address of the sorted solutions. */
export function sortSolutions(): usize {
  let from = SOLUTIONS;
  let to = SOLUTIONS + SOLUTIONS_BYTES;
  const step = stride;
  // The last row follows from the others.
  for (let row = (Run.size - 2) & ~1; row >= 0; row -= 2) {
    const end = from + listed;
    memory.fill(PLACES, 0, 4 * PAIRS);
    for (let at = from + row; at < end; at += step) takePlace(at, step);
    for (let pair: usize = 0, next = to; pair < usize(4 * MOST_ROWS * Run.size); pair += 4) {
      const bytes = load<usize>(pair, PLACES);
      store<usize>(pair, next, PLACES);
      next += bytes;
    }
    for (let at = from; at < end; at += step) {
      const place = takePlace(at + row, step);
      store<v128>(place, load<v128>(at));
      if (step > VECTOR) store<v128>(place, load<v128>(at, VECTOR), VECTOR);
    }
    const sorted = to;
    to = from;
    from = sorted;
  }
  return from;
}

function takePlace(rows: usize, bytes: usize): usize {
  const pair = (usize(load<u8>(rows)) * MOST_ROWS + load<u8>(rows, 1)) << 2;
  const place = load<usize>(pair, PLACES);
  store<usize>(pair, place + bytes, PLACES);
  return place;
}

/**
 * Writes the solutions from SOLUTIONS up to `words` as lines of JSON, and returns the end of the text.
 * A *word* is a column's digits and a comma. At `words` is one for each open column, and after 32 of
 * those come the board's rows: each has its queen's word, or else its index among the open rows.
 */
export function writeJson(words: usize, step: usize, n: usize, text: usize): usize {
  const rows = words + 4 * MOST_ROWS;
  for (let solution = SOLUTIONS; solution < words; solution += step) {
    store<u8>(text++, 0x5b); // [
    for (let row = rows; row < rows + 4 * n; row += 4) {
      let word = load<u32>(row);
      if (word < u32(MOST_ROWS)) word = load<u32>(words + 4 * usize(load<u8>(solution + word)));
      store<u32>(text, word);
      text += 4 - (clz(word) >> 3);
    }
    store<u16>(text++ - 1, 0x0a5d); // ] and a line break, over the last comma
  }
  return text;
}
