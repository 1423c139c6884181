import type { SearchTree } from "../../search/tree.js";
import { take } from "./tree-cursor.js";

/**
 * The search that a caller would write, a node at a time. Unlike a cursor, which must count children
 * before it enters one, it asks for each node's children once, and so costs what theirs would.
 */
export class DepthFirstSearch<Node> {
  nodes = 0;
  solutions = 0;
  private readonly tree: SearchTree<Node>;
  private readonly maxDepth: number;
  private readonly open: Iterator<Node>[];

  constructor(tree: SearchTree<Node>, maxDepth: number) {
    this.tree = tree;
    this.maxDepth = maxDepth;
    this.open = [[tree.root].values()];
  }

  /** Visits the next node, and says whether there was one. */
  step(): boolean {
    const { open, tree } = this;
    for (; open.length > 0; open.pop()) {
      const next = open[open.length - 1].next();
      if (next.done) continue;
      this.nodes++;
      if (tree.isSolution(next.value)) this.solutions++;
      if (open.length <= this.maxDepth) open.push(tree.children(next.value)[Symbol.iterator]());
      return true;
    }
    return false;
  }

  /** Passes over some children of the node last visited. */
  skip(count: number): void {
    const children = this.open.at(-1);
    if (children) take(children, count);
  }

  /** Backs up to the root, so that a tree with shared state is left as it was found. */
  close(): void {
    for (const children of this.open.splice(0).reverse()) take(children);
  }
}
