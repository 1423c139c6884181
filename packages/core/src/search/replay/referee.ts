import type { Square } from "../../board/board.js";
import { attackBetween } from "../../rules/attacks.js";
import { depthFirst } from "../depth-first.js";
import type { Placement } from "../placement.js";
import { fewest } from "../strategies/fewest.js";
import { StrategyCursor } from "../strategy-cursor.js";
import type { Move } from "./read-trace.js";

/** What is wrong with a move. `solution` holds a queen for each row, from the top. */
export type Fault =
  | { readonly kind: "off-board" | "blocked" | "repeated-solution" }
  | { readonly kind: "attacked"; readonly attacker: Square }
  | { readonly kind: "wrong-lift"; readonly last: Square | undefined }
  | { readonly kind: "passed-over" | "unfinished"; readonly solution: readonly Square[] };

/** A square whose whole branch has been searched. */
interface Branch {
  readonly square: Square;
  readonly solutions: number;
}

/** The nodes that all the searches for a missed solution may take, beyond a share for each lift. */
const SPARE_NODES = 3_000_000;
const NODES_FOR_EACH_LIFT = 200;

/**
 * Judges a program's moves, in whatever order it fills the board.
 *
 * Once a branch is finished without a fault, every solution in it has been reached. So its square
 * is excluded for as long as its parent stands, and any solution that the placement still has
 * when a queen is lifted is one that the program passed over.
 */
export class Referee {
  solutions: number = 0;
  /** The solutions that were left out as mirror images of those reached. */
  mirrored: number = 0;
  /** Whether some branch was too large to search for a missed solution. */
  gaveUp: boolean = false;

  private readonly placement: Placement;
  private readonly filledGroups: (readonly Square[])[];
  /** For the root and each queen placed: the solutions before it, and its finished branches. */
  private readonly levels: { before: number; finished: Branch[] }[] = [{ before: 0, finished: [] }];
  /** The depth of the first queen who stands on the square of a finished branch. */
  private repeatsFrom = Infinity;
  private nodesLeft = SPARE_NODES;

  constructor(placement: Placement) {
    this.placement = placement;
    this.filledGroups = placement.attacks.filledGroups();
    if (placement.isSolution()) this.solutions++;
  }

  /** Makes a move. Only `passed-over` leaves the referee able to go on. */
  judge({ action, square }: Move): Fault | undefined {
    const { n } = this.placement.board;
    if (!square.every((place) => place >= 0 && place < n)) return { kind: "off-board" };
    return action === "place" ? this.place(square) : this.lift(square);
  }

  /** Lifts the queens that still stand, and finds a solution that was never reached. */
  finish(): Fault | undefined {
    for (;;) {
      const solution = this.passedOver();
      if (solution) return { kind: "unfinished", solution };
      if (this.placement.path.length === 0) return undefined;
      this.closeBranch();
    }
  }

  private place(square: Square): Fault | undefined {
    const { placement } = this;
    if (placement.isBlocked(square)) return { kind: "blocked" };
    if (!placement.isOpen(square[0]) || !placement.isFree(square)) {
      const attacker = this.queens().find((queen) =>
        attackBetween(placement.attacks.rules, queen, square),
      );
      if (attacker) return { kind: "attacked", attacker };
      this.repeatsFrom = Math.min(this.repeatsFrom, placement.path.length);
    }
    placement.place(square);
    this.levels.push({ before: this.solutions, finished: [] });
    if (!placement.isSolution()) return undefined;
    if (this.isRepeating()) return { kind: "repeated-solution" };
    this.solutions++;
    return undefined;
  }

  private lift(square: Square): Fault | undefined {
    const last = this.placement.path.at(-1);
    if (last?.[0] !== square[0] || last[1] !== square[1]) return { kind: "wrong-lift", last };
    this.nodesLeft += NODES_FOR_EACH_LIFT;
    const solution = this.passedOver();
    this.closeBranch();
    return solution && { kind: "passed-over", solution };
  }

  private closeBranch(): void {
    const { placement, levels } = this;
    const { before, finished } = levels.pop()!;
    placement.allow(finished.map(({ square }) => square));
    const square = placement.lift();
    if (this.repeatsFrom === placement.path.length) this.repeatsFrom = Infinity;
    levels.at(-1)!.finished.push({ square, solutions: this.solutions - before });
    placement.exclude([square]);
  }

  private isRepeating(): boolean {
    return this.repeatsFrom < Infinity;
  }

  /** A missed solution, unless the program searched one half and all that it missed mirror those. */
  private passedOver(): Square[] | undefined {
    const solution = this.missedSolution();
    const half = solution && this.otherHalf();
    if (!half) return solution;
    const squares = half.map(({ square }) => square);
    this.placement.exclude(squares);
    const other = this.missedSolution();
    this.placement.allow(squares);
    if (!other) this.mirrored += half.reduce((sum, { solutions }) => sum + solutions, 0);
    return other;
  }

  /** The mirror images of the finished branches, if the board is symmetric and none was searched. */
  private otherHalf(): Branch[] | undefined {
    const { board, path } = this.placement;
    if (board.queens.length > 0 || board.blocked.length > 0 || board.regions) return undefined;
    const { finished } = this.levels.at(-1)!;
    const last = board.n - 1;
    // A program that fills columns halves a column, so its mirror lies the other way.
    const axis = [1, 0].find(
      (across) =>
        path.every((queen) => 2 * queen[across] === last) &&
        finished.every(({ square }) => square[1 - across] === finished[0].square[1 - across]),
    );
    if (axis === undefined) return undefined;
    const mirror = ([row, column]: Square): Square =>
      axis === 1 ? [row, last - column] : [last - row, column];
    const half = finished
      .filter(({ square }) => 2 * square[axis] !== last)
      .map(({ square, solutions }) => ({ square: mirror(square), solutions }));
    return half.every(({ square }) => this.placement.isFree(square)) ? half : undefined;
  }

  private missedSolution(): Square[] | undefined {
    const { placement } = this;
    if (placement.isSolution() || this.isRepeating()) return undefined;
    const canHoldQueen = (square: Square): boolean =>
      placement.isOpen(square[0]) ? placement.isFree(square) : placement.hasQueen(square);
    // A sound program has just used up a row, a column or a region, so this settles most lifts.
    if (!this.filledGroups.every((group) => group.some(canHoldQueen))) return undefined;
    const cursor = new StrategyCursor(placement, fewest);
    for (const walk = depthFirst(cursor); !walk.next().done; this.nodesLeft--) {
      const solution = cursor.isSolution() ? this.queens().sort((a, b) => a[0] - b[0]) : undefined;
      if (!solution && this.nodesLeft > 0) continue;
      walk.return();
      this.gaveUp ||= !solution;
      return solution;
    }
    return undefined;
  }

  private queens(): Square[] {
    return [...this.placement.board.queens, ...this.placement.path];
  }
}
