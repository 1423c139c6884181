import type { Square } from "@queenside/core";
import type { SearchNode } from "./search-node.js";

/** The size of a subtree, its own root included. */
export interface SubtreeSize {
  readonly nodes: number;
  readonly solutions: number;
  /** False if counting was cut short, so that both figures are lower bounds. */
  readonly exact: boolean;
}

/** Smaller subtrees are quicker to count again than to remember. */
const SMALLEST_REMEMBERED = 64;
const REMEMBERED_AT_EACH_DEPTH = 256;
const MOST_RECOUNTED = 1000;

/** The sizes of the subtrees that a run has finished. It keeps only the latest large ones. */
export class SubtreeSizes {
  /** The counters on the way into each node of the path. NaN where the run came in backwards. */
  private readonly nodesBefore: number[] = [];
  private readonly solutionsBefore: number[] = [];
  private readonly byDepth: Map<string, SubtreeSize>[] = [];

  entered(depth: number, nodes: number, solutions: number): void {
    this.nodesBefore[depth] = nodes;
    this.solutionsBefore[depth] = solutions;
  }

  leaving(path: readonly Square[], nodes: number, solutions: number): void {
    const depth = path.length;
    const inside = nodes - this.nodesBefore[depth];
    if (!(inside >= SMALLEST_REMEMBERED)) return;
    const found = solutions - this.solutionsBefore[depth];
    this.remember(path, { nodes: inside, solutions: found, exact: true });
  }

  /** The size of the subtree under `node`, which is left as it was. */
  of(node: SearchNode): SubtreeSize {
    const remembered = this.byDepth[node.path.length]?.get(keyOf(node.path));
    if (remembered) return remembered;
    const size = { nodes: 0, solutions: 0, exact: true };
    const count = (): void => {
      size.nodes++;
      if (node.isSolution()) size.solutions++;
      for (const move of node.moves()) {
        size.exact = size.nodes < MOST_RECOUNTED;
        if (!size.exact) return;
        node.put(...move);
        count();
        node.lift();
      }
    };
    count();
    if (size.nodes >= SMALLEST_REMEMBERED) this.remember(node.path, size);
    return size;
  }

  private remember(path: readonly Square[], size: SubtreeSize): void {
    const sizes = (this.byDepth[path.length] ??= new Map());
    sizes.set(keyOf(path), size);
    if (sizes.size > REMEMBERED_AT_EACH_DEPTH) sizes.delete(sizes.keys().next().value!);
  }
}

/** A name for a node. The columns settle the rows, whatever the strategy. */
export function keyOf(path: readonly Square[]): string {
  return path.map(([, column]) => column).join(".");
}
