import type { SearchTree } from "../../search/tree.js";

const BURST_MS = 2;
/** Reading the clock costs about as much as a cheap node, so cheap nodes are timed in runs. */
const CHEAP_MS = 0.001;
const CHEAP_RUN = 8;

/**
 * Measures what a node costs, by running short bursts of the real depth-first search. Timing the
 * random paths would not do: they spend most of their time near the root, where few nodes are.
 */
export class NodeTimer<Node> {
  private readonly tree: SearchTree<Node>;
  private readonly msPerNodeOfBursts: number[] = [];
  private start: { path: readonly Node[]; lnNodes: number } | undefined;

  constructor(tree: SearchTree<Node>) {
    this.tree = tree;
  }

  /** The next burst starts on the path offered that stands for the most nodes. */
  offer(path: readonly Node[], lnNodes: number): void {
    if (!this.start || lnNodes > this.start.lnNodes) this.start = { path, lnNodes };
  }

  /** Searches upward from the foot of the best path offered since the last burst, if there is one. */
  burst(): void {
    if (!this.start) return;
    const { tree } = this;
    const stack = [...this.start.path];
    this.start = undefined;
    const started = performance.now();
    let visited = 0;
    let elapsedMs = 0;
    while (elapsedMs < BURST_MS) {
      const until = visited + (elapsedMs < CHEAP_MS * visited ? CHEAP_RUN : 1);
      for (; visited < until; visited++) {
        const node = stack.pop() ?? tree.root;
        tree.isSolution(node);
        for (const child of tree.children(node)) stack.push(child);
      }
      elapsedMs = performance.now() - started;
    }
    this.msPerNodeOfBursts.push(elapsedMs / visited);
  }

  /** The median, since early bursts run cold code and any may be interrupted. */
  get msPerNode(): number {
    const sorted = this.msPerNodeOfBursts.toSorted((first, second) => first - second);
    return sorted[(sorted.length - 1) >> 1];
  }
}
