// Knuth's estimate (1975) as the textbook gives it, for any search tree.
import type { Cursor } from "./cursor.js";

/** A source of choices. */
export interface Chooser {
  /** One of 0 to count − 1, each as likely. */
  below(count: number): number;
}

/** One of `count` children. Links rely on this rule: an only child uses up no random number. */
export function chooseChild(chooser: Chooser, count: number): number {
  return count === 1 ? 0 : chooser.below(count);
}

/**
 * Moves a cursor down to a leaf, at random, and back up. It yields while the cursor stands on each
 * node, the first included, with the number of nodes that this one was chosen from.
 */
export function* randomPath(
  cursor: Cursor,
  chooser: Chooser,
  choose: typeof chooseChild = chooseChild,
): Generator<number, void, void> {
  let depth = 0;
  try {
    yield 1;
    for (let count = cursor.childCount(); count > 0; count = cursor.childCount()) {
      cursor.enter(choose(chooser, count));
      depth++;
      yield count;
    }
  } finally {
    for (; depth > 0; depth--) cursor.leave();
  }
}

/**
 * One path's estimate of the nodes at each depth that it reaches; below that, its estimate is 0.
 * A node with a one in `nodes` chance of being reached stands for `nodes` of them, so on average
 * every node counts exactly once.
 */
export function estimateLevels(cursor: Cursor, chooser: Chooser): bigint[] {
  const levels: bigint[] = [];
  let nodes = 1n;
  for (const choices of randomPath(cursor, chooser)) {
    nodes *= BigInt(choices);
    levels.push(nodes);
  }
  return levels;
}
