// Fast paths for the rules `toroidal`, and for no others.
import { coprimeStep } from "../base/coprime.js";
import { withCommas } from "../base/errors.js";
import type { Random } from "../base/random.js";
import type { FlatBoard } from "../board/flat-board.js";
import type { RulesChoice } from "../rules/rules.js";
import type { Reason } from "./reasons.js";

/** Lines to try before a board is left to the search. */
const MOST_LINES = 1 << 14;

/** Pólya's theorem (1918), where it rules out the board's size. docs/rules.md has the proof. */
export function polyaReason({ n, rules }: RulesChoice): Reason | undefined {
  const factor = [2, 3].find((prime) => n % prime === 0);
  if (rules !== "toroidal" || n === 0 || factor === undefined) return undefined;
  return {
    code: "polya",
    message: `By Pólya's theorem, a torus has no solution when n shares a factor with 6, and ${withCommas(n)} is a multiple of ${factor}.`,
  };
}

/**
 * A solution of the form column = slope × row + start (mod n) that suits the board, if one is found.
 * Such a line is a solution whenever slope − 1, slope and slope + 1 share no factor with n.
 */
export function toroidalLine(board: FlatBoard, random?: Random): Int32Array | undefined {
  const { n, queens, blocked } = board;
  if (board.rules !== "toroidal") return undefined;
  const firstSlope = random?.below(n) ?? 0;
  const firstStart = random?.below(n) ?? 0;
  const hasQueen = queens.rows.length > 0;
  let lines = 0;
  for (let turn = 0; turn < n && lines < MOST_LINES; turn++) {
    const slope = (firstSlope + turn) % n;
    const startThrough = (row: number, column: number): number =>
      (column + n - ((slope * row) % n)) % n;
    let start = hasQueen ? startThrough(queens.rows[0], queens.columns[0]) : firstStart;
    if (queens.rows.some((row, at) => startThrough(row, queens.columns[at]) !== start)) continue;
    if ([n - 1, n, n + 1].some((by) => coprimeStep(slope + by, n) !== slope + by)) continue;
    lines += 1 + (blocked.rows.length >> 10);
    const closed = new Set(blocked.rows.map((row, at) => startThrough(row, blocked.columns[at])));
    if (hasQueen ? closed.has(start) : closed.size === n) continue;
    while (closed.has(start)) start = (start + 1) % n;
    return new Int32Array(n).map((_, row) => (slope * row + start) % n);
  }
  return undefined;
}
