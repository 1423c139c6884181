import type { FlatBoard } from "../../board/flat-board.js";
import { AttackMap } from "../../rules/attacks.js";
import { rulesOf } from "../../rules/rules-of.js";
import type { Cursor } from "../../search/cursor.js";
import { type Chooser, randomPath } from "../../search/random-path.js";
import { BlockedSquares } from "../../solve/blocked-squares.js";

/** Knuth's paths under any rules: the one random path, over the backtracker's tree. */
export class RulesPath {
  readonly choices: Int32Array;
  readonly chosen: Int32Array;
  private readonly cursor: RowCursor;

  constructor(board: FlatBoard) {
    this.cursor = new RowCursor(board);
    this.choices = new Int32Array(board.n);
    this.chosen = this.cursor.columns;
  }

  walk(chooser: Chooser, onRow?: (safeColumns: number[]) => void): number {
    let depth = -1;
    for (const choices of randomPath(this.cursor, chooser)) {
      if (++depth > 0) this.choices[depth - 1] = choices;
      if (!this.cursor.isSolution()) onRow?.(this.cursor.safe[depth]);
    }
    return depth;
  }
}

/** A node's children are the safe squares of the next row. Its tables are in step with n, not n². */
class RowCursor implements Cursor {
  readonly columns: Int32Array;
  /** The safe columns of each row down to the next. */
  readonly safe: number[][] = [];
  /** The column of each row's own queen, or -1. */
  private readonly given: Int32Array;
  private readonly attacks: AttackMap;
  private readonly blocked: BlockedSquares;

  constructor(board: FlatBoard) {
    this.columns = new Int32Array(board.n);
    this.attacks = new AttackMap(rulesOf(board), board.queens);
    this.given = this.attacks.columns.slice();
    this.blocked = new BlockedSquares(board);
    this.findSafe();
  }

  childCount(): number {
    return this.safe[this.safe.length - 1].length;
  }

  enter(child: number): void {
    const row = this.safe.length - 1;
    this.columns[row] = this.safe[row][child];
    if (this.given[row] < 0) this.attacks.place(row, this.columns[row]);
    this.findSafe();
  }

  leave(): void {
    this.safe.pop();
    const row = this.safe.length - 1;
    if (this.given[row] < 0) this.attacks.lift(row, this.columns[row]);
  }

  isSolution(): boolean {
    return this.safe.length > this.columns.length;
  }

  private findSafe(): void {
    const row = this.safe.length;
    const n = this.columns.length;
    const safe: number[] = [];
    for (let column = 0; row < n && column < n; column++) {
      if (!this.attacks.isAttacked(row, column) && !this.blocked.has(row, column))
        safe.push(column);
    }
    this.safe.push(safe);
  }
}
