import type { Square } from "../../board/board.js";
import type { Technique } from "./step.js";

/** A hint in three stages, each of which gives away more. */
export interface Stages {
  /** Where to look. */
  readonly where: string;
  /** What is to be seen there. */
  readonly why: string;
  /** What to do about it. */
  readonly move: string;
}

/** One step towards the solution that needs no guess. */
export interface Deduction {
  /** What kind of step it is. */
  readonly technique: Technique;
  /** The whole step, in a sentence. */
  readonly message: string;
  /** The queen that it places, if any. */
  readonly place: readonly Square[];
  /** The squares that it shows to be empty, and that were not known to be. */
  readonly exclude: readonly Square[];
  /** The squares that show it: what is left of its groups, or the queens that a chain supposes. */
  readonly evidence: readonly Square[];
  /** Every square of the rows, columns or regions to look at. */
  readonly area: readonly Square[];
  /** The same step, for giving away a little at a time. */
  readonly stages: Stages;
}

/** A player's queens and crosses that no solution keeps. */
export interface Mistake {
  /** Tells it from the other endings. */
  readonly status: "mistake";
  /** What is wrong, and where. */
  readonly message: string;
  /** Without the marks on these squares, the puzzle can be solved. */
  readonly takeBack: readonly Square[];
  /** The squares to look at. */
  readonly area: readonly Square[];
  /** The same, for giving away a little at a time. */
  readonly stages: Stages;
}

/**
 * Why the deductions end.
 *
 * - `solved`: every queen stands.
 * - `limit`: as many were made as were asked for.
 * - `stuck`: none applies. There are several solutions, or it takes a search to find the only one.
 * - `impossible`: the puzzle has no solution, whatever the player does.
 * - `mistake`: it has one, but not with the player's marks.
 */
export type Ending =
  | { readonly status: "solved" | "limit" | "stuck" | "impossible"; readonly message: string }
  | Mistake;

/** Deductions in order, each the easiest that applies after those before it. */
export interface Walkthrough {
  /** There are none if the board is impossible, or has a mistake. */
  readonly deductions: readonly Deduction[];
  /** Why there are no more. */
  readonly ending: Ending;
}

/** What a player has added to a puzzle. */
export interface Marks {
  /** The player's queens. */
  readonly queens: readonly Square[];
  /** The squares that the player holds to be empty. */
  readonly crosses: readonly Square[];
}
