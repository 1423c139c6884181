import { aboutBoard } from "../board/about-board.js";
import { solvesBoard } from "../board/check.js";
import { type FlatBoard, isEmptyBoard } from "../board/flat-board.js";
import { checkWitness } from "./check-reason.js";
import { type Helpers, complete } from "./complete.js";
import { construct, findConstruction } from "./construction.js";
import { solveByRules } from "./general/solve.js";
import { OrderedWalk } from "./in-order.js";
import { OpenBoard, Remainder, fillBoard, openBoard } from "./open-board.js";
import type { Pausable } from "./pausable.js";
import { type Reason, explain } from "./reasons.js";
import type { SolveProgress, SolveResult } from "./types.js";

/** A checked call of `solve`, as plain data. */
export interface SolveRequest {
  board: FlatBoard;
  first: boolean;
  /** Set when the solution is to be a random one. */
  seed: number | undefined;
}

type Solved = Extract<SolveResult, { status: "solved" }>;
export type FlatResult =
  Exclude<SolveResult, Solved> | (Omit<Solved, "columns"> & { columns: Int32Array });
/** The work so far, and the result once there is one. */
export type Effort = Omit<SolveProgress, "elapsedMs"> & { result?: FlatResult | undefined };

/** One board being solved, a while at a time. How the time is cut up never changes the result. */
export class Solver {
  private readonly work: Pausable<Int32Array | Reason>;
  private walk: OrderedWalk | undefined;
  private steps = 0;

  constructor(
    private readonly request: SolveRequest,
    helpers?: Helpers,
  ) {
    this.work = this.findSolution(helpers);
  }

  get effort(): Effort {
    const { steps, walk } = this;
    return walk ? { steps, rowsSettled: walk.settled } : { steps };
  }

  /** Works for about this long. Returns the result once there is one. */
  runFor(ms: number): FlatResult | undefined {
    const deadline = performance.now() + ms;
    do {
      const next = this.work.next();
      if (next.done) return resultOf(this.request, next.value);
      this.steps += next.value;
    } while (performance.now() < deadline);
    return undefined;
  }

  /** Gives back the memory of unfinished work. */
  close(): void {
    this.work.return(new Int32Array());
  }

  private *findSolution(helpers: Helpers | undefined): Pausable<Int32Array | Reason> {
    const { board, first, seed } = this.request;
    if (first) return yield* (this.walk = new OrderedWalk(board)).first();
    const isEmpty = isEmptyBoard(board);
    if (board.rules === "classic" && isEmpty && seed === undefined && board.n > 3) {
      return construct(board.n);
    }
    const open = openBoard(board);
    if (!(open instanceof OpenBoard)) return open;
    if (!(open instanceof Remainder)) return yield* solveByRules(open, seed);
    const findKnown = (): Int32Array | undefined => {
      const columns = findConstruction(board);
      return columns && open.rows.map((row) => columns[row]);
    };
    // An empty board keeps its plainer reason, and a seed must pick among its solutions.
    const options = isEmpty ? { helpers } : { helpers, findKnown, weighs: true };
    const outcome = yield* complete(open, seed ?? 0, options);
    return outcome instanceof Int32Array ? fillBoard(open, outcome) : explain(board, outcome);
  }
}

/** An answer as a result, once it has passed its check. */
export function resultOf({ board, seed }: SolveRequest, answer: Int32Array | Reason): FlatResult {
  const about = aboutBoard(board);
  if (!(answer instanceof Int32Array)) {
    const isFaulty = answer.weights && checkWitness(board, answer).status !== "valid";
    if (isFaulty) throw new Error("A reason's weights failed their own check.");
    return { ...about, status: "impossible", reason: answer };
  }
  if (!solvesBoard(board, answer)) throw new Error("A solution failed its own check.");
  return { ...about, status: "solved", columns: answer, ...(seed !== undefined && { seed }) };
}
