import { lowestBitIndex } from "../../base/bits.js";
import type { Candidates } from "./candidates.js";
import type { Group } from "./layout.js";
import { anyPigeonhole } from "./pigeonhole.js";
import type { SquareSet } from "./square-set.js";

/** What {@link settle} returns when the deductions lead to a dead end. */
export const DEAD_END = -1;

/**
 * The fast twin of `propagate`. It reaches the same squares, but takes every deduction as it comes
 * and describes none. Returns how many rounds that took, a measure of how deep the puzzle is.
 */
export function settle(candidates: Candidates): number {
  const common = candidates.open.slice();
  for (let rounds = 0; ; rounds++) {
    let changed = false;
    for (const group of candidates.waiting) {
      const left = findCommonAttacks(candidates, group, common);
      if (left === 0 && candidates.waiting.includes(group)) return DEAD_END;
      if (left === 1) candidates.placeQueen(candidates.leftOf(group)[0]);
      if (left === 1 || (left > 1 && candidates.excludeAll(common))) changed = true;
    }
    if (candidates.isSolved) return rounds;
    if (changed) continue;
    const step = anyPigeonhole(candidates, candidates.remnants());
    if (!step) return rounds;
    if (step.technique === "dead-end") return DEAD_END;
    candidates.exclude(step.exclude);
  }
}

/** Counts a group's open squares up to 2 or more, and fills `common` with what they all attack. */
function findCommonAttacks({ open, layout }: Candidates, group: Group, common: SquareSet): number {
  let count = 0;
  for (let word = 0; word < open.length; word++) {
    for (let bits = open[word] & group.squares[word]; bits !== 0; bits &= bits - 1) {
      const attacks = layout.attacks[32 * word + lowestBitIndex(bits)];
      const before = count++ === 0 ? open : common;
      let any = 0;
      for (let at = 0; at < open.length; at++) any |= common[at] = before[at] & attacks[at];
      if (any === 0 && count > 1) return count;
    }
  }
  return count;
}
