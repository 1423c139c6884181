import { RUN_OPTIONS, requireOptions, requireWholeNumber } from "../../base/options.js";
import { Random, resolveSeed } from "../../base/random.js";
import type { SearchTree } from "../../search/tree.js";
import { LEAST_EFFECTIVE_PATHS } from "../knuth/method.js";
import { lnMean } from "../statistics/moments.js";
import { lnFromScientific } from "../statistics/summary.js";
import { LIMIT_OPTIONS, Stopping, agreementTrials } from "../stopping.js";
import type { Estimated } from "../types.js";
import { DepthFirstSearch, NodeTimer } from "./node-timer.js";
import { TreeCursor } from "./tree-cursor.js";
import { TreeTotals } from "./tree-totals.js";
import type { EstimateTreeOptions, EstimateTreeResult } from "./types.js";

const DEFAULT_MAX_DEPTH = 1000;
const SLICE_MS = 10;
const TRIALS_BETWEEN_PRECISION_CHECKS = 16;
const MS_BETWEEN_BURSTS = 10;
/** A tree on which the paths agree is searched whole, if they make it no larger than this. */
const MOST_NODES_SEARCHED = 100_000;
/** With this many paths for each child of a node, a given child is missed one time in 20,000. */
const PATHS_PER_CHILD = 10;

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
    ...LIMIT_OPTIONS,
    seed: "value",
    maxDepth: "value",
  });
  const { signal, onProgress } = options;
  const maxDepth = requireWholeNumber("maxDepth", options.maxDepth ?? DEFAULT_MAX_DEPTH, 0);
  const seed = resolveSeed(options.seed);
  const stopping = new Stopping(options);
  const sampler = new TreeSampler(tree, maxDepth, seed);

  const showProgress = (): void => {
    if (!onProgress || !stopping.isProgressDue()) return;
    const { elapsedMs } = stopping;
    const result = sampler.result();
    const reached = sampler.totals.precision;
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

/** A run of Knuth's method on a caller's tree. */
class TreeSampler<Node> {
  readonly totals = new TreeTotals();
  private readonly cursor: TreeCursor<Node>;
  private readonly timer: NodeTimer<Node>;
  /** Whether a search of the whole tree bore out paths that agreed. Undefined until it is tried. */
  private isConfirmed: boolean | undefined;

  constructor(
    private readonly tree: SearchTree<Node>,
    private readonly maxDepth: number,
    private readonly seed: number,
  ) {
    this.cursor = new TreeCursor(tree, maxDepth);
    this.timer = new NodeTimer(tree, maxDepth);
  }

  /** Samples until a limit is met. It yields at every node, so that its caller can take a turn. */
  *run(stopping: Stopping): Generator<unknown, void, void> {
    const { nodes, solutions } = this.totals;
    let nextBurstMs = 0;
    while (stopping.allowance(nodes.trials, solutions.hits > 0) > 0) {
      const lnNodes = yield* this.totals.addPath(this.cursor, new Random(this.seed, nodes.trials));
      this.timer.offer(this.cursor.route, lnNodes);
      if (stopping.elapsedMs >= nextBurstMs) {
        yield* this.timer.burst();
        nextBurstMs = stopping.elapsedMs + MS_BETWEEN_BURSTS;
      }
      if (nodes.trials % TRIALS_BETWEEN_PRECISION_CHECKS > 0) continue;
      if (!stopping.isPreciseEnough(this.totals.precision)) continue;
      yield* this.confirmAgreement();
      if (nodes.trials >= this.leastTrials) break;
    }
    yield* this.timer.burst();
    yield* this.confirmAgreement();
  }

  /** The trials before which a narrow interval ends no run, since it may hide a rare branch. */
  get leastTrials(): number {
    const generous = agreementTrials(LEAST_EFFECTIVE_PATHS);
    if (this.totals.pathsAgree) return this.isConfirmed ? 0 : generous;
    return Math.min(generous, PATHS_PER_CHILD * this.totals.mostChildren);
  }

  /** The figures so far, once a path has been followed and timed. */
  result(): EstimateTreeResult | undefined {
    const { seed, maxDepth, totals, cursor } = this;
    const { msPerNode } = this.timer;
    if (msPerNode === undefined) return undefined;
    const { solutions, nodes, levels } = totals.figures();
    const judged = (figure: Estimated): Estimated =>
      cursor.hasChanged ? { ...figure, reliable: false } : figure;
    const msFor = (count: string): number => Math.exp(lnFromScientific(count)) * msPerNode;
    const isUnproven = totals.pathsAgree && !this.isConfirmed;
    const caveat = cursor.hasChanged ? "tree-changed" : isUnproven ? "trials-agreed" : undefined;
    return {
      seed,
      trials: totals.nodes.trials,
      solutions: judged(solutions),
      nodes: judged(nodes),
      levels: levels.map(judged),
      time: { ms: msFor(nodes.estimate), lowMs: msFor(nodes.low), highMs: msFor(nodes.high) },
      maxDepth,
      truncated: cursor.wasCut,
      ...(caveat && { caveat }),
    };
  }

  private *confirmAgreement(): Generator<void, void, void> {
    if (this.isConfirmed !== undefined || !this.totals.pathsAgree) return;
    this.isConfirmed = false;
    const [nodes, solutions] = [this.totals.nodes, this.totals.solutions].map((moments) =>
      Math.round(Math.exp(lnMean(moments))),
    );
    if (nodes > Math.min(MOST_NODES_SEARCHED, this.affordableNodes)) return;
    const search = new DepthFirstSearch(this.tree, this.maxDepth);
    try {
      while (search.nodes <= nodes && search.step()) yield;
    } finally {
      search.close();
    }
    this.isConfirmed = search.nodes === nodes && search.solutions === solutions;
  }

  /** Checking must not dwarf a short run, so it may visit ten nodes for each that the paths did. */
  private get affordableNodes(): number {
    return 10 * this.totals.levels.reduce((sum, { trials }) => sum + trials, 0);
  }
}
