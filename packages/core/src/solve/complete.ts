import { Random } from "../base/random.js";
import type { CompletionSearch, SearchState } from "./completion-search.js";
import { findCrowd } from "./crowding.js";
import { sumsCanBeMet } from "./diagonal-sums.js";
import { openKernelSearch } from "./kernel-search.js";
import { PlainSearch } from "./plain-search.js";
import type { Refutation } from "./reasons.js";
import type { Remainder } from "./remainder.js";
import { Repair } from "./repair.js";
import type { Work } from "./work.js";

const FIRST_TURN_STEPS = 2048;
const REPAIR_TRIES_PER_QUEEN = 16;

export function openSearch(remainder: Remainder, random?: Random): CompletionSearch {
  return openKernelSearch(remainder, random) ?? new PlainSearch(remainder);
}

/**
 * A completion, or a proof that there is none. Repair can never give such a proof, and a complete
 * search can get lost on an easy board, so they take turns with budgets that double.
 */
export function* complete(remainder: Remainder, seed: number): Work<Int32Array | Refutation> {
  const random = new Random(seed);
  const repair = new Repair(remainder, random);
  const repairTries = REPAIR_TRIES_PER_QUEEN * remainder.size;
  if (yield* repair.advance(repairTries)) return repair.completion;
  const crowd = yield* findCrowd(remainder);
  if (crowd) return crowd;

  const search = openSearch(remainder, random);
  try {
    for (let steps = FIRST_TURN_STEPS; ; steps *= 2) {
      const state = yield* searchFor(search, steps);
      if (state !== "paused") return state === "found" ? search.completion() : "exhausted";
      if (steps === FIRST_TURN_STEPS && !(yield* sumsCanBeMet(remainder))) return "diagonal-sums";
      if (yield* repair.advance(steps)) return repair.completion;
    }
  } finally {
    search.close();
  }
}

function* searchFor(search: CompletionSearch, steps: number): Work<SearchState> {
  const lastStep = search.steps + steps;
  for (let before = search.steps; before < lastStep; before = search.steps) {
    const state = search.advance(lastStep - before, true);
    yield search.steps - before;
    if (state !== "paused") return state;
  }
  return "paused";
}
