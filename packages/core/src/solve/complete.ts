import { Random } from "../base/random.js";
import { type Attempt, Attempts, MOST_ROWS_LISTED } from "./attempts.js";
import { type CompletionSearch, searchFor } from "./completion-search.js";
import { sumsCanBeMet } from "./diagonal-sums.js";
import { openSearch } from "./kernel-search.js";
import { findLineWeights } from "./line-weights.js";
import { findHallViolation } from "./matching.js";
import type { Remainder } from "./open-board.js";
import type { Pausable } from "./pausable.js";
import { PlainSearch } from "./plain-search.js";
import type { Refutation } from "./reasons.js";
import { Repair } from "./repair.js";

const FIRST_REPAIR_TRIES_PER_QUEEN = 16;
const FIRST_TURN_STEPS = 2048;
/** From this cost of a search step up, a board is roomy, and repair gets as long as the search. */
const ROOMY_STEP_COST = 200;
const REPAIR_TRY_COST = 4;
/** Attempts would double the time of a proof, so they end once one is this far along. */
const PROOF_IN_SIGHT = 0.01;

/** Search and repair stall on so many rows with so few squares free, so descents go first. */
const SPARSE_FROM_ROWS = 128;
const SPARSE_SHARE_FREE = 1 / 16;
const FIRST_DESCENTS = 4;

/** A known completion is given once a turn would cost this much. Until then a seed has its say. */
const KNOWN_FROM_COST = 1 << 20;

export interface CompleteOptions {
  /** Whether to look for weights on the lines. They seldom help below the top of a search. */
  weighs?: boolean | undefined;
  /** Looks for a completion that needs no search. It is asked only if the board is not easy. */
  findKnown?: (() => Int32Array | undefined) | undefined;
  helpers?: Helpers | undefined;
}

/** Other threads. A completion from an attempt outranks whatever `complete` finds after it. */
export interface Helpers {
  takeAttempt: (attempt: Attempt) => void;
  /** Gets the complete search once no test is left that could give a better reason than it does. */
  shareSearch(search: CompletionSearch): void;
}

/**
 * A completion under the classic rules, or a proof that there is none. Repair can never give such a
 * proof, and one complete search can get lost on an easy board. So repair, that search and short
 * attempts take turns, with budgets that double.
 */
export function* complete(
  remainder: Remainder,
  seed: number,
  { weighs, findKnown, helpers }: CompleteOptions = {},
): Pausable<Int32Array | Refutation> {
  const attempts = new Attempts(remainder, helpers?.takeAttempt);
  const descended = isSparse(remainder) && (yield* attempts.descend(FIRST_DESCENTS, seed));
  if (descended) return descended;

  const random = new Random(seed);
  const repair = new Repair(remainder, random);
  if (yield* repair.advance(FIRST_REPAIR_TRIES_PER_QUEEN * remainder.size))
    return repair.completion;
  const known = findKnown?.();
  const violation = known ? undefined : yield* findHallViolation(remainder);
  if (violation) return violation;

  const search = openSearch(remainder, random);
  const roominess = Math.min(1, search.stepCost / ROOMY_STEP_COST);
  const triesPerStep = (roominess * search.stepCost) / REPAIR_TRY_COST;
  try {
    for (let steps = FIRST_TURN_STEPS; ; steps *= 2) {
      if (known && steps * search.stepCost >= KNOWN_FROM_COST) return known;
      const outcome = yield* searchFor(search, steps);
      if (outcome instanceof Int32Array) return outcome;
      if (steps === FIRST_TURN_STEPS && !known) {
        // Weights can be checked, so they are worth finding even after the search has ended.
        const squares = weighs ? attempts.squares : undefined;
        const weights = squares && (yield* findLineWeights(remainder, squares));
        if (weights) return weights;
        if (!outcome && !(yield* sumsCanBeMet(remainder))) return "diagonal-sums";
        helpers?.shareSearch(search);
      }
      if (outcome) return outcome;
      if (yield* repair.advance(steps * triesPerStep)) return repair.completion;
      if (search.share() >= PROOF_IN_SIGHT) continue;
      // The plain search has one order, so to restart it would only repeat it.
      const restarted =
        !(search instanceof PlainSearch) && (yield* attempts.restart(steps, random));
      const attempted = restarted || (yield* attempts.descendFor(steps * search.stepCost, seed));
      if (attempted) return attempted;
    }
  } finally {
    search.close();
  }
}

function isSparse(remainder: Remainder): boolean {
  const { size } = remainder;
  if (size < SPARSE_FROM_ROWS || size > MOST_ROWS_LISTED) return false;
  return remainder.guessFreeSquares() <= SPARSE_SHARE_FREE * size ** 2;
}
