import { requireWholeNumber } from "../../base/options.js";
import { Random, resolveSeed } from "../../base/random.js";
import type { SearchTree } from "../../search/tree.js";
import { randomPath } from "../knuth/random-path.js";
import { PROGRESS_EVERY_MS } from "../pace.js";
import { Stopping } from "../stopping.js";
import { BoundedTree, type Placed } from "./bounded-tree.js";
import { NodeTimer } from "./node-timer.js";
import { TreeTotals, type Visit } from "./tree-totals.js";
import type { EstimateTreeOptions, EstimateTreeResult } from "./types.js";

const DEFAULT_MAX_DEPTH = 1000;
const SLICE_MS = 10;
const TRIALS_BETWEEN_PRECISION_CHECKS = 16;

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
  const { signal, onProgress } = options;
  const maxDepth = requireWholeNumber("maxDepth", options.maxDepth ?? DEFAULT_MAX_DEPTH, 0);
  const seed = resolveSeed(options.seed);
  const stopping = new Stopping(options);
  const bounded = new BoundedTree(tree, maxDepth);
  const timer = new NodeTimer(bounded);
  const totals = new TreeTotals();
  let trials = 0;
  let truncated = false;
  const result = (): EstimateTreeResult => ({
    seed,
    ...totals.figures(timer.msPerNode),
    maxDepth,
    truncated,
  });

  let sliceEndMs = SLICE_MS;
  let nextProgressMs = 0;
  const endSlice = async (): Promise<void> => {
    timer.burst();
    const { elapsedMs } = stopping;
    if (onProgress && elapsedMs >= nextProgressMs) {
      nextProgressMs = elapsedMs + PROGRESS_EVERY_MS;
      onProgress(
        trials === 0
          ? { result: undefined, elapsedMs, remainingMs: undefined }
          : {
              result: result(),
              elapsedMs,
              remainingMs: stopping.remainingMs(trials, elapsedMs / trials, totals.precision),
            },
      );
    }
    await new Promise((resolve) => setTimeout(resolve));
    signal?.throwIfAborted();
    sliceEndMs = stopping.elapsedMs + SLICE_MS;
  };

  signal?.throwIfAborted();
  while (stopping.allowance(trials, totals.solutions.hits > 0) > 0) {
    const path: Placed<Node>[] = [];
    const visits: Visit[] = [];
    let lnWeight = 0;
    for (const { node, choices } of randomPath(bounded, new Random(seed, trials))) {
      lnWeight += Math.log(choices);
      path.push(node);
      visits.push({ lnWeight, isSolution: bounded.isSolution(node) });
      truncated ||= bounded.isCutBelow(node);
      if (stopping.elapsedMs >= sliceEndMs) await endSlice();
    }
    timer.offer(path, totals.addPath(visits));
    const isCheckDue = ++trials % TRIALS_BETWEEN_PRECISION_CHECKS === 0;
    if (isCheckDue && stopping.isPreciseEnough(totals.precision)) break;
  }
  timer.burst();
  signal?.throwIfAborted();
  return result();
}
