import { requireOptions, requireWholeNumber } from "../../base/options.js";
import type { BoardInput } from "../../board/board.js";
import { emptyBoard, flattenBoard } from "../../board/flat-board.js";
import type { Job } from "../../parallel/job.js";
import { runOne } from "../../parallel/run.js";
import type { Marks, Walkthrough } from "./types.js";
import { DEDUCE_LIMIT, type WalkRequest, walk } from "./walk.js";

/** The options of {@link deduce}. */
export interface DeduceOptions {
  /** The most deductions to make. The default is as many as there are. */
  limit?: number | undefined;
  /**
   * The player's queens and crosses, which may be mistaken, unlike the board's own. Without it they
   * are the board's queens, and also its blocked squares if it has regions.
   */
  marks?: Marks | undefined;
  /** Aborting it stops the work, and the promise rejects with the signal's reason. */
  signal?: AbortSignal | undefined;
}

export const deduceJob: Job<undefined, WalkRequest, Walkthrough> = {
  name: "deduce",
  prepare: () => walk,
};

/** Solves a puzzle as a person would, on a worker. No step is a guess, or the result of a search. */
export async function deduce(board: BoardInput, options: DeduceOptions = {}): Promise<Walkthrough> {
  const kinds = { limit: "value", marks: "value", signal: "signal" } as const;
  const { limit: most, marks, signal } = requireOptions(options, kinds);
  const limit = most === undefined ? Infinity : requireWholeNumber("limit", most, 0);
  const flat = flattenBoard(board, DEDUCE_LIMIT);
  const none = emptyBoard(flat.n);
  const request: WalkRequest = marks
    ? {
        puzzle: flat,
        marks: flattenBoard({ n: flat.n, queens: marks.queens, blocked: marks.crosses }),
        limit,
      }
    : {
        puzzle: { ...flat, queens: none.queens, blocked: (flat.regions ? none : flat).blocked },
        marks: { queens: flat.queens, blocked: (flat.regions ? flat : none).blocked },
        limit,
      };
  return runOne(deduceJob, undefined, request, { threads: 1, signal });
}
