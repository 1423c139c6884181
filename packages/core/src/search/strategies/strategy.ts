import type { Square } from "../../board/board.js";
import type { Rules } from "../../rules/rules.js";
import type { Placement } from "../placement.js";
import type { Step, StepKind } from "../steps.js";

/** A line of code, at most 44 characters wide, and the kinds of step that run it. */
export type CodeLine = readonly [code: string, ...kinds: StepKind[]];

/** What testing one square costs, and the first attacker that it finds. */
export type SquareTest = Pick<Step, "checks" | "attacker">;

/** A way to fill a board row by row, trying each row's squares from the left. */
export interface Strategy {
  /** Its name for people. */
  readonly title: string;
  /** One sentence, which must be true under all rules. */
  readonly summary: string;
  /** Its code under some rules. */
  listing(rules: Rules): readonly CodeLine[];
  /** Tests a square that is not blocked. Without it, the free squares are known and cost 1 each. */
  test?(placement: Placement, square: Square): SquareTest;
  /** A row that makes it give up on a node. Without it, only the row being filled can. */
  deadRow?(placement: Placement): number | undefined;
  /** The row to fill next, at a check for each open row. Without it, the top one is filled. */
  chooseRow?(placement: Placement): number;
  /** The checks that the queen just placed has cost. Without it, none. */
  placingChecks?(placement: Placement, queen: Square): number;
}
