// The guided sampler's inner loops. src/estimate/guided/kernel-engine.ts is the host.
import { restoreFrame, setUpBoard } from "./board";
import { setUpEndgame } from "./endgame";
import { listFreeLines, setUpRows } from "./rows";
import { setUpScaling } from "./scaling";
import { setUpSquares } from "./squares";

export { blockSquare, save, setFactor } from "./board";
export { beginEndgame, childCount, countScoresAt, expand, spreadScoresAt, thin } from "./endgame";
export { placeQueen } from "./placing";
export { planBlock, sweep, turn } from "./scaling";

export function setUp(
  n: i32,
  stride: i32,
  hasBlocked: bool,
  slots: i32,
  endgameRows: i32,
  mostKept: i32,
): void {
  setUpBoard(n, stride, hasBlocked, slots);
  setUpRows();
  setUpScaling();
  setUpSquares(endgameRows);
  setUpEndgame(endgameRows, mostKept);
}

export function restore(slot: i32): void {
  restoreFrame(slot);
  listFreeLines();
}
