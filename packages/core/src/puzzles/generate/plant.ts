import type { Random } from "../../base/random.js";
import { Candidates } from "../deduce/candidates.js";
import type { Layout } from "../deduce/layout.js";

/** A random solution, as its queens' places in reading order. The rules must have one. */
export function plantSolution(layout: Layout, random: Random): number[] {
  for (;;) {
    const candidates = Candidates.of(layout);
    while (!candidates.isSolved) {
      const left = candidates.leftOf(candidates.tightestGroup());
      if (left.length === 0) break;
      candidates.placeQueen(left[random.below(left.length)]);
    }
    if (candidates.isSolved) return candidates.queens.sort((first, second) => first - second);
  }
}

export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  const order = [...items];
  for (let last = order.length - 1; last > 0; last--) {
    const other = random.below(last + 1);
    [order[last], order[other]] = [order[other], order[last]];
  }
  return order;
}
