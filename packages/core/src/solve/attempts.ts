import { Random } from "../base/random.js";
import { Decimation } from "./belief/decimation.js";
import { canPropagateBeliefs } from "./belief/kernel-loops.js";
import { type FreeSquares, listFreeSquares } from "./free-squares.js";
import { openKernelSearch } from "./kernel-search.js";
import { type SearchOutcome, searchOnce } from "./open-search.js";
import type { Pausable } from "./pausable.js";
import type { Remainder } from "./remainder.js";

/** A short try at a completion. It depends on nothing else, so any thread can make it. */
export type Attempt =
  /** The completion search afresh, in another order. */
  | { kind: "restart"; sways: Uint8Array; steps: number }
  /** One way down by belief propagation. */
  | { kind: "descent"; seed: number; number: number };

/** Beyond these, the free squares take too long to find or too much memory to list. */
export const MOST_ROWS_LISTED = 1 << 14;
const MOST_SQUARES_LISTED = 1 << 20;

/** Makes attempts at one remainder, and keeps the tables that they share. */
export class Attempts {
  private readonly remainder: Remainder;
  private decimation: Decimation | undefined;

  constructor(remainder: Remainder) {
    this.remainder = remainder;
  }

  /** The free squares, unless they are too many to list. */
  get squares(): FreeSquares | undefined {
    const { remainder } = this;
    return remainder.size <= MOST_ROWS_LISTED && remainder.guessFreeSquares() <= MOST_SQUARES_LISTED
      ? listFreeSquares(remainder, MOST_SQUARES_LISTED)
      : undefined;
  }

  *make(attempt: Attempt): Pausable<SearchOutcome> {
    const { remainder } = this;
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
