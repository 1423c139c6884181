import { RUN_OPTIONS, requireOptions, requireWholeNumber } from "../../base/options.js";
import { resolveSeed } from "../../base/random.js";
import type { SearchTree } from "../../search/tree.js";
import { PROGRESS_EVERY_MS } from "../pace.js";
import { Stopping } from "../stopping.js";
import { TreeSampler } from "./tree-sampler.js";
import { treePrecision } from "./tree-totals.js";
import type { EstimateTreeOptions, EstimateTreeResult } from "./types.js";

export const DEFAULT_MAX_DEPTH = 1000;
const SLICE_MS = 10;

/**
 * Sizes up any backtracking search by Knuth's method: its nodes at each depth, its solutions, and
 * how long it would take. It runs on the caller's thread, and yields about every 10 ms.
 *
 * @example
 * ```ts
 * const { solutions, time } = await estimateTree({ root, children, isSolution });
 * ```
 */
export async function estimateTree<Node>(
  tree: SearchTree<Node>,
  options: EstimateTreeOptions = {},
): Promise<EstimateTreeResult> {
  options = requireOptions(options, {
    ...RUN_OPTIONS,
    trials: "value",
    timeMs: "value",
    precision: "value",
    seed: "value",
    maxDepth: "value",
  });
  const { signal, onProgress } = options;
  const maxDepth = requireWholeNumber("maxDepth", options.maxDepth ?? DEFAULT_MAX_DEPTH, 0);
  const seed = resolveSeed(options.seed);
  const stopping = new Stopping(options);
  const sampler = new TreeSampler(tree, maxDepth, seed);

  let nextProgressMs = 0;
  const showProgress = (): void => {
    const { elapsedMs } = stopping;
    if (!onProgress || elapsedMs < nextProgressMs) return;
    nextProgressMs = elapsedMs + PROGRESS_EVERY_MS;
    const result = sampler.result();
    const reached = treePrecision(sampler.totals);
    const remainingMs =
      result &&
      stopping.remainingMs(result.trials, elapsedMs / result.trials, reached, sampler.leastTrials);
    onProgress({ result, elapsedMs, remainingMs });
  };

  signal?.throwIfAborted();
  const steps = sampler.run(stopping);
  try {
    for (let sliceEndMs = SLICE_MS; !steps.next().done;) {
      if (stopping.elapsedMs < sliceEndMs) continue;
      showProgress();
      await new Promise((resolve) => setTimeout(resolve));
      signal?.throwIfAborted();
      sliceEndMs = stopping.elapsedMs + SLICE_MS;
    }
  } finally {
    // After an abort, this backs up to the root.
    steps.return();
  }
  signal?.throwIfAborted();
  return sampler.result()!;
}
