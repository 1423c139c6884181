// What the kernel's parts share: its memory, and the state of one run.
import { FIELD_STRIDE, LEVELS, TABLE } from "../count/layout";

/** Tells the host the latest steps and the share of the tree done. It returns whether to go on. */
declare function checkIn(steps: i32, share: f64): bool;

export const MOST_ROWS: i32 = 32;
export const MASKS_BYTES: usize = 4 * MOST_ROWS;
export const SOLUTIONS_BYTES: usize = 1 << 21;
const STEPS_BETWEEN_CHECKS: i32 = 1 << 20;

// The frontier lies where the counter has it (count/layout.ts). These follow.
/** For each pair of the frontier's levels, what a queen in the one attacks in the other. */
export const ATTACKS: usize = TABLE;
/** u16, for each byte of a mask and its value, the same columns in the frontier's 16 bits. */
export const COMPRESSED: usize = ATTACKS + LEVELS * LEVELS * 32;
/** For each of its levels, four arrays of the columns chosen so far, in 4 bits each. */
export const PATHS: usize = COMPRESSED + 4 * 512;
/** f64, the nodes with each number of open rows. */
export const NODES: usize = PATHS + LEVELS * 4 * FIELD_STRIDE;
/** f64, the solutions that have a queen on each square. */
export const TALLIES: usize = NODES + 512;
/** u8, the column of each filled row. */
export const PLACED: usize = TALLIES + 8 * MOST_ROWS * MOST_ROWS;
/** For each number of open rows, the free columns of every row. */
export const MASKS: usize = PLACED + 64;
/** For each square, the columns of every row that a queen there spares. */
export const SPARED: usize = MASKS + (MOST_ROWS + 1) * MASKS_BYTES;
/** Copies of PLACED, in whole vectors. The sort has as much again. */
export const SOLUTIONS: usize = SPARED + MOST_ROWS * MOST_ROWS * MASKS_BYTES;
export const MEMORY_END: usize = SOLUTIONS + 2 * SOLUTIONS_BYTES;

/** The first three are strategies, whose trees are kept exactly. The rest only want the solutions. */
export enum Goal {
  TopRow,
  Ahead,
  Fewest,
  Count,
  Tally,
  List,
}

export class Run {
  static goal: Goal = Goal.TopRow;
  static size: i32 = 0;
  /** The rows that were open at the start. */
  static rootRows: u32 = 0;
  static share: f64 = 0;
  static steps: i32 = 0;
  static goesOn: bool = true;

  @inline static addNodes(openRows: usize, nodes: i32, steps: i32): void {
    store<f64>(openRows << 3, load<f64>(openRows << 3, NODES) + nodes, NODES);
    if ((Run.steps += steps) > STEPS_BETWEEN_CHECKS) Run.checkIn();
  }

  @inline static sparedBy(row: u32, column: u32): usize {
    return SPARED + 4 * Run.size * (row * Run.size + column);
  }

  static checkIn(): void {
    if (!checkIn(Run.steps, Run.share)) Run.goesOn = false;
    Run.steps = 0;
  }
}
