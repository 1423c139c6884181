// The guided sampler's inner loops. src/estimate/guided/kernel-engine.ts is the host.
import { allocate, frame, frameBytes, setUpBoard } from "./board";
import { setUpEndgame } from "./endgame";
import { listFreeLines, setUpRows } from "./rows";
import { setUpScaling } from "./scaling";
import { setUpSquares } from "./squares";

export { blockSquare, setFactor } from "./board";
export { beginEndgame, childCount, countScoresAt, expand, spreadScoresAt, thin } from "./endgame";
export { placeQueen } from "./placing";
export { planBlock, sweep, turn } from "./scaling";

let savedFrames: i32 = 0;

export function setUp(
  n: i32,
  stride: i32,
  hasBlocked: bool,
  frames: i32,
  endgameRows: i32,
  mostKept: i32,
): void {
  setUpBoard(n, stride, hasBlocked);
  setUpRows();
  setUpScaling();
  savedFrames = allocate(frames * frameBytes);
  setUpSquares(endgameRows);
  setUpEndgame(endgameRows, mostKept);
}

export function save(slot: i32): void {
  memory.copy(savedFrames + slot * frameBytes, frame, frameBytes);
}

export function restore(slot: i32): void {
  memory.copy(frame, savedFrames + slot * frameBytes, frameBytes);
  listFreeLines();
}
