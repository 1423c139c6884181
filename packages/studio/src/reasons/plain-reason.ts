import type { Board, Reason, ReasonCode } from "@queenside/core";
import { MOST_DEDUCED, explainDeadEnd } from "@queenside/core/puzzles";

/** The proofs that a person cannot follow by looking at the board. */
const OBSCURE: readonly ReasonCode[] = ["line-weights", "diagonal-sums", "exhausted"];

/** A reason to show: a few deductions where they prove as much, and otherwise the solver's own. */
export function plainReason(board: Board, reason: Reason): Reason {
  if (board.n > MOST_DEDUCED || !OBSCURE.includes(reason.code)) return reason;
  const isEmpty = !board.regions && !board.queens?.length && !board.blocked?.length;
  const story = isEmpty ? undefined : explainDeadEnd(board);
  return story ? { code: "exhausted", ...story } : reason;
}
