import type { Candidates } from "./candidates.js";
import type { Group } from "./layout.js";

/**
 * A kind of deduction. A group is a row, a column or a region: whatever holds exactly one queen.
 *
 * - `last-square`: a group has one square left, which holds its queen.
 * - `confinement`: what is left of a group lies in another, so the rest of that one is empty.
 * - `common-attack`: a queen on a square would attack all that is left of a group, so it is empty.
 * - `pigeonhole`: what is left of k groups lies within k others, so the rest of those is empty.
 * - `chain`: a queen on a square leads, by a few of the above, to a group with no room.
 */
export type Technique = "last-square" | "confinement" | "common-attack" | "pigeonhole" | "chain";

/** All the techniques, the easiest first. */
export const TECHNIQUES: readonly Technique[] = [
  "last-square",
  "confinement",
  "common-attack",
  "pigeonhole",
  "chain",
];

/** Groups whose open squares all lie in some other groups, if those matter. */
export interface Premise {
  readonly groups: readonly Group[];
  readonly within: readonly Group[];
}

/** One deduction, before it is put into words. */
export interface Step extends Premise {
  readonly technique: Technique;
  readonly queen?: number;
  /** The open squares that it closes, apart from its queen's. */
  readonly exclude: readonly number[];
  /** For a chain: what a queen on the excluded square would force. `groups` then has no room. */
  readonly links?: readonly Step[];
}

/** More groups than the ones that they lie within. One group with no square lies within none. */
export interface DeadEnd extends Premise {
  readonly technique: "dead-end";
}

export function apply(candidates: Candidates, step: Step): void {
  if (step.queen === undefined) candidates.exclude(step.exclude);
  else candidates.placeQueen(step.queen);
}
