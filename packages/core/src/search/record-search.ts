import { MOST_LETTERED, squareName } from "../board/squares.js";
import { depthFirst } from "./depth-first.js";
import type { RecordedNode, RecordedTree } from "./recorded-tree.js";
import type { BoardCursor } from "./strategy-cursor.js";

/** The first `limit` nodes of a search, each named by its new queen's square. */
export function recordSearch(cursor: BoardCursor, limit: number): RecordedTree {
  const { board, path } = cursor.placement;
  const nodes: RecordedNode[] = [];
  /** The nodes above the latest: where each is in `nodes`, and its children still to come. */
  const open: { index: number; waiting: number }[] = [];
  for (const depth of depthFirst(cursor)) {
    if (nodes.length >= limit) {
      for (const { index, waiting } of open) {
        if (waiting > 0) nodes[index] = { ...nodes[index], isUnfinished: true };
      }
      return { nodes, cut: true, board };
    }
    open.length = depth;
    if (depth > 0) open[depth - 1].waiting--;
    open.push({ index: nodes.length, waiting: cursor.childCount() });
    const square = depth > 0 ? path.at(-1) : undefined;
    const label = square ? shortName(board.n, square) : "start";
    nodes.push({ label, square, depth, isSolution: cursor.isSolution() });
  }
  return { nodes, cut: false, board };
}

function shortName(n: number, square: readonly [number, number]): string {
  return n <= MOST_LETTERED ? squareName(n, square) : `${square[0] + 1},${square[1] + 1}`;
}
