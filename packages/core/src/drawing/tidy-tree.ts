import { hierarchy, tree } from "d3-hierarchy";

/** A node's place in a tidy tree. */
export interface TidyNode<Node> {
  /** The node that it places. */
  readonly node: Node;
  /** The root has none. */
  readonly parent: Node | undefined;
  /** Of its centre, from the tree's left edge. */
  readonly x: number;
  /** The root's is 0. */
  readonly depth: number;
}

/** Reingold and Tilford's layout, level by level, in which each node has its width to itself. */
export function tidyTree<Node>(
  root: Node,
  childrenOf: (node: Node) => readonly Node[],
  widthOf: (node: Node) => number,
): { nodes: TidyNode<Node>[]; width: number } {
  const layOut = tree<Node>()
    .nodeSize([1, 1])
    .separation((a, b) => (widthOf(a.data) + widthOf(b.data)) / 2);
  const points = layOut(hierarchy(root, childrenOf)).descendants();
  const left = points.reduce((least, { x, data }) => Math.min(least, x - widthOf(data) / 2), 0);
  const right = points.reduce((most, { x, data }) => Math.max(most, x + widthOf(data) / 2), 0);
  const nodes = points.map(({ data, parent, x, depth }) => ({
    node: data,
    parent: parent?.data,
    x: x - left,
    depth,
  }));
  return { nodes, width: right - left };
}
