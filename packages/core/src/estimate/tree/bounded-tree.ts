import { QueensideError, describeValue, withCommas } from "../../base/errors.js";
import type { SearchTree } from "../../search/tree.js";

const MOST_CHILDREN = 1_000_000;

export interface Placed<Node> {
  node: Node;
  depth: number;
}

/** A caller's tree, checked and cut off at a depth, so that every walk in it ends. */
export class BoundedTree<Node> implements SearchTree<Placed<Node>> {
  readonly root: Placed<Node>;
  private readonly tree: SearchTree<Node>;
  private readonly maxDepth: number;

  constructor(tree: SearchTree<Node>, maxDepth: number) {
    for (const name of ["children", "isSolution"] as const) {
      const given = (tree as Record<typeof name, unknown> | undefined)?.[name];
      if (typeof given === "function") continue;
      throw new QueensideError(
        "invalid-option",
        `A tree is { root, children, isSolution }, and its ${name} must be a function, not ${describeValue(given)}.`,
      );
    }
    this.tree = tree;
    this.maxDepth = maxDepth;
    this.root = { node: tree.root, depth: 0 };
  }

  children({ node, depth }: Placed<Node>): Placed<Node>[] {
    const children: Placed<Node>[] = [];
    if (depth === this.maxDepth) return children;
    for (const child of this.childrenOf(node)) {
      if (children.push({ node: child, depth: depth + 1 }) <= MOST_CHILDREN) continue;
      throw new QueensideError(
        "limit-exceeded",
        `A node at depth ${depth} has over ${withCommas(MOST_CHILDREN)} children. Split that choice into smaller ones.`,
      );
    }
    return children;
  }

  isSolution({ node }: Placed<Node>): boolean {
    return this.tree.isSolution(node);
  }

  /** Whether the limit hides children of this node. */
  isCutBelow({ node, depth }: Placed<Node>): boolean {
    if (depth < this.maxDepth) return false;
    const children = this.childrenOf(node)[Symbol.iterator]();
    const hasChild = !children.next().done;
    children.return?.();
    return hasChild;
  }

  private childrenOf(node: Node): Iterable<Node> {
    const children = this.tree.children(node);
    if (typeof children?.[Symbol.iterator] === "function") return children;
    throw new QueensideError(
      "invalid-option",
      `children must return an array or another iterable, not ${describeValue(children)}.`,
    );
  }
}
