import { type QueensNode, queensTree } from "@queenside/core/search";
import { type KnownCount, publishedFor, quickCount } from "../count/index.js";
import type { Position } from "../play/index.js";
import { LatestTask, Store, pause } from "../store/index.js";

export interface TruthState {
  /** The nodes at depths 0, 1, 2 and so on, for as many as can be walked in a moment. */
  readonly levels: readonly number[];
  readonly solutions: KnownCount | undefined;
}

/** The nodes at a depth, if known. Those at the last depth, n, are the solutions. */
export function trueWidth(
  truth: TruthState,
  n: number,
  depth: number,
): number | bigint | undefined {
  return truth.levels[depth] ?? (depth === n ? truth.solutions?.value : undefined);
}

const MOST_NODES = 200_000;
const MOST_COMPARISONS = 20_000_000;
const COMPARISONS_BETWEEN_PAUSES = 300_000;

/** The true figures to set beside one board's estimates, as far as they can be had quickly. */
export class Truth extends Store<TruthState> {
  readonly position: Position;
  private readonly task = new LatestTask();
  private finished = false;

  constructor(position: Position) {
    super({ levels: [1], solutions: publishedFor(position) });
    this.position = position;
  }

  async start(): Promise<void> {
    if (this.finished) return;
    await this.task.start(
      async (signal) => {
        const value = await quickCount(this.position, { signal });
        if (value !== undefined) this.update({ solutions: { value, source: "counted" } });
        this.update({ levels: await levelWidths(this.position, signal) });
        this.finished = true;
      },
      // The estimates stand without it.
      () => {},
    );
  }

  stop(): void {
    this.task.cancel();
  }
}

async function levelWidths(position: Position, signal: AbortSignal): Promise<number[]> {
  const { n, queenCount, board } = position;
  const tree = queensTree(board);
  const widths = [1];
  let level: QueensNode[] = [tree.root];
  let nodes = 0;
  let comparisons = 0;
  let nextPause = 0;
  while (widths.length <= n) {
    const perNode = n * (widths.length + queenCount);
    if (comparisons + level.length * perNode > MOST_COMPARISONS) break;
    const next: QueensNode[] = [];
    for (const node of level) {
      for (const child of tree.children(node)) next.push(child);
      if (nodes + next.length > MOST_NODES) return widths;
      if ((comparisons += perNode) < nextPause) continue;
      nextPause = comparisons + COMPARISONS_BETWEEN_PAUSES;
      await pause(signal);
    }
    nodes += next.length;
    widths.push(next.length);
    level = next;
  }
  return widths;
}
