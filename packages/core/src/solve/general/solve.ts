// The general path of `solve` and `solutions`: it asks only the rules.
import { Random } from "../../base/random.js";
import { findHallViolation } from "../matching.js";
import type { OpenBoard } from "../open-board.js";
import type { Pausable } from "../pausable.js";
import { type Reason, closedGroupReason, explain } from "../reasons.js";
import { toroidalLine } from "../toroidal.js";
import { Candidates } from "./candidates.js";
import { minConflicts } from "./min-conflicts.js";
import { findSolution } from "./search.js";

/** The search is quick up to here, and unlike a line it can give any solution. */
const MOST_ROWS_SEARCHED_FIRST = 31;

/** A solution's `columns`, or why there is none. `seed` is set when it is to be a random one. */
export function* solveByRules(
  open: OpenBoard,
  seed: number | undefined,
): Pausable<Int32Array | Reason> {
  const random = new Random(seed ?? 0);
  if (open.size > MOST_ROWS_SEARCHED_FIRST) {
    const columns =
      toroidalLine(open.board, seed === undefined ? undefined : random) ??
      (yield* minConflicts(open, random));
    if (columns) return columns;
  }
  return yield* searchByRules(open, random);
}

/** As {@link solveByRules}, by the complete search alone, unless a short proof makes it needless. */
export function* searchByRules(open: OpenBoard, random: Random): Pausable<Int32Array | Reason> {
  const { board } = open;
  const violation = yield* findHallViolation(open);
  if (violation) return explain(board, violation);
  const candidates = new Candidates(open);
  if (open.size === 0) return candidates.columns();
  const tightest = candidates.tightestGroup();
  if (candidates.squaresIn(tightest).length === 0) {
    return closedGroupReason(board.n, ...candidates.describe(tightest));
  }
  return (yield* findSolution(candidates, random)) ?? explain(board, "exhausted");
}
