import { requireOptions, requireWholeNumber } from "../base/options.js";
import type { BoardInput, Square } from "../board/board.js";
import { type FlatBoard, flattenBoard } from "../board/flat-board.js";
import { isFundamental } from "../rules/symmetry.js";
import { requireSymmetry } from "./fundamental.js";
import { listByRules } from "./general/solve.js";
import { type Listing, OrderedWalk } from "./in-order.js";
import { Remainder, cutDown } from "./remainder.js";

/** Options for {@link solutions}. */
export interface SolutionsOptions {
  /** The most solutions to give. The default is all of them. */
  limit?: number | undefined;
  /** Gives only the first of each set of rotations and reflections. The board must be empty. */
  fundamental?: boolean | undefined;
}

/**
 * A board's solutions in lexicographic order, each as a fresh `columns` array. Each is found when it
 * is asked for, on the caller's thread, and memory does not grow with their number. Bad input throws
 * at once.
 */
export function solutions(
  board: BoardInput,
  options: SolutionsOptions = {},
): Generator<number[], void, void> {
  const checked = requireOptions(options, { limit: "value", fundamental: "boolean" });
  return onlySolutions(listSolutions(flattenBoard(board), checked));
}

function* onlySolutions(listing: Listing): Generator<number[], void, void> {
  for (const item of listing) if (typeof item !== "number") yield item;
}

/** As {@link solutions}, but it also yields while it looks, for callers who must stay responsive. */
export function listSolutions(board: FlatBoard, { limit, fundamental }: SolutionsOptions): Listing {
  if (limit !== undefined) requireWholeNumber("limit", limit, 0);
  if (fundamental) requireSymmetry(board);
  const listing = fundamental && board.n > 3 ? listFundamental(board) : listAll(board);
  return limit === undefined ? listing : takeSolutions(listing, limit);
}

function* listAll(board: FlatBoard): Listing {
  if (board.rules !== "classic") return yield* listByRules(board);
  const remainder = cutDown(board);
  if (!(remainder instanceof Remainder)) return remainder;
  return yield* new OrderedWalk(board, remainder).solutions();
}

/** In the first of a set, no queen on an edge is nearer to a corner than the top one is. */
function* listFundamental(board: FlatBoard): Listing {
  const { n, rules } = board;
  const last = n - 1;
  const blocked: Square[] = [];
  let found = false;
  for (let top = 0; 2 * top <= last; top++) {
    for (const item of listAll(flattenBoard({ n, rules, queens: [[0, top]], blocked }))) {
      found ||= typeof item !== "number";
      if (typeof item === "number" || isFundamental(item)) yield item;
    }
    for (const along of [top, last - top]) blocked.push([along, 0], [along, last], [last, along]);
  }
  // The plain listing gives the reason why there is none.
  if (!found) return yield* listAll(board);
}

function* takeSolutions(listing: Listing, limit: number): Listing {
  while (limit > 0) {
    const next = listing.next();
    if (next.done) return next.value;
    yield next.value;
    if (typeof next.value !== "number") limit--;
  }
}
