/** A backtracking problem. Nodes are plain data. */
export interface SearchTree<Node> {
  /** The node at depth 0. */
  root: Node;
  /**
   * The nodes one step below `node`. None makes it a leaf. A generator may change shared state before
   * each `yield`, if it undoes the change after it.
   */
  children(node: Node): Iterable<Node>;
  /** Whether `node` counts as a solution. */
  isSolution(node: Node): boolean;
}
