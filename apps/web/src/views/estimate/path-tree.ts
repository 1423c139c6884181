// A path as a tree. The key of each node that it takes is its depth.
import type { Board } from "@queenside/core";
import { MOST_LETTERED, squareName } from "@queenside/core/board";
import type { KnuthPath } from "@queenside/core/estimating";
import { type QueensNode, queensTree } from "@queenside/core/search";
import type { NodeState, TreeNode } from "../../tree/layout.js";

const MOST_CHOICES_DRAWN = 64;
const NODE_WIDTH = 24;
/** Each choice along the path takes about this share of a whole tree's width, to be told apart. */
const CHOICE_SHARE = 1 / 90;

/** The whole tree of `size` nodes, with the first `shown` steps of a path in it. */
export function pathInTree(board: Board, path: KnuthPath, shown: number, size: number): TreeNode {
  const search = queensTree(board);
  const grow = (columns: QueensNode, isChoice: boolean): TreeNode => {
    const depth = columns.length;
    const isTaken = isChoice && columns.at(-1) === path.steps[depth - 1]?.column;
    return {
      key: isTaken ? `${depth}` : `${depth} ${columns.join()}`,
      label: labelOf(path.n, depth, columns[depth - 1]),
      state: isChoice && depth <= shown ? stateOf(path, depth, isTaken, shown) : "dead",
      width: NODE_WIDTH * (isChoice ? Math.max(1, size * CHOICE_SHARE) : 1),
      children: Array.from(search.children(columns), (child) => grow(child, isTaken)),
    };
  };
  return grow([], true);
}

/** For a tree too large to draw: the path from the depth `first`, each choice over its column. */
export function pathAlone(path: KnuthPath, shown: number, first: number): TreeNode {
  const { n, steps } = path;
  const grow = (depth: number, column: number, isTaken: boolean): TreeNode => {
    const next = isTaken && depth < shown ? steps[depth] : undefined;
    const stride = Math.ceil((next?.safeColumns.length ?? 0) / MOST_CHOICES_DRAWN);
    const drawn = next?.safeColumns.filter((safe, at) => at % stride === 0 || safe === next.column);
    return {
      key: isTaken ? `${depth}` : `${depth} ${column}`,
      label: labelOf(n, depth, column),
      state: stateOf(path, depth, isTaken, shown),
      across: depth === 0 ? 0.5 : (column + 0.5) / n,
      width: NODE_WIDTH * (depth === first ? n : 1),
      children: (drawn ?? []).map((safe) => grow(depth + 1, safe, safe === next!.column)),
    };
  };
  return grow(first, steps[first - 1]?.column ?? 0, true);
}

function labelOf(n: number, depth: number, column: number): string {
  return depth > 0 && n <= MOST_LETTERED ? squareName(n, [depth - 1, column]) : "";
}

function stateOf(path: KnuthPath, depth: number, isTaken: boolean, shown: number): NodeState {
  if (!isTaken) return "choice";
  if (depth === path.n) return "solution";
  return depth < shown && path.steps[depth].column === null ? "stuck" : "open";
}
