// The steps of a replicate. The SIMD kernel provides them, and replicate.ts, which holds the method
// itself, drives it.

/** Places queens while many rows are left. A step that gives false has met a dead end. */
interface Bulk {
  /** Scales the rows, then the columns and one family of diagonals. */
  sweep(scalesRising: boolean): boolean;
  /** Picks the next `size` rows to fill, `step` turns apart, and predicts how they will fill. */
  planBlock(size: number, step: number): boolean;
  /** Draws a queen by a uniform `fraction`. Returns 1 over her probability, or 0 at a dead end. */
  placeQueen(turn: number, size: number, fraction: number): number;
  /** After a block: brings the factors up to date, and transposes the board. */
  turn(): boolean;
  save(slot: number): void;
  restore(slot: number): void;
}

/** Takes the bulk's board through its last rows, a whole level of weighted nodes at a time. */
export interface Endgame {
  /** Keeps the bulk's board alone, with weight 1. False if it is a dead end. */
  beginEndgame(rows: number): boolean;
  /** Makes the kept nodes' living children. Returns their total promise: weight × score. */
  expand(rowsLeft: number): number;
  childCount(): number;
  /**
   * Keeps each child with probability min(1, promise × rate), and divides its weight by that. The
   * probabilities are laid end to end, from `offset`, and each whole number picks a child.
   * Returns the fraction at which they end.
   */
  thin(rate: number, offset: number): number;
}

export type Engine = Bulk & Endgame;
