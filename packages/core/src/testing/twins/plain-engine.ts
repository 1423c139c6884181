import type { Engine } from "../../estimate/guided/engine.js";
import type { StartBoard } from "../../estimate/guided/start-board.js";
import { type Frame, PlainBoard } from "./plain-board.js";
import { PlainEndgame } from "./plain-endgame.js";
import { placeQueen } from "./plain-placing.js";
import { planBlock, sweep, turn } from "./plain-scaling.js";

/** The kernel's plain twin: its reference in tests. */
export function plainEngine(start: StartBoard): Engine {
  const board = new PlainBoard(start);
  const endgame = new PlainEndgame(board);
  const saved: Frame[] = [];
  return {
    sweep: (scalesRising) => sweep(board, scalesRising),
    planBlock: (size, step) => planBlock(board, size, step),
    placeQueen: (turn, size, fraction) => placeQueen(board, turn, size, fraction),
    turn: () => turn(board),
    save: (slot) => void (saved[slot] = structuredClone(board.frame)),
    restore: (slot) => void (board.frame = structuredClone(saved[slot])),
    beginEndgame: (rows) => endgame.beginEndgame(rows),
    expand: (rowsLeft) => endgame.expand(rowsLeft),
    childCount: () => endgame.childCount(),
    thin: (rate, offset) => endgame.thin(rate, offset),
  };
}
