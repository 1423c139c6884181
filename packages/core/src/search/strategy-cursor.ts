import type { Square } from "../board/board.js";
import type { Placement } from "./placement.js";
import type { Step, StepCursor, StepKind } from "./steps.js";
import type { SquareTest, Strategy } from "./strategies/strategy.js";

/** A cursor whose nodes are boards: each child has one more queen. */
export interface BoardCursor extends StepCursor {
  /** The node's board. */
  readonly placement: Placement;
}

/** What a strategy makes of a node. */
interface Plan {
  /** The row to fill, or the dead row. A solution has none, nor has a board with a conflict. */
  readonly row: number | undefined;
  readonly isPruned: boolean;
  readonly moves: readonly Square[];
}

const LEAF: Plan = { row: undefined, isPruned: false, moves: [] };
const ONE_LOOK: SquareTest = { checks: 1, attacker: undefined };

/** A strategy's tree on one board. Step numbers go into links: what is a step must never change. */
export class StrategyCursor implements BoardCursor {
  /** The node's board. */
  readonly placement: Placement;
  /** How it searches. */
  readonly strategy: Strategy;
  /** One for each node from the root down. */
  private readonly plans: Plan[];

  /** The root is the placement as it stands. */
  constructor(placement: Placement, strategy: Strategy) {
    this.placement = placement;
    this.strategy = strategy;
    this.plans = [this.plan()];
  }

  childCount(): number {
    return this.moves().length;
  }

  enter(child: number): void {
    this.placement.place(this.moves()[child]);
    this.plans.push(this.plan());
  }

  leave(): void {
    this.plans.pop();
    this.placement.lift();
  }

  isSolution(): boolean {
    return this.placement.isSolution();
  }

  steps(): (Step | number)[] {
    const { placement, strategy, plans } = this;
    const { row, isPruned } = plans[plans.length - 1];
    const queen = plans.length > 1 ? placement.path[placement.path.length - 1] : undefined;
    const steps: (Step | number)[] = [
      queen
        ? step("place", strategy.placingChecks?.(placement, queen) ?? 0, queen[0], queen)
        : step("start", 0),
    ];
    if (this.isSolution()) steps.push(step("solution", 0));
    else if (isPruned) steps.push(step("prune", 0, row));
    else if (row !== undefined) this.addTries(steps, row);
    if (!queen) steps.push(step("done", 0));
    return steps;
  }

  private moves(): readonly Square[] {
    return this.plans[this.plans.length - 1].moves;
  }

  private addTries(steps: (Step | number)[], row: number): void {
    const { placement, strategy } = this;
    if (strategy.chooseRow) steps.push(step("choose", placement.openRowCount, row));
    let child = 0;
    for (const square of strategy.test ? placement.attacks.rows[row] : this.moves()) {
      const { checks, attacker } =
        strategy.test && !placement.isBlocked(square) ? strategy.test(placement, square) : ONE_LOOK;
      if (placement.isFree(square)) {
        steps.push(step("accept", checks, row, square), child++, step("lift", 0, row, square));
      } else steps.push(step("reject", checks, row, square, attacker));
    }
    steps.push(step("exhausted", 0, row));
  }

  private plan(): Plan {
    const { placement, strategy } = this;
    if (placement.hasConflict || placement.isSolution()) return LEAF;
    const dead = strategy.deadRow?.(placement);
    if (dead !== undefined) return { row: dead, isPruned: true, moves: LEAF.moves };
    const row = strategy.chooseRow?.(placement) ?? placement.topOpenRow();
    const moves: Square[] = [];
    for (const square of placement.attacks.rows[row])
      if (placement.isFree(square)) moves.push(square);
    return { row, isPruned: false, moves };
  }
}

/** Every step gets every field, so that they share one shape, which keeps stepping quick. */
function step(
  kind: StepKind,
  checks: number,
  row?: number,
  square?: Square,
  attacker?: Square,
): Step {
  return { kind, checks, row, square, attacker };
}
