import type { FlatBoard } from "../../board/flat-board.js";
import { AttackMap } from "../../rules/attacks.js";
import { rulesOf } from "../../rules/rules-of.js";
import { type Chooser, chooseChild } from "../../search/random-path.js";
import { BlockedSquares } from "../../solve/open-board.js";
import { MaskPath } from "./mask-path.js";

/** Walks random paths down a board's backtracking tree. */
export interface PathWalker {
  /** After a walk: for each row reached, how many squares were safe, and the one chosen. */
  readonly choices: Int32Array;
  readonly chosen: Int32Array;
  /** Walks one path, and returns its depth: n for a solution. */
  walk(chooser: Chooser, onRow?: (safeColumns: number[]) => void): number;
}

/** The masks serve the classic rules, and take the very paths that the general walker does. */
export function pathWalker(board: FlatBoard): PathWalker {
  return board.rules === "classic" ? new MaskPath(board) : new RulesPath(board);
}

/** Knuth's paths under any rules. Its tables are in step with n, not n². */
export class RulesPath implements PathWalker {
  readonly choices: Int32Array;
  readonly chosen: Int32Array;
  /** The column of each row's own queen, or -1. */
  private readonly given: Int32Array;
  private readonly attacks: AttackMap;
  private readonly blocked: BlockedSquares;

  constructor(board: FlatBoard) {
    this.choices = new Int32Array(board.n);
    this.chosen = new Int32Array(board.n);
    this.attacks = new AttackMap(rulesOf(board), board.queens);
    this.given = this.attacks.columns.slice();
    this.blocked = new BlockedSquares(board);
  }

  walk(chooser: Chooser, onRow?: (safeColumns: number[]) => void): number {
    const { choices, chosen, given, attacks, blocked } = this;
    let depth = 0;
    for (; depth < given.length; depth++) {
      const safe: number[] = [];
      for (let column = 0; column < given.length; column++) {
        if (!attacks.isAttacked(depth, column) && !blocked.has(depth, column)) safe.push(column);
      }
      onRow?.(safe);
      if (safe.length === 0) break;
      choices[depth] = safe.length;
      chosen[depth] = safe[chooseChild(chooser, safe.length)];
      if (given[depth] < 0) attacks.place(depth, chosen[depth]);
    }
    for (let row = 0; row < depth; row++) if (given[row] < 0) attacks.lift(row, chosen[row]);
    return depth;
  }
}
