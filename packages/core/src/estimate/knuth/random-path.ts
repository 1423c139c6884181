// Knuth's estimate (1975) as the textbook gives it, for any search tree. mask-path.ts is the fast
// form for queens, and takes the same paths.
import type { SearchTree } from "../../search/tree.js";

/** A source of choices: `below(count)` gives one of 0 to count - 1, each as likely. */
export interface Chooser {
  below(count: number): number;
}

/** One of `count` children. Links rely on this rule: an only child uses up no random number. */
export function chooseChild(chooser: Chooser, count: number): number {
  return count === 1 ? 0 : chooser.below(count);
}

/** Walks from the root to a leaf, at random. It yields each node, and how many it was chosen from. */
export function* randomPath<Node>(
  tree: SearchTree<Node>,
  chooser: Chooser,
): Generator<{ node: Node; choices: number }> {
  let candidates = [tree.root];
  while (candidates.length > 0) {
    const node = candidates[chooseChild(chooser, candidates.length)];
    yield { node, choices: candidates.length };
    candidates = [...tree.children(node)];
  }
}

/**
 * One path's estimate of the nodes at each depth that it reaches; below that, its estimate is 0.
 * A node with a one in `nodes` chance of being reached stands for `nodes` of them, so on average
 * every node counts exactly once.
 */
export function estimateLevels<Node>(tree: SearchTree<Node>, chooser: Chooser): bigint[] {
  const levels: bigint[] = [];
  let nodes = 1n;
  for (const { choices } of randomPath(tree, chooser)) {
    nodes *= BigInt(choices);
    levels.push(nodes);
  }
  return levels;
}
