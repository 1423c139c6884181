import type { Board } from "@queenside/core";
import type { KnuthPath } from "@queenside/core/estimating";
import { queensTree } from "@queenside/core/search";
import { hierarchy, tree } from "d3-hierarchy";

/** Where a path's nodes stand across the picture, from 0 to 1. */
interface PathLayout {
  /** The place of the safe square in `column` at a depth, or at depth 0 of the root. */
  placeOf(depth: number, column: number): number;
  /** The rest of the tree, as SVG paths with a unit of height for each level. */
  backdrop?: { edges: string; nodes: string };
}

/** For a tree too large to draw: each node stands over its column, as on the board. */
export function layOutByColumn({ n }: KnuthPath): PathLayout {
  return { placeOf: (depth, column) => (depth === 0 ? 0.5 : (column + 0.5) / n) };
}

/** The whole tree, spread out around the path so that the choices along it can be told apart. */
export function layOutInTree(board: Board, { steps }: KnuthPath): PathLayout {
  const search = queensTree(board);
  const root = hierarchy(search.root, (node) => search.children(node));
  const isChoice = (columns: readonly number[]): boolean =>
    columns.slice(0, -1).every((column, row) => column === steps[row]?.column);
  const spread = Math.max(1, root.leaves().length / 32);
  const nodes = tree<readonly number[]>()
    .size([1, root.height])
    .separation((a, b) => (isChoice(a.data) || isChoice(b.data) ? spread : 1))(root);

  const choices = nodes.descendants().filter(({ data }) => isChoice(data));
  const edges = nodes
    .links()
    .map(({ source: a, target: b }) => `M${a.x} ${a.depth}L${b.x} ${b.depth}`);
  return {
    placeOf: (depth, column) =>
      choices.find((node) => node.depth === depth && (depth === 0 || node.data.at(-1) === column))!
        .x,
    backdrop: {
      edges: edges.join(""),
      nodes: nodes
        .descendants()
        .map(({ x, depth }) => `M${x} ${depth}h0`)
        .join(""),
    },
  };
}
