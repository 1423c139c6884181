import { aboutBoard } from "../board/about-board.js";
import { solvesBoard } from "../board/check.js";
import { type FlatBoard, isEmptyBoard } from "../board/flat-board.js";
import { checkWitness } from "./check-reason.js";
import { type Helpers, complete } from "./complete.js";
import { construct, findConstruction } from "./construction.js";
import { solveByRules } from "./general/solve.js";
import { OrderedWalk } from "./in-order.js";
import { type Reason, explain } from "./reasons.js";
import { Remainder, cutDown, fillBoard } from "./remainder.js";
import type { SolveProgress, SolveResult } from "./types.js";
import type { Pausable } from "./pausable.js";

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
  private readonly request: SolveRequest;
  private readonly work: Pausable<Int32Array | Reason>;
  private walk: OrderedWalk | undefined;
  private steps = 0;

  constructor(request: SolveRequest, helpers?: Helpers) {
    this.request = request;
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
    const { n } = board;
    if (first) return yield* this.findFirst();
    // All that follows serves only the classic rules.
    if (board.rules !== "classic") return yield* solveByRules(board, seed);
    if (isEmptyBoard(board) && seed === undefined && n > 3) return construct(n);
    const remainder = cutDown(board);
    if (!(remainder instanceof Remainder)) return remainder;
    const findKnown = (): Int32Array | undefined => {
      const columns = findConstruction(board);
      return columns && remainder.rows.map((row) => columns[row]);
    };
    // An empty board keeps its plainer reason, and a seed must pick among its solutions.
    const options = isEmptyBoard(board) ? { helpers } : { helpers, findKnown, weighs: true };
    const outcome = yield* complete(remainder, seed ?? 0, options);
    if (!(outcome instanceof Int32Array)) return explain(board, outcome);
    return fillBoard(board, remainder.rows, outcome);
  }

  private *findFirst(): Pausable<Int32Array | Reason> {
    this.walk = new OrderedWalk(this.request.board);
    return yield* this.walk.first();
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
