import type { FlatBoard } from "../board/flat-board.js";
import type { Job } from "../parallel/job.js";
import { guidedMethod } from "./guided/method.js";
import { knuthMethod } from "./knuth/method.js";
import type { Batch, BatchResult, Method } from "./sampler.js";
import type { EstimateMethod } from "./types.js";

export const METHODS: Readonly<Record<EstimateMethod, Method>> = {
  guided: guidedMethod,
  knuth: knuthMethod,
};

export interface EstimateSetup {
  board: FlatBoard;
  method: EstimateMethod;
  seed: number;
}

export const estimateJob: Job<EstimateSetup, Batch, BatchResult, number> = {
  name: "estimate",
  prepare: ({ board, method, seed }) => METHODS[method].prepare(board, seed),
};
