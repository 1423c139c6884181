import { Random } from "../base/random.js";
import type { CompletionSearch } from "./completion-search.js";
import { listFreeSquares } from "./free-squares.js";
import { findLineWeights } from "./line-weights.js";
import { findHallViolation } from "./matching.js";
import { sumsCanBeMet } from "./diagonal-sums.js";
import { openKernelSearch } from "./kernel-search.js";
import { PlainSearch } from "./plain-search.js";
import type { Refutation } from "./reasons.js";
import type { Remainder } from "./remainder.js";
import { Repair } from "./repair.js";
import type { Pausable } from "./pausable.js";

const FIRST_REPAIR_TRIES_PER_QUEEN = 16;
const FIRST_TURN_STEPS = 2048;
/** From this cost of a search step up, a board is roomy, and repair gets as long as the search. */
const ROOMY_STEP_COST = 200;
const REPAIR_TRY_COST = 4;
/** Restarts would double the time of a proof, so they end once one is this far along. */
const PROOF_IN_SIGHT = 0.01;
const RESTARTS_PER_TURN = 16;
const SHORTEST_RESTART = 4096;

export function openSearch(remainder: Remainder, random?: Random): CompletionSearch {
  return openKernelSearch(remainder, random) ?? new PlainSearch(remainder);
}

/**
 * A completion, or a proof that there is none. Repair can never give such a proof, and one complete
 * search can get lost on an easy board. So repair, that search and short fresh ones take turns,
 * with budgets that double.
 */
export function* complete(
  remainder: Remainder,
  seed: number,
  weighs: boolean = false,
): Pausable<Int32Array | Refutation> {
  const random = new Random(seed);
  const repair = new Repair(remainder, random);
  if (yield* repair.advance(FIRST_REPAIR_TRIES_PER_QUEEN * remainder.size))
    return repair.completion;
  const violation = yield* findHallViolation(remainder);
  if (violation) return violation;

  const search = openSearch(remainder, random);
  const roominess = Math.min(1, search.stepCost / ROOMY_STEP_COST);
  const triesPerStep = (roominess * search.stepCost) / REPAIR_TRY_COST;
  try {
    for (let steps = FIRST_TURN_STEPS; ; steps *= 2) {
      const outcome = yield* searchFor(search, steps);
      if (outcome instanceof Int32Array) return outcome;
      if (weighs && steps === FIRST_TURN_STEPS) {
        const squares = listFreeSquares(remainder, 1 << 20);
        const weights = squares && (yield* findLineWeights(remainder, squares));
        if (weights) return weights;
      }
      if (outcome) return outcome;
      if (steps === FIRST_TURN_STEPS && !(yield* sumsCanBeMet(remainder))) return "diagonal-sums";
      if (yield* repair.advance(steps * triesPerStep)) return repair.completion;
      if (search.share() >= PROOF_IN_SIGHT) continue;
      const restarted = yield* restartFor(remainder, random, steps);
      if (restarted) return restarted;
    }
  } finally {
    search.close();
  }
}

type Outcome = Int32Array | "exhausted" | undefined;

function* restartFor(remainder: Remainder, random: Random, steps: number): Pausable<Outcome> {
  const length = Math.max(SHORTEST_RESTART, steps / RESTARTS_PER_TURN);
  for (; steps >= length; steps -= length) {
    // The plain search has one order, so to restart it would only repeat it.
    const search = openKernelSearch(remainder, random);
    if (!search) break;
    try {
      const outcome = yield* searchFor(search, length);
      if (outcome) return outcome;
    } finally {
      search.close();
    }
  }
  return undefined;
}

function* searchFor(search: CompletionSearch, steps: number): Pausable<Outcome> {
  const lastStep = search.steps + steps;
  for (let before = search.steps; before < lastStep; before = search.steps) {
    const state = search.advance(lastStep - before, true);
    yield search.steps - before;
    if (state !== "paused") return state === "found" ? Int32Array.from(search.completion()) : state;
  }
  return undefined;
}
