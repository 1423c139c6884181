import type { FlatBoard } from "../board/flat-board.js";
import type { Job } from "../parallel/job.js";
import { generalGuidedMethod } from "./general/method.js";
import { canRunEngine } from "./guided/kernel-engine.js";
import { guidedMethod } from "./guided/method.js";
import { knuthMethod } from "./knuth/method.js";
import type { Batch, BatchResult, Method } from "./sampler.js";
import type { EstimateMethod } from "./types.js";

const METHODS: Readonly<Record<EstimateMethod, Method>> = {
  guided: guidedMethod,
  knuth: knuthMethod,
};

/** The guided sampler's kernel serves the classic rules where it can run, and the general sampler the rest. */
export function methodOf({ board, method }: Omit<EstimateSetup, "seed">): Method {
  const isGeneral = method === "guided" && (board.rules !== "classic" || !canRunEngine());
  return isGeneral ? generalGuidedMethod : METHODS[method];
}

export interface EstimateSetup {
  board: FlatBoard;
  method: EstimateMethod;
  seed: number;
}

export const estimateJob: Job<EstimateSetup, Batch, BatchResult, number> = {
  name: "estimate",
  prepare: (setup) => methodOf(setup).prepare(setup.board, setup.seed),
};
