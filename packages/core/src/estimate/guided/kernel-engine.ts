import { canRunKernel, instantiateKernel, takeKernelMemory } from "../../base/webassembly.js";
import { base64 } from "../../generated/estimate-kernel.js";
import type { Engine } from "./engine.js";
import type { Schedule } from "./schedule.js";
import { MOST_COUNT, countScore, spreadScores } from "./score.js";
import type { StartBoard } from "./start-board.js";

interface Kernel extends Engine {
  memory: WebAssembly.Memory;
  setUp(
    n: number,
    stride: number,
    hasBlocked: boolean,
    slots: number,
    endgameRows: number,
    mostKept: number,
  ): void;
  setFactor(line: number, factor: number): void;
  blockSquare(row: number, column: number): void;
  countScoresAt(): number;
  spreadScoresAt(rows: number): number;
}

export function canRunEngine(): boolean {
  return canRunKernel(base64);
}

/** The SIMD kernel, loaded with a board. */
export function kernelEngine(start: StartBoard, schedule: Schedule): Engine {
  const kernel = instantiateKernel<Kernel>(base64)!;
  const { n, stride, factors, blocked } = start;
  const { stages, endgameRows, mostKept } = schedule;
  takeKernelMemory(() =>
    kernel.setUp(n, stride, blocked.rows.length > 0, stages.length, endgameRows, mostKept),
  );
  factors.forEach((factor, line) => kernel.setFactor(line, factor));
  blocked.rows.forEach((row, index) => kernel.blockSquare(row, blocked.columns[index]));

  const { buffer } = kernel.memory;
  const countScores = Array.from({ length: MOST_COUNT + 1 }, (_, count) => countScore(count));
  new Uint8Array(buffer, kernel.countScoresAt()).set(countScores);
  for (let rows = 0; rows <= endgameRows; rows++) {
    new Int32Array(buffer, kernel.spreadScoresAt(rows)).set(spreadScores(rows));
  }
  return kernel;
}
