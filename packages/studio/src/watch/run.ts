import type { BoardLike } from "@queenside/core";
import { NONE, Position } from "./position.js";
import type { StepKind, StrategyName } from "./strategies.js";

export interface Counters {
  /** Boards visited, the starting one included. */
  nodes: number;
  /** Looks at a square, an array's entry or a row's count. */
  checks: number;
  /** Queens lifted. */
  backtracks: number;
  solutions: number;
}

/**
 * A backtracking search that goes one step at a time, either way. The step before can be worked out
 * from the board just as the step after can, so there is no history, and memory stays the same.
 *
 * Step numbers go into links: what counts as a step must never change.
 */
export class Run {
  readonly position: Position;
  /** The work up to and including the current step. */
  readonly counters: Counters = { nodes: 1, checks: 0, backtracks: 0, solutions: 0 };
  step = 0;
  kind: StepKind = "start";
  /** The row and column that the step is about, where it is about one. */
  row: number = NONE;
  column: number = NONE;

  /** Throws a QueensideError for a bad board, or one above MOST_WATCHED. */
  constructor(board: BoardLike, strategy: StrategyName) {
    this.position = new Position(board, strategy);
  }

  /** Returns false, and stays, at the end. */
  forward(): boolean {
    const { position, row, column } = this;
    switch (this.kind) {
      case "done":
        return false;
      case "start":
      case "place":
        this.enterNode();
        break;
      case "choose":
      case "reject":
      case "lift":
        this.tryAfter(row, column);
        break;
      case "accept":
        position.put(row, column);
        this.kind = "place";
        break;
      case "solution":
      case "prune":
      case "exhausted":
        if (position.path.length === 0) this.become("done");
        else this.become("lift", ...position.lift());
    }
    this.tally(1);
    return true;
  }

  /** Returns false, and stays, at the start. */
  back(): boolean {
    if (this.kind === "start") return false;
    const { position, row, column } = this;
    this.tally(-1);
    switch (this.kind) {
      case "solution":
      case "prune":
      case "choose":
        this.becomeArrival();
        break;
      case "reject":
      case "accept":
        this.returnToTryBefore(row, column);
        break;
      case "exhausted":
        this.returnToTryBefore(row, position.n);
        break;
      case "place":
        this.become("accept", ...position.lift());
        break;
      case "lift":
        position.put(row, column);
        this.becomeDeparture();
        break;
      case "done":
        if (position.isSpoilt) this.become("start");
        else this.becomeDeparture();
    }
    return true;
  }

  /** Goes straight back to step 0. */
  restart(): void {
    while (this.position.path.length > 0) this.position.lift();
    Object.assign(this.counters, { nodes: 1, checks: 0, backtracks: 0, solutions: 0 });
    this.step = 0;
    this.become("start");
  }

  private enterNode(): void {
    const { position } = this;
    if (position.isSpoilt) this.become("done");
    else if (this.becomeLeaf()) return;
    else if (position.strategy === "fewest") this.become("choose", position.nextRow());
    else this.tryAfter(position.nextRow(), NONE);
  }

  private tryAfter(row: number, column: number): void {
    const next = this.neighbour(row, column, 1);
    if (next === this.position.n) this.become("exhausted", row);
    else this.become(this.position.isFree(row, next) ? "accept" : "reject", row, next);
  }

  private returnToTryBefore(row: number, column: number): void {
    const { position } = this;
    const previous = this.neighbour(row, column, -1);
    if (previous >= 0) {
      this.become(position.isFree(row, previous) ? "lift" : "reject", row, previous);
    } else if (position.strategy === "fewest") this.become("choose", row);
    else this.becomeArrival();
  }

  /** The next column that the strategy tries, to one side. It is off the board if there is none. */
  private neighbour(row: number, column: number, direction: 1 | -1): number {
    const { position } = this;
    let next = column + direction;
    while (position.looksAhead && next >= 0 && next < position.n && !position.isFree(row, next)) {
      next += direction;
    }
    return next;
  }

  /** The first step at the current node. */
  private becomeArrival(): void {
    const last = this.position.path.at(-1);
    if (last) this.become("place", ...last);
    else this.become("start");
  }

  /** The last step at the current node. */
  private becomeDeparture(): void {
    if (!this.becomeLeaf()) this.become("exhausted", this.position.nextRow());
  }

  private becomeLeaf(): boolean {
    const deadRow = this.position.deadRow();
    if (this.position.isSolution()) this.become("solution");
    else if (deadRow !== NONE) this.become("prune", deadRow);
    else return false;
    return true;
  }

  private become(kind: StepKind, row: number = NONE, column: number = NONE): void {
    this.kind = kind;
    this.row = row;
    this.column = column;
  }

  /** Adds the current step to the counters, or takes it away. */
  private tally(sign: 1 | -1): void {
    const { counters, position, kind } = this;
    this.step += sign;
    if (kind === "reject" || kind === "accept") {
      counters.checks += sign * position.test(this.row, this.column).checks;
    } else if (kind === "place") {
      counters.nodes += sign;
      counters.checks += sign * position.placingChecks();
    } else if (kind === "choose") counters.checks += sign * position.choosingChecks();
    else if (kind === "lift") counters.backtracks += sign;
    else if (kind === "solution") counters.solutions += sign;
  }
}
