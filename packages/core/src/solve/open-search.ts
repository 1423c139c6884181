import type { Random } from "../base/random.js";
import type { CompletionSearch } from "./completion-search.js";
import { openKernelSearch } from "./kernel-search.js";
import type { Pausable } from "./pausable.js";
import { PlainSearch } from "./plain-search.js";
import type { Remainder } from "./remainder.js";

/** How a stretch of search ended: `undefined` if its steps ran out. */
export type SearchOutcome = Int32Array | "exhausted" | undefined;

export function openSearch(remainder: Remainder, random?: Random): CompletionSearch {
  return openKernelSearch(remainder, random) ?? new PlainSearch(remainder);
}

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
