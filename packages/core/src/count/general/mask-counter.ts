import { bitCount, lowestBitIndex } from "../../base/bits.js";
import type { Square } from "../../board/board.js";
import type { OpenBoard } from "../../solve/general/open-board.js";
import { MOST_MASKED, sparedMasks } from "./spared-masks.js";

/** Hears of some solutions that have a queen on one square, beyond the queens that were given. */
export type OnSquare = (row: number, column: number, solutions: number) => void;

/**
 * Counts under any rules, where at most 32 queens are missing. It keeps a mask of the free columns of
 * every empty row, branches on the row with the fewest, and backs up once a row or column has none.
 */
export class MaskCounter {
  private readonly open: OpenBoard;
  private readonly onSquare: OnSquare | undefined;
  private readonly size: number;
  private readonly spared: Int32Array;
  /** With k rows left, their indexes and their masks stand from `k * MOST_MASKED` on. */
  private readonly rows = new Int32Array((MOST_MASKED + 1) * MOST_MASKED);
  private readonly masks = new Int32Array((MOST_MASKED + 1) * MOST_MASKED);

  constructor(open: OpenBoard, onSquare?: OnSquare) {
    this.open = open;
    this.onSquare = onSquare;
    this.size = open.size;
    this.spared = sparedMasks(open.rules, open.rows, open.columns);
    open.rows.forEach((row, index) => {
      const at = open.size * MOST_MASKED + index;
      this.rows[at] = index;
      open.columns.forEach((column, bit) => {
        if (open.isFree(row, column)) this.masks[at] |= 1 << bit;
      });
    });
  }

  /** The solutions with queens on these distinct squares, which lie in open rows and columns. */
  countWith(queens: readonly Square[], report?: (share: number) => void): number {
    const { open, rows, masks } = this;
    let left = this.size;
    let tightest = 0;
    for (const [row, column] of queens) {
      const from = left * MOST_MASKED;
      const place = rows.subarray(from, from + left).indexOf(open.rows.indexOf(row));
      const bit = open.columns.indexOf(column);
      if (place < 0 || ((masks[from + place] >>> bit) & 1) === 0) return 0;
      this.moveToEnd(left, place);
      tightest = this.narrow(left--, bit);
      if (tightest < 0) return 0;
    }
    return this.count(left, tightest, report);
  }

  private count(left: number, tightest: number, report?: (share: number) => void): number {
    if (left === 0) return 1;
    const { open, onSquare } = this;
    const choices = this.moveToEnd(left, tightest);
    let found = 0;
    for (let untried = choices; untried !== 0; untried &= untried - 1) {
      const column = lowestBitIndex(untried);
      const next = this.narrow(left, column);
      const below = next < 0 ? 0 : this.count(left - 1, next);
      found += below;
      if (onSquare && below > 0) {
        onSquare(open.rows[this.rows[left * MOST_MASKED + left - 1]], open.columns[column], below);
      }
      report?.(1 - (bitCount(untried) - 1) / bitCount(choices));
    }
    return found;
  }

  /** Makes a row the last of those left, and gives its mask. */
  private moveToEnd(left: number, place: number): number {
    const { rows, masks } = this;
    const from = left * MOST_MASKED + place;
    const to = left * MOST_MASKED + left - 1;
    const row = rows[from];
    const mask = masks[from];
    rows[from] = rows[to];
    masks[from] = masks[to];
    rows[to] = row;
    return (masks[to] = mask);
  }

  /** Puts a queen in the last row left. Gives the place of the tightest other, or -1 at a dead end. */
  private narrow(left: number, column: number): number {
    const { rows, masks, spared, size } = this;
    const others = left - 1;
    const from = left * MOST_MASKED;
    const to = from - MOST_MASKED;
    const queen = (rows[from + others] * size + column) * size;
    let reached = 0;
    // A row's count above its place, so that the least of these names the tightest.
    let least = MOST_MASKED * MOST_MASKED;
    for (let place = 0; place < others; place++) {
      const row = (rows[to + place] = rows[from + place]);
      const mask = (masks[to + place] = masks[from + place] & spared[queen + row]);
      reached |= mask;
      const gain = bitCount(mask) * MOST_MASKED + place - least;
      least += gain & (gain >> 31);
    }
    return least < MOST_MASKED || bitCount(reached) < others ? -1 : least & (MOST_MASKED - 1);
  }
}
