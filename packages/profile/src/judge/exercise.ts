import { type AttackKind, QueensideError, count, solutions, solve } from "@queenside/core";
import {
  type FlatBoard,
  checkFlat,
  hasSquare,
  isEmptyBoard,
  squareName,
  unflattenBoard,
} from "@queenside/core/board";
import { publishedCount } from "@queenside/core/counting";
import { describeConflict, plural, withCommas } from "@queenside/core/messages";

/** A slip in the size must not hold up the class for hours. */
const MOST_COUNTING_MS = 20_000;
/** No file can hold all the solutions of a larger empty board, so it fails whatever the total. */
const MOST_COUNTED_EMPTY = 17;

/** What is wrong with a board: its size, its number of queens, or else each of its conflicts. */
export type Flaw =
  | Exclude<AttackKind, "diagonal">
  | ("rising" | "falling" | "wrapping")
  | ("size" | "one-short" | "short" | "crowded" | "full" | "blocked" | "given");

/** The board that was set, which judges answers and knows its solutions. */
export class Exercise {
  readonly board: FlatBoard;
  private counted: Promise<bigint | undefined> | undefined;
  private solved: Promise<boolean | undefined> | undefined;

  constructor(board: FlatBoard) {
    this.board = board;
  }

  /** An answer's queens under this board's rules and blocked squares, whatever it says of those. */
  place(answer: FlatBoard): FlatBoard {
    return answer.n === this.board.n ? { ...this.board, queens: answer.queens } : answer;
  }

  /** What keeps a placed answer from being a solution, if anything does. */
  faultOf(answer: FlatBoard): string | undefined {
    const { n, queens: given } = this.board;
    if (answer.n !== n) return `the board is of size ${withCommas(answer.n)}, not ${withCommas(n)}`;
    const { status, conflicts, conflictCount } = checkFlat(answer, 1);
    if (status === "conflict") {
      const more = conflictCount > 1 ? ` (${plural(conflictCount, "conflict")} in all)` : "";
      return describeConflict(n, conflicts[0]) + more;
    }
    if (status === "partial") {
      return `it has ${withCommas(answer.queens.rows.length)} of ${plural(n, "queen")}`;
    }
    const lost = given.rows.findIndex(
      (row, at) => !hasSquare(answer.queens, row, given.columns[at]),
    );
    if (lost < 0) return undefined;
    return `the given queen on ${squareName(n, [given.rows[lost], given.columns[lost]])} is not kept`;
  }

  /** The same for a wrong answer, in kinds that can be tallied. */
  flawsOf(answer: FlatBoard): Flaw[] {
    const { n } = this.board;
    const queens = answer.queens.rows.length;
    if (answer.n !== n) return ["size"];
    if (queens > n) return [queens === n * n ? "full" : "crowded"];
    if (queens < n) return [queens === n - 1 ? "one-short" : "short"];
    const flaws = checkFlat(answer).conflicts.map(({ kind, squares: [from, to] }): Flaw => {
      if (kind !== "diagonal") return kind;
      const slope = (to[1] - from[1]) / (to[0] - from[0]);
      return slope === 1 ? "falling" : slope === -1 ? "rising" : "wrapping";
    });
    return flaws.length > 0 ? flaws : ["given"];
  }

  /** Whether there is a solution, unless that is too hard to settle. */
  isSolvable(): Promise<boolean | undefined> {
    this.solved ??= solve(unflattenBoard(this.board), { timeMs: MOST_COUNTING_MS }).then(
      ({ status }) => (status === "stopped" ? undefined : status === "solved"),
    );
    return this.solved;
  }

  /** How many solutions there are, unless they are too many or too hard to count. */
  total(): Promise<bigint | undefined> {
    return (this.counted ??= this.count());
  }

  /** The first `wanted` solutions that were not given. */
  firstMissing(isGiven: (columns: number[]) => boolean, wanted: number): number[][] {
    const missing: number[][] = [];
    if (wanted === 0) return missing;
    for (const columns of solutions(unflattenBoard(this.board))) {
      if (!isGiven(columns) && missing.push(columns) === wanted) break;
    }
    return missing;
  }

  private async count(): Promise<bigint | undefined> {
    const { board } = this;
    const published = isEmptyBoard(board) ? publishedCount(board.n, board.rules) : undefined;
    if (published && board.n > MOST_COUNTED_EMPTY) return published.value;
    const signal = AbortSignal.timeout(MOST_COUNTING_MS);
    try {
      return await count(unflattenBoard(board), { signal });
    } catch (error) {
      if (signal.aborted || error instanceof QueensideError) return undefined;
      throw error;
    }
  }
}
