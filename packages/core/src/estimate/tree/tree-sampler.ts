import { Random } from "../../base/random.js";
import { randomPath } from "../../search/random-path.js";
import type { SearchTree } from "../../search/tree.js";
import { LEAST_EFFECTIVE_PATHS } from "../knuth/method.js";
import { lnMean } from "../statistics/moments.js";
import { type Stopping, agreementTrials } from "../stopping.js";
import type { Estimated } from "../types.js";
import { DepthFirstSearch } from "./depth-first.js";
import { NodeTimer } from "./node-timer.js";
import { TreeCursor } from "./tree-cursor.js";
import {
  type LevelEstimate,
  addPath,
  emptyTreeTotals,
  pathsAgree,
  predictTime,
  treeFigures,
  treePrecision,
} from "./tree-totals.js";
import type { EstimateTreeResult } from "./types.js";

const TRIALS_BETWEEN_PRECISION_CHECKS = 16;
const MS_BETWEEN_BURSTS = 10;
/** A tree on which the paths agree is searched whole, if they make it no larger than this. */
const MOST_NODES_SEARCHED = 100_000;
/** With this many paths for each child of a node, a given child is missed one time in 20,000. */
const PATHS_PER_CHILD = 10;

/** A run of Knuth's method on a caller's tree. */
export class TreeSampler<Node> {
  readonly totals = emptyTreeTotals();
  private readonly tree: SearchTree<Node>;
  private readonly maxDepth: number;
  private readonly seed: number;
  private readonly cursor: TreeCursor<Node>;
  private readonly timer: NodeTimer<Node>;
  private mostChildren = 0;
  /** Whether a search of the whole tree bore out paths that agreed. Undefined until it is tried. */
  private isConfirmed: boolean | undefined;

  constructor(tree: SearchTree<Node>, maxDepth: number, seed: number) {
    this.tree = tree;
    this.maxDepth = maxDepth;
    this.seed = seed;
    this.cursor = new TreeCursor(tree, maxDepth);
    this.timer = new NodeTimer(tree, maxDepth);
  }

  /** Samples until a limit is met. It yields at every node, so that its caller can take a turn. */
  *run(stopping: Stopping): Generator<void, void, void> {
    const { nodes, solutions } = this.totals;
    let nextBurstMs = 0;
    while (stopping.allowance(nodes.trials, solutions.hits > 0) > 0) {
      yield* this.followPath();
      if (stopping.elapsedMs >= nextBurstMs) {
        yield* this.timer.burst();
        nextBurstMs = stopping.elapsedMs + MS_BETWEEN_BURSTS;
      }
      if (nodes.trials % TRIALS_BETWEEN_PRECISION_CHECKS > 0) continue;
      if (!stopping.isPreciseEnough(treePrecision(this.totals))) continue;
      yield* this.confirmAgreement();
      if (nodes.trials >= this.leastTrials) break;
    }
    yield* this.timer.burst();
    yield* this.confirmAgreement();
  }

  /** The trials before which a narrow interval ends no run, since it may hide a rare branch. */
  get leastTrials(): number {
    const generous = agreementTrials(LEAST_EFFECTIVE_PATHS);
    if (pathsAgree(this.totals)) return this.isConfirmed ? 0 : generous;
    return Math.min(generous, PATHS_PER_CHILD * this.mostChildren);
  }

  /** The figures so far, once a path has been followed and timed. */
  result(): EstimateTreeResult | undefined {
    const { seed, maxDepth, totals, cursor } = this;
    const { msPerNode } = this.timer;
    if (msPerNode === undefined) return undefined;
    const { solutions, nodes, levels } = treeFigures(totals);
    const judged = (figure: Estimated): Estimated =>
      cursor.hasChanged ? { ...figure, reliable: false } : figure;
    const isUnproven = pathsAgree(totals) && !this.isConfirmed;
    const caveat = cursor.hasChanged ? "tree-changed" : isUnproven ? "trials-agreed" : undefined;
    return {
      seed,
      trials: totals.nodes.trials,
      solutions: judged(solutions),
      nodes: judged(nodes),
      levels: levels.map(judged),
      time: predictTime(nodes, (count) => count * msPerNode),
      maxDepth,
      truncated: cursor.wasCut,
      ...(caveat && { caveat }),
    };
  }

  private *followPath(): Generator<void, void, void> {
    const { cursor, totals } = this;
    const path: LevelEstimate[] = [];
    const route: number[] = [];
    let lnNodes = 0;
    for (const choices of randomPath(cursor, new Random(this.seed, totals.nodes.trials))) {
      lnNodes += Math.log(choices);
      if (path.length > 0) route.push(cursor.route[path.length - 1]);
      path.push({ lnNodes, lnSolutions: cursor.isSolution() ? lnNodes : -Infinity });
      this.mostChildren = Math.max(this.mostChildren, choices);
      yield;
    }
    this.timer.offer(route, addPath(totals, path));
  }

  private *confirmAgreement(): Generator<void, void, void> {
    if (this.isConfirmed !== undefined || !pathsAgree(this.totals)) return;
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
