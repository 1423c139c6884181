import type { SearchTree } from "@queenside/core";

/** The real search, to set beside an estimate: every node, depth first. */
export function fullSearch<Node>(
  tree: SearchTree<Node>,
  maxDepth: number = Infinity,
): { nodes: number; solutions: number; ms: number } {
  let nodes = 0;
  let solutions = 0;
  const visit = (node: Node, depth: number): void => {
    nodes++;
    if (tree.isSolution(node)) solutions++;
    if (depth < maxDepth) for (const child of tree.children(node)) visit(child, depth + 1);
  };
  const started = performance.now();
  visit(tree.root, 0);
  return { nodes, solutions, ms: performance.now() - started };
}
