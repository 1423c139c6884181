import type { Counters, Step, StepCursor } from "./steps.js";

/** A node on the way down: its steps, and the place reached among them. */
interface Visit {
  readonly steps: readonly (Step | number)[];
  at: number;
}

/**
 * Plays a search one step at a time, either way. It keeps only the steps of the nodes above it, so
 * its memory does not grow as it goes. It owns its cursor, which must start at the root.
 */
export class Stepper<Source extends StepCursor = StepCursor> {
  /** Stands on the current step's node. Whoever moves it must bring it back. */
  readonly cursor: Source;
  /** The work up to and including the current step. */
  readonly counters: Counters = { nodes: 1, checks: 0, backtracks: 0, solutions: 0 };
  /** The child taken at each node above the current one. */
  readonly route: number[] = [];
  /** The current step's number. The start is 0. */
  number: number = 0;

  private readonly above: Visit[] = [];
  private visit: Visit;

  /** Starts at step 0. */
  constructor(cursor: Source) {
    this.cursor = cursor;
    this.visit = { steps: cursor.steps(), at: 0 };
  }

  /** The current step. */
  get step(): Step {
    return this.visit.steps[this.visit.at] as Step;
  }

  /** How many of this node's own steps and children came before the current step. */
  get placeInNode(): number {
    return this.visit.at;
  }

  /** How many of this node's children have been searched. */
  get childrenDone(): number {
    const { steps, at } = this.visit;
    for (let before = at - 1; before > 0; before--) {
      const entry = steps[before];
      if (typeof entry === "number") return entry + 1;
    }
    return 0;
  }

  /** Whether the current step is the last. */
  get isAtEnd(): boolean {
    return isAtLast(this.visit) && this.above.every(isAtLast);
  }

  /** Takes the next step. Returns false, and stays, at the end. */
  forward(): boolean {
    if (this.isAtEnd) return false;
    this.move(1);
    this.count(1);
    return true;
  }

  /** Undoes the current step. Returns false, and stays, at the start. */
  back(): boolean {
    if (this.number === 0) return false;
    this.count(-1);
    this.move(-1);
    return true;
  }

  /** Goes straight back to step 0. */
  restart(): void {
    while (this.above.length > 0) this.leave();
    this.visit.at = this.number = 0;
    Object.assign(this.counters, { nodes: 1, checks: 0, backtracks: 0, solutions: 0 });
  }

  private move(direction: 1 | -1): void {
    for (;;) {
      const { visit } = this;
      visit.at += direction;
      if (visit.at < 0 || visit.at === visit.steps.length) {
        this.leave();
        continue;
      }
      const entry = visit.steps[visit.at];
      if (typeof entry !== "number") return;
      this.enter(entry, direction);
    }
  }

  /** Stops just outside the child's steps, on the side from which it comes. */
  private enter(child: number, direction: 1 | -1): void {
    this.cursor.enter(child);
    this.route.push(child);
    this.above.push(this.visit);
    const steps = this.cursor.steps();
    this.visit = { steps, at: direction > 0 ? -1 : steps.length };
  }

  private leave(): void {
    this.cursor.leave();
    this.route.pop();
    this.visit = this.above.pop()!;
  }

  /** Adds the current step to the counters, or takes it away. */
  private count(sign: 1 | -1): void {
    const { counters } = this;
    const { kind, checks } = this.step;
    this.number += sign;
    counters.checks += sign * checks;
    if (kind === "place") counters.nodes += sign;
    else if (kind === "lift") counters.backtracks += sign;
    else if (kind === "solution") counters.solutions += sign;
  }
}

function isAtLast({ steps, at }: Visit): boolean {
  return at === steps.length - 1;
}
