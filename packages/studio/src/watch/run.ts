import type { BoardLike } from "@queenside/core";
import { NONE, SearchNode } from "./search-node.js";
import type { StepKind, StrategyName } from "./strategies.js";
import { SubtreeSizes } from "./subtree-sizes.js";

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
  readonly node: SearchNode;
  /** The work up to and including the current step. */
  readonly counters: Counters = { nodes: 1, checks: 0, backtracks: 0, solutions: 0 };
  readonly sizes: SubtreeSizes = new SubtreeSizes();
  step = 0;
  kind: StepKind = "start";
  /** The row and column that the step is about, where it is about one. */
  row: number = NONE;
  column: number = NONE;

  /** Throws a QueensideError for a bad board, or one above MOST_WATCHED. */
  constructor(board: BoardLike, strategy: StrategyName) {
    this.node = new SearchNode(board, strategy);
  }

  /** Returns false, and stays, at the end. */
  forward(): boolean {
    const { node, row, column, counters } = this;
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
        node.put(row, column);
        this.sizes.entered(node.path.length, counters.nodes, counters.solutions);
        this.kind = "place";
        break;
      case "solution":
      case "prune":
      case "exhausted":
        this.sizes.leaving(node.path, counters.nodes, counters.solutions);
        if (node.path.length === 0) this.become("done");
        else this.become("lift", ...node.lift());
    }
    this.tally(1);
    return true;
  }

  /** Returns false, and stays, at the start. */
  back(): boolean {
    if (this.kind === "start") return false;
    const { node, row, column } = this;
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
        this.returnToTryBefore(row, node.n);
        break;
      case "place":
        this.become("accept", ...node.lift());
        break;
      case "lift":
        node.put(row, column);
        this.sizes.entered(node.path.length, NaN, NaN);
        this.becomeDeparture();
        break;
      case "done":
        if (node.isSpoilt) this.become("start");
        else this.becomeDeparture();
    }
    return true;
  }

  /** Goes straight back to step 0. */
  restart(): void {
    while (this.node.path.length > 0) this.node.lift();
    Object.assign(this.counters, { nodes: 1, checks: 0, backtracks: 0, solutions: 0 });
    this.step = 0;
    this.become("start");
  }

  private enterNode(): void {
    const { node } = this;
    if (node.isSpoilt) this.become("done");
    else if (this.becomeLeaf()) return;
    else if (node.strategy === "fewest") this.become("choose", node.nextRow());
    else this.tryAfter(node.nextRow(), NONE);
  }

  private tryAfter(row: number, column: number): void {
    const next = this.neighbour(row, column, 1);
    if (next === this.node.n) this.become("exhausted", row);
    else this.become(this.node.isFree(row, next) ? "accept" : "reject", row, next);
  }

  private returnToTryBefore(row: number, column: number): void {
    const { node } = this;
    const previous = this.neighbour(row, column, -1);
    if (previous >= 0) {
      this.become(node.isFree(row, previous) ? "lift" : "reject", row, previous);
    } else if (node.strategy === "fewest") this.become("choose", row);
    else this.becomeArrival();
  }

  /** The next column that the strategy tries, to one side. It is off the board if there is none. */
  private neighbour(row: number, column: number, direction: 1 | -1): number {
    const { node } = this;
    let next = column + direction;
    while (node.looksAhead && next >= 0 && next < node.n && !node.isFree(row, next)) {
      next += direction;
    }
    return next;
  }

  /** The first step at the current node. */
  private becomeArrival(): void {
    const last = this.node.path.at(-1);
    if (last) this.become("place", ...last);
    else this.become("start");
  }

  /** The last step at the current node. */
  private becomeDeparture(): void {
    if (!this.becomeLeaf()) this.become("exhausted", this.node.nextRow());
  }

  private becomeLeaf(): boolean {
    const deadRow = this.node.deadRow();
    if (this.node.isSolution()) this.become("solution");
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
    const { counters, node, kind } = this;
    this.step += sign;
    if (kind === "reject" || kind === "accept") {
      counters.checks += sign * node.test(this.row, this.column).checks;
    } else if (kind === "place") {
      counters.nodes += sign;
      counters.checks += sign * node.placingChecks();
    } else if (kind === "choose") counters.checks += sign * node.choosingChecks();
    else if (kind === "lift") counters.backtracks += sign;
    else if (kind === "solution") counters.solutions += sign;
  }
}
