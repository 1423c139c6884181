// The general path of `solve` and `solutions`: it asks only the rules.
import { Random } from "../../base/random.js";
import type { FlatBoard } from "../../board/flat-board.js";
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
  seed: number | undefined,
): Pausable<Int32Array | Reason> {
  const open = OpenBoard.of(board);
  if (!(open instanceof OpenBoard)) return open;
  const random = new Random(seed ?? 0);
  if (open.size > MOST_ROWS_SEARCHED_FIRST) {
    const columns =
      toroidalLine(board, seed === undefined ? undefined : random) ??
      (yield* minConflicts(open, random));
    if (columns) return columns;
  }
  return yield* searchByRules(open, random);
}

/** As {@link solveByRules}, by the complete search alone. */
export function* searchByRules(open: OpenBoard, random: Random): Pausable<Int32Array | Reason> {
  const candidates = yield* candidatesOf(open);
  if (!(candidates instanceof Candidates)) return candidates;
  return (yield* findSolution(candidates, random)) ?? explain(open.board, "exhausted");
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
