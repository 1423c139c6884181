import type { FlatBoard } from "../board/flat-board.js";

/**
 * A way to cut a count into numbered units. Stored sums outlive the code that made them, so a
 * scheme is defined by mathematics alone (docs/counting.md), and never changes under its name.
 */
export interface Scheme {
  /** Such as `colour-split/1`. */
  readonly name: string;
  /** Whether the scheme can count this board at all. */
  covers(board: FlatBoard): boolean;
  /** How many units there are, without listing them. Any number from 0 to one less is a unit. */
  unitCount(board: FlatBoard): number;
  /** The count is the sum of all units divided by this. */
  divisor(board: FlatBoard): bigint;
  /** Sums units as fast as this machine can. It calls `report` with the share of a long one done. */
  fastSummer(board: FlatBoard): UnitSummer;
  /** Sums units by plain code that shares no inner loop with the fast one. */
  plainSummer(board: FlatBoard): UnitSummer;
}

export type UnitSummer = (unit: number, report?: (share: number) => void) => bigint;

/** One board's count under one scheme. It is plain data. */
export interface CountPlan {
  readonly board: FlatBoard;
  readonly scheme: string;
  readonly units: number;
  readonly divisor: bigint;
}
