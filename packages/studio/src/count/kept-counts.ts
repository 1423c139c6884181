import type { Position } from "../play/index.js";
import { Store } from "../store/index.js";
import { Counter } from "./counter.js";

export interface KeptCountsState {
  /** The counts that are going on, in the order in which they were first shown. */
  readonly running: readonly Counter[];
}

/** Counts that go on out of sight, and keep their answers for when their boards come back. */
export class KeptCounts extends Store<KeptCountsState> {
  private readonly counters = new Set<Counter>();

  constructor() {
    super({ running: [] });
  }

  /** The counter that is running or has finished for this board, or else a new one. */
  counterFor(position: Position, fundamental: boolean): Counter {
    const kept = [...this.counters].find(
      (counter) => counter.fundamental === fundamental && counter.position.equals(position),
    );
    return kept ?? new Counter(position, fundamental);
  }

  /** Call when a counter is shown, and call the result when it no longer is. */
  show(counter: Counter): () => void {
    if (!this.counters.has(counter)) {
      this.counters.add(counter);
      counter.subscribe(() => this.update({ running: [...this.counters].filter(isRunning) }));
    }
    return () => {
      if (isRunning(counter)) return;
      counter.cancel();
      if (counter.snapshot().status !== "done") this.counters.delete(counter);
    };
  }
}

function isRunning(counter: Counter): boolean {
  return counter.snapshot().status === "running";
}
