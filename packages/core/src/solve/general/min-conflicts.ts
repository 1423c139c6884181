import type { Random } from "../../base/random.js";
import { AttackMap } from "../../rules/attacks.js";
import { rulesOf } from "../../rules/rules-of.js";
import type { OpenBoard } from "../open-board.js";
import { LOOKS_PER_SLICE, type Pausable } from "../pausable.js";

/** Columns to try in a row before a queen is moved to make room. */
const MOST_TRIES = 64;
const TRIES_PER_QUEEN = 64;
const SPARE_TRIES = 1 << 16;

/**
 * Local search for any rules. A row takes a safe square in an unused column if it finds one. If not,
 * it takes the column of a queen who alone attacks the square, and she goes next. That fills a roomy
 * board of any size in linear time. It gives `undefined` when its tries are spent, which proves nothing.
 */
export function* minConflicts(open: OpenBoard, random: Random): Pausable<Int32Array | undefined> {
  const queens = new AttackMap(rulesOf(open.board), open.board.queens);
  const unused = open.columns.slice();
  const waiting = open.rows.slice().reverse();
  let left = open.size;
  let tries = 0;
  const fits = (row: number, column: number): boolean => {
    tries++;
    return queens.isSafe(row, column) && !open.blocked.has(row, column);
  };
  const takeUnused = (row: number): boolean => {
    const start = random.below(left);
    for (let step = 0; step < Math.min(left, MOST_TRIES); step++) {
      const index = left > MOST_TRIES ? random.below(left) : (start + step) % left;
      if (!fits(row, unused[index])) continue;
      queens.place(row, unused[index]);
      unused[index] = unused[left - 1];
      return true;
    }
    return false;
  };
  /** Gives the row that is left without a queen. */
  const takeFromAnother = (row: number): number => {
    for (let step = 0; step < MOST_TRIES; step++) {
      const other = open.rows[random.below(open.size)];
      const column = queens.columns[other];
      if (column < 0) continue;
      queens.lift(other, column);
      const moves = fits(row, column);
      queens.place(moves ? row : other, column);
      if (moves) return other;
    }
    return row;
  };

  for (let budget = TRIES_PER_QUEEN * open.size + SPARE_TRIES; left > 0 && budget > 0;) {
    for (tries = 0; left > 0 && tries < Math.min(budget, LOOKS_PER_SLICE);) {
      const row = waiting[left - 1];
      if (takeUnused(row)) left--;
      else waiting[left - 1] = takeFromAnother(row);
    }
    budget -= tries;
    yield tries;
  }
  return left === 0 ? queens.columns : undefined;
}
