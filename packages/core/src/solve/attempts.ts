import { Random } from "../base/random.js";
import { canPropagateBeliefs } from "./belief/beliefs.js";
import { Decimation, descentCost } from "./belief/decimation.js";
import { type SearchOutcome, searchOnce } from "./completion-search.js";
import { type FreeSquares, listFreeSquares } from "./free-squares.js";
import { drawSways, openKernelSearch } from "./kernel-search.js";
import type { Remainder } from "./open-board.js";
import type { Pausable } from "./pausable.js";

/** A short try at a completion. It depends on nothing else, so any thread can make it. */
export type Attempt =
  /** The completion search afresh, in another order. */
  | { kind: "restart"; sways: Uint8Array; steps: number }
  /** One way down by belief propagation. */
  | { kind: "descent"; seed: number; number: number };

/** Beyond these, the free squares take too long to find or too much memory to list. */
export const MOST_ROWS_LISTED = 1 << 14;
const MOST_SQUARES_LISTED = 1 << 20;

const RESTARTS_PER_TURN = 16;
const SHORTEST_RESTART = 4096;
/** Descents get as long as the search, once a turn costs this much. */
const DESCENTS_FROM_COST = 1 << 17;
/** Below this many rows the search is the better bet, and descents get only this share. */
const FEW_ROWS = 80;
const SHARE_FOR_FEW_ROWS = 1 / 8;

/** Turns budgets into attempts at one remainder, and keeps the tables that they share. */
export class Attempts {
  private decimation: Decimation | undefined;
  private descents = 0;

  constructor(
    private readonly remainder: Remainder,
    /** Passes each attempt to another thread, so that it is not made here. */
    private readonly handOut?: (attempt: Attempt) => void,
  ) {}

  /** The free squares, unless they are too many to list. */
  get squares(): FreeSquares | undefined {
    const { remainder } = this;
    return remainder.size <= MOST_ROWS_LISTED && remainder.guessFreeSquares() <= MOST_SQUARES_LISTED
      ? listFreeSquares(remainder, MOST_SQUARES_LISTED)
      : undefined;
  }

  *restart(budget: number, random: Random): Pausable<SearchOutcome> {
    const steps = Math.max(SHORTEST_RESTART, budget / RESTARTS_PER_TURN);
    for (; budget >= steps; budget -= steps) {
      const sways = drawSways(this.squares?.count ?? 0, random);
      const outcome = yield* this.make({ kind: "restart", sways, steps });
      if (outcome) return outcome;
    }
    return undefined;
  }

  *descendFor(turnCost: number, seed: number): Pausable<SearchOutcome> {
    const budget = this.remainder.size < FEW_ROWS ? SHARE_FOR_FEW_ROWS * turnCost : turnCost;
    const squares = budget >= DESCENTS_FROM_COST ? this.squares : undefined;
    return squares && (yield* this.descend(budget / descentCost(squares), seed));
  }

  *descend(times: number, seed: number): Pausable<SearchOutcome> {
    for (; times > 0; times--) {
      const outcome = yield* this.make({ kind: "descent", seed, number: this.descents++ });
      if (outcome) return outcome;
    }
    return undefined;
  }

  *make(attempt: Attempt): Pausable<SearchOutcome> {
    const { remainder, handOut } = this;
    if (handOut) {
      handOut(attempt);
      // A pause, so that it can be sent before more work is done here.
      yield 0;
      return undefined;
    }
    if (attempt.kind === "restart") {
      const search = openKernelSearch(remainder, attempt.sways);
      return search && (yield* searchOnce(search, attempt.steps));
    }
    if (!this.decimation) {
      const { squares } = this;
      if (!squares || !canPropagateBeliefs()) return undefined;
      this.decimation = new Decimation(remainder, squares);
    }
    // Stream 0 is the one that repair and the restarts draw from.
    return yield* this.decimation.descend(new Random(attempt.seed, attempt.number + 1));
  }
}
