import { type Counters, type Cursor, depthFirst } from "@queenside/core/search";

/** The size of a subtree, its own root included. */
export interface SubtreeSize {
  readonly nodes: number;
  readonly solutions: number;
  /** False if counting was cut short, so that both figures are lower bounds. */
  readonly exact: boolean;
}

/** The child taken at each depth on the way to a node. */
export type Route = readonly number[];

/** Smaller subtrees are quicker to count again than to remember. */
const SMALLEST_REMEMBERED = 64;
const REMEMBERED_AT_EACH_DEPTH = 256;
const MOST_RECOUNTED = 1000;

/** The sizes of the subtrees that a run has finished. It keeps only the latest large ones. */
export class SubtreeSizes {
  /** The counters on the way into each node of the route. NaN where the run came in backwards. */
  private readonly nodesBefore: number[] = [];
  private readonly solutionsBefore: number[] = [];
  private readonly byDepth: Map<string, SubtreeSize>[] = [];

  entered(depth: number, counters: Counters | undefined): void {
    this.nodesBefore[depth] = (counters?.nodes ?? NaN) - 1;
    this.solutionsBefore[depth] = counters?.solutions ?? NaN;
  }

  left(parent: Route, child: number, counters: Counters): void {
    const depth = parent.length + 1;
    const nodes = counters.nodes - this.nodesBefore[depth];
    if (!(nodes >= SMALLEST_REMEMBERED)) return;
    const solutions = counters.solutions - this.solutionsBefore[depth];
    this.remember([...parent, child], { nodes, solutions, exact: true });
  }

  /** The size of the subtree under a cursor, which stands at `route`. */
  of(cursor: Cursor, route: Route): SubtreeSize {
    const remembered = this.byDepth[route.length]?.get(keyOf(route));
    if (remembered) return remembered;
    const size = { nodes: 0, solutions: 0, exact: true };
    const walk = depthFirst(cursor);
    while (!walk.next().done && (size.exact = size.nodes < MOST_RECOUNTED)) {
      size.nodes++;
      if (cursor.isSolution()) size.solutions++;
    }
    walk.return();
    if (size.nodes >= SMALLEST_REMEMBERED) this.remember(route, size);
    return size;
  }

  private remember(route: Route, size: SubtreeSize): void {
    const sizes = (this.byDepth[route.length] ??= new Map());
    sizes.set(keyOf(route), size);
    if (sizes.size > REMEMBERED_AT_EACH_DEPTH) sizes.delete(sizes.keys().next().value!);
  }
}

/** A name for a node. */
export function keyOf(route: Route): string {
  return route.join(".");
}
