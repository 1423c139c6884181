import { lowestBitIndex } from "../base/bits.js";
import type { SearchState } from "./completion-search.js";
import type { Remainder } from "./remainder.js";

/** With no more rows than this to fill, walking into dead ends is cheaper than testing for them. */
export const LARGEST_SMALL_WALK = 18;
export const STEPS_PER_PAUSE = 1 << 16;

/**
 * Backtracking over a small remainder, in lexicographic order. A mask has a bit for each column of
 * the remainder, not of the board, so none wraps however large the board is.
 */
export class SmallWalk {
  /** Whole when `advance` has just returned "found". */
  readonly completion: Int32Array;
  private readonly remainder: Remainder;
  /** At [row][column][later row]: the squares of that later row which a queen here leaves safe. */
  private readonly spared: Int32Array;
  /** At [depth][row]: the row's safe squares. At its own depth, those that are yet to be tried. */
  private readonly safe: Int32Array;
  private depth = 0;

  /** The remainder must have from 1 to `LARGEST_SMALL_WALK` rows. */
  constructor(remainder: Remainder) {
    const { rows, columns, size } = remainder;
    this.remainder = remainder;
    this.completion = new Int32Array(size);
    this.spared = new Int32Array(size ** 3);
    this.safe = new Int32Array(size * size);
    const bitOf = new Map(Array.from(columns, (column, index) => [column, 1 << index]));
    for (let row = 0; row < size; row++) {
      for (let index = 0; index < size; index++) {
        const column = columns[index];
        if (!remainder.isFree(rows[row], column)) continue;
        this.safe[row] |= 1 << index;
        for (let later = row + 1; later < size; later++) {
          const distance = rows[later] - rows[row];
          const slanted = (bitOf.get(column - distance) ?? 0) | (bitOf.get(column + distance) ?? 0);
          this.spared[(row * size + index) * size + later] = ~(slanted | (1 << index));
        }
      }
    }
  }

  advance(): SearchState {
    const { safe, spared, completion } = this;
    const { size, columns } = this.remainder;
    let { depth } = this;
    for (let step = 0; step < STEPS_PER_PAUSE; step++) {
      while (safe[depth * size + depth] === 0) if (--depth < 0) return "exhausted";
      const level = depth * size;
      const untried = safe[level + depth];
      safe[level + depth] = untried & (untried - 1);
      const index = lowestBitIndex(untried);
      completion[depth] = columns[index];
      if (depth === size - 1) {
        this.depth = depth;
        return "found";
      }
      const masks = (level + index) * size;
      let later = depth + 1;
      for (; later < size; later++) {
        const left = safe[level + later] & spared[masks + later];
        if (left === 0) break;
        safe[level + size + later] = left;
      }
      if (later === size) depth++;
    }
    this.depth = depth;
    return "paused";
  }
}
