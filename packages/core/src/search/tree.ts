/** A backtracking problem. Nodes are plain data, and are never changed. */
export interface SearchTree<Node> {
  /** The node at depth 0. */
  root: Node;
  /** The nodes one step below `node`. None makes it a leaf. */
  children(node: Node): Iterable<Node>;
  /** Whether `node` counts as a solution. */
  isSolution(node: Node): boolean;
}
