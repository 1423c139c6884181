// The general path of `solve` and `solutions`: it asks only the rules.
import { Random } from "../../base/random.js";
import type { FlatBoard } from "../../board/flat-board.js";
import type { Listing } from "../in-order.js";
import { findHallViolation } from "../matching.js";
import type { Pausable } from "../pausable.js";
import { type Reason, explain } from "../reasons.js";
import { toroidalLine } from "../toroidal.js";
import { Candidates } from "./candidates.js";
import { minConflicts } from "./min-conflicts.js";
import { OpenBoard } from "./open-board.js";
import { closedGroupReason } from "./reasons.js";
import { findSolution } from "./search.js";

/** The search is quick up to here, and unlike a line it can give any solution. */
const MOST_ROWS_SEARCHED_FIRST = 31;

/** A solution's `columns`, or why there is none. `seed` is set when it is to be a random one. */
export function* solveByRules(
  board: FlatBoard,
  first: boolean,
  seed: number | undefined,
): Pausable<Int32Array | Reason> {
  if (first) return yield* firstOf(listByRules(board));
  const open = OpenBoard.of(board);
  if (!(open instanceof OpenBoard)) return open;
  const random = new Random(seed ?? 0);
  if (open.size > MOST_ROWS_SEARCHED_FIRST) {
    const columns =
      toroidalLine(board, seed === undefined ? undefined : random) ??
      (yield* minConflicts(open, random));
    if (columns) return columns;
  }
  const candidates = yield* candidatesOf(open);
  if (!(candidates instanceof Candidates)) return candidates;
  return (yield* findSolution(candidates, random)) ?? explain(board, "exhausted");
}

/**
 * Solutions in lexicographic order. A queen only stays if the board can still be completed, and the
 * completion that shows it is kept as a witness, which answers for its own squares further down.
 */
export function* listByRules(board: FlatBoard): Listing {
  const open = OpenBoard.of(board);
  if (!(open instanceof OpenBoard)) return open;
  const candidates = yield* candidatesOf(open);
  if (!(candidates instanceof Candidates)) return candidates;
  const random = new Random(0);
  const witness = yield* findSolution(candidates, random);
  if (!witness) return explain(board, "exhausted");

  const { size, rows } = open;
  const witnesses = [witness];
  // Squares are numbered in reading order, so one number says where the walk has come to.
  for (let square = 0; ; square++) {
    const depth = candidates.placed.length;
    if (depth === size) yield Array.from(witnesses[depth]);
    if (depth === size || square === (depth + 1) * size) {
      if (depth === 0) return;
      square = candidates.placed[depth - 1];
      candidates.lift();
    } else if (candidates.isLive[square]) {
      candidates.place(square);
      const isKnown = witnesses[depth][rows[depth]] === candidates.columnOf(square);
      const below = isKnown ? witnesses[depth] : yield* findSolution(candidates, random);
      if (below) {
        witnesses[depth + 1] = below;
        square = (depth + 1) * size - 1;
      } else candidates.lift();
    }
  }
}

/** The state for a search, unless a short proof makes one needless. */
function* candidatesOf(open: OpenBoard): Pausable<Candidates | Reason> {
  const violation = yield* findHallViolation(open);
  if (violation) return explain(open.board, violation);
  const candidates = new Candidates(open);
  if (open.size === 0) return candidates;
  const tightest = candidates.tightestGroup();
  if (candidates.squaresIn(tightest).length > 0) return candidates;
  return closedGroupReason(open.rules, ...candidates.describe(tightest));
}

function* firstOf(listing: Listing): Pausable<Int32Array | Reason> {
  for (let next = listing.next(); ; next = listing.next()) {
    if (next.done) return next.value as Reason;
    if (typeof next.value !== "number") return Int32Array.from(next.value);
    yield next.value;
  }
}
