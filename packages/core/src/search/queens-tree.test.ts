import fc from "fast-check";
import { expect, it } from "vitest";
import { bruteForce, smallBoards } from "../testing/brute-force.js";
import { NODES_BY_DEPTH } from "../testing/known.js";
import { queensTree } from "./queens-tree.js";

function allNodes(tree, node = tree.root) {
  return [node, ...[...tree.children(node)].flatMap((child) => allNodes(tree, child))];
}

it.each([0, 1, 2, 3, 4, 5, 6, 7, 8])("has the published nodes at each depth for n = %i", (n) => {
  const levels = new Array(n + 1).fill(0);
  for (const node of allNodes(queensTree(n))) levels[node.length]++;
  expect(levels).toEqual(NODES_BY_DEPTH[n]);
});

it("holds any board's solutions in order", () => {
  fc.assert(
    fc.property(smallBoards(7), (board) => {
      const tree = queensTree(board);
      expect(allNodes(tree).filter(tree.isSolution)).toEqual(bruteForce(board));
    }),
  );
});
