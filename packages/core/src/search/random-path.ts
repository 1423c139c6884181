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

/** The rule of the paths that choose a scheme or give Watch's figures, which are stored too. */
export function drawAlways(chooser: Chooser, count: number): number {
  return chooser.below(count);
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

/**
 * One path's estimate of a sum over all the nodes, such as their cost. `valueOf` is called while the
 * cursor stands on each node, with the number of nodes that it was chosen from.
 */
export function estimateSum(
  cursor: Cursor,
  chooser: Chooser,
  valueOf: (choices: number) => number = () => 1,
  choose: typeof chooseChild = chooseChild,
): number {
  let nodes = 1;
  let sum = 0;
  for (const choices of randomPath(cursor, chooser, choose)) {
    nodes *= choices;
    const value = valueOf(choices);
    // Past 10^308 the nodes are infinite, and that times 0 is no number.
    if (value > 0) sum += nodes * value;
  }
  return sum;
}
