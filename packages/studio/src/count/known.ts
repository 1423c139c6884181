import { type CountOptions, count } from "@queenside/core";
import type { ExactSource } from "@queenside/core/estimating";
import type { Position } from "../play/position.js";

export interface KnownCount {
  value: bigint;
  source: ExactSource;
}

const MOST_QUICK_EMPTY = 16;
const MOST_QUICK_ROWS = 13;

/** Whether the board is sure to be counted in a moment. */
export function isQuickToCount({ n, queenCount, isEmpty }: Position): boolean {
  return isEmpty ? n <= MOST_QUICK_EMPTY : n - queenCount <= MOST_QUICK_ROWS;
}

/** The count, if it takes only a moment. */
export async function quickCount(
  position: Position,
  options: Pick<CountOptions, "fundamental" | "signal">,
): Promise<bigint | undefined> {
  return isQuickToCount(position) ? count(position.board, { ...options, threads: 1 }) : undefined;
}
