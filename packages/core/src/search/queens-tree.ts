import type { BoardInput } from "../board/board.js";
import { flattenBoard, hasSquare } from "../board/flat-board.js";
import { attackBetween } from "../rules/attacks.js";
import { rulesOf } from "../rules/rules-of.js";
import type { SearchTree } from "./tree.js";

/** The columns of the queens in the top rows. Its length is the node's depth. */
export type QueensNode = readonly number[];

/**
 * The tree that the textbook backtracker walks, for any board and rules. A node's children are the safe
 * squares of the next row, from the left. The board's own queens attack from the start, and a row
 * that holds one has that square alone.
 */
export function queensTree(board: BoardInput): SearchTree<QueensNode> {
  const flat = flattenBoard(board);
  const { n, queens, blocked } = flat;
  const rules = rulesOf(flat);

  const isSafe = (above: QueensNode, row: number, column: number): boolean => {
    const attacks = (otherColumn: number, otherRow: number): boolean =>
      otherRow === row
        ? otherColumn !== column
        : attackBetween(rules, [otherRow, otherColumn], [row, column]) !== undefined;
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
