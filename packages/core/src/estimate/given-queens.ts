import { type FlatBoard, hasSquare } from "../board/flat-board.js";
import { AttackMap } from "../rules/attacks.js";
import { rulesOf } from "../rules/rules-of.js";

export const OPEN_ROW = -1;
/** A row whose own queen is attacked, or stands on a blocked square. */
export const DEAD_ROW = -2;

/** For each row: the column of the queen that it was given, or one of the two marks above. */
export function givenColumns(board: FlatBoard): Int32Array {
  const { n, queens, blocked } = board;
  const attacks = new AttackMap(rulesOf(board), queens);
  const given = new Int32Array(n).fill(OPEN_ROW);
  queens.rows.forEach((row, index) => {
    const column = queens.columns[index];
    const isDead = attacks.isAttacked(row, column) || hasSquare(blocked, row, column);
    given[row] = isDead ? DEAD_ROW : column;
  });
  return given;
}
