import type { SearchTree } from "../../search/tree.js";
import { take } from "./tree-cursor.js";

const BURST_MS = 2;
/** Reading the clock costs about as much as a cheap node, so cheap nodes are timed in runs. */
const CHEAP_MS = 0.001;
const CHEAP_RUN = 8;

/**
 * Measures what a node costs, by running short bursts of the real depth-first search. Timing the
 * random paths would not do: they spend most of their time near the root, where few nodes are.
 */
export class NodeTimer<Node> {
  private readonly msPerNodeOfBursts: number[] = [];
  private start: { route: readonly number[]; lnNodes: number } | undefined;

  constructor(
    private readonly tree: SearchTree<Node>,
    private readonly maxDepth: number,
  ) {}

  /** The next burst starts at the foot of the route offered that stands for the most nodes. */
  offer(route: readonly number[], lnNodes: number): void {
    if (!this.start || lnNodes > this.start.lnNodes) this.start = { route: [...route], lnNodes };
  }

  /** Runs a burst, if a route was offered since the last. It yields at each node on the way down. */
  *burst(): Generator<void, void, void> {
    if (!this.start) return;
    const { route } = this.start;
    this.start = undefined;
    let search = new DepthFirstSearch(this.tree, this.maxDepth);
    try {
      for (const child of route) {
        search.step();
        search.skip(child);
        yield;
      }
      const started = performance.now();
      let visited = 0;
      let elapsedMs = 0;
      while (elapsedMs < BURST_MS) {
        const until = visited + (elapsedMs < CHEAP_MS * visited ? CHEAP_RUN : 1);
        while (visited < until) {
          if (search.step()) visited++;
          else search = new DepthFirstSearch(this.tree, this.maxDepth);
        }
        elapsedMs = performance.now() - started;
      }
      this.msPerNodeOfBursts.push(elapsedMs / visited);
    } finally {
      search.close();
    }
  }

  /** The median, since early bursts run cold code and any may be interrupted. */
  get msPerNode(): number | undefined {
    const sorted = this.msPerNodeOfBursts.toSorted((first, second) => first - second);
    return sorted.at((sorted.length - 1) >> 1);
  }
}

/**
 * The search that a caller would write, a node at a time. Unlike a cursor, which must count children
 * before it enters one, it asks for each node's children once, and so costs what theirs would.
 */
export class DepthFirstSearch<Node> {
  nodes = 0;
  solutions = 0;
  private readonly open: Iterator<Node>[];

  constructor(
    private readonly tree: SearchTree<Node>,
    private readonly maxDepth: number,
  ) {
    this.open = [[tree.root].values()];
  }

  /** Visits the next node, and says whether there was one. */
  step(): boolean {
    const { open, tree } = this;
    for (; open.length > 0; open.pop()) {
      const next = open[open.length - 1].next();
      if (next.done) continue;
      this.nodes++;
      if (tree.isSolution(next.value)) this.solutions++;
      if (open.length <= this.maxDepth) open.push(tree.children(next.value)[Symbol.iterator]());
      return true;
    }
    return false;
  }

  /** Passes over some children of the node last visited. */
  skip(count: number): void {
    const children = this.open.at(-1);
    if (children) take(children, count);
  }

  /** Backs up to the root, so that a tree with shared state is left as it was found. */
  close(): void {
    for (const children of this.open.splice(0).reverse()) take(children);
  }
}
