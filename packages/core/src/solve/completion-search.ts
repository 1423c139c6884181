import type { Square } from "../board/board.js";
import { LOOKS_PER_SLICE, type Pausable } from "./pausable.js";

/**
 * A complete search of a remainder, under the classic rules. It always branches on a row or column with few free squares, and
 * can be paused. `KernelSearch` is the fast one, and `PlainSearch` its twin for any size.
 */
export interface CompletionSearch {
  /** Queens put down so far. */
  readonly steps: number;
  /** About how many memory reads a step takes. */
  readonly stepCost: number;
  /** Completions met so far. */
  readonly found: number;
  /** How many branches are open. The one at level 0 is the first choice. */
  readonly depth: number;
  /** Goes on for a few milliseconds or about `steps` steps, whichever is less. */
  advance(steps: number, stopAtCompletion: boolean): SearchState;
  /** The completion at which `advance` has just stopped. */
  completion(): number[];
  /** The share of the tree behind it, if all of a node's branches were the same size. */
  share(): number;
  /** The queen that an open branch is trying, or `undefined` before its first. */
  queenAt(level: number): Square | undefined;
  /** How many squares that branch has yet to try. */
  untriedAt(level: number): number;
  /** One of those squares, counted in the order in which they will be tried. */
  untriedSquareAt(level: number, index: number): Square;
  /** Gives back its memory. The search must not be used again. */
  close(): void;
}

export type SearchState = "paused" | "found" | "exhausted";

export function stepsPerSlice({ stepCost }: CompletionSearch): number {
  return Math.ceil(LOOKS_PER_SLICE / stepCost);
}

/** How a stretch of search ended: `undefined` if its steps ran out. */
export type SearchOutcome = Int32Array | "exhausted" | undefined;

/** Goes on for so many steps, or to the next completion. */
export function* searchFor(search: CompletionSearch, steps: number): Pausable<SearchOutcome> {
  const lastStep = search.steps + steps;
  for (let before = search.steps; before < lastStep; before = search.steps) {
    const state = search.advance(lastStep - before, true);
    yield search.steps - before;
    if (state !== "paused") return state === "found" ? Int32Array.from(search.completion()) : state;
  }
  return undefined;
}

/** As {@link searchFor}, and then closes the search. */
export function* searchOnce(search: CompletionSearch, steps: number): Pausable<SearchOutcome> {
  try {
    return yield* searchFor(search, steps);
  } finally {
    search.close();
  }
}
