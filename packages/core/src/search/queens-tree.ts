import type { BoardLike } from "../board/board.js";
import { flattenBoard, hasSquare } from "../board/flat-board.js";
import type { SearchTree } from "./tree.js";

/** The columns of the queens in the top rows. Its length is the node's depth. */
export type QueensNode = readonly number[];

/**
 * The tree that the textbook backtracker walks, for any board. A node's children are the safe
 * squares of the next row, from the left. The board's own queens attack from the start, and a row
 * that holds one has that square alone.
 */
export function queensTree(board: BoardLike): SearchTree<QueensNode> {
  const { n, queens, blocked } = flattenBoard(board);

  const isSafe = (above: QueensNode, row: number, column: number): boolean => {
    const attacks = (otherColumn: number, otherRow: number): boolean =>
      otherRow === row
        ? otherColumn !== column
        : otherColumn === column || Math.abs(otherColumn - column) === Math.abs(otherRow - row);
    return (
      !above.some(attacks) &&
      !queens.columns.some((otherColumn, index) => attacks(otherColumn, queens.rows[index])) &&
      !hasSquare(blocked, row, column)
    );
  };

  return {
    root: [],
    *children(node) {
      if (node.length === n) return;
      for (let column = 0; column < n; column++) {
        if (isSafe(node, node.length, column)) yield [...node, column];
      }
    },
    isSolution: (node) => node.length === n,
  };
}
