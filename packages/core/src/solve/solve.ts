import { QueensideError } from "../base/errors.js";
import { RUN_OPTIONS, requireOptions, requirePositive } from "../base/options.js";
import { resolveSeed } from "../base/random.js";
import { aboutBoard } from "../board/about-board.js";
import type { BoardInput } from "../board/board.js";
import { flattenBoard } from "../board/flat-board.js";
import { openWorkerGroup } from "../parallel/worker-group.js";
import type { Job } from "../parallel/job.js";
import { resolveThreads } from "../parallel/pool.js";
import { type Effort, type FlatResult, type SolveRequest, Solver } from "./solver.js";
import { Team } from "./threads/team.js";
import type { SolveOptions, SolveResult } from "./types.js";

/** How long the solver runs between two looks at the clock, the signal and the progress. */
const TURN_MS = 50;
/** Most small boards are done in less time than a worker takes to start. */
const IN_PLACE_MS = 8;
const LARGEST_IN_PLACE = 256;

/** Gives the solver one turn of the given length. */
export const solveJob: Job<SolveRequest, number, Effort> = {
  name: "solve",
  prepare(request) {
    const solver = new Solver(request);
    return (ms) => ({ result: solver.runFor(ms), ...solver.effort });
  },
  transfer: ({ result }) =>
    result?.status === "solved" ? [result.columns.buffer as ArrayBuffer] : [],
};

/**
 * Finds one solution that keeps the board's queens and avoids its blocked squares, or proves that
 * there is none. It chooses its own method, and leaves all but a few milliseconds to a worker.
 */
export async function solve(board: BoardInput, options: SolveOptions = {}): Promise<SolveResult> {
  const result = await solveFlat(
    board,
    requireOptions(options, {
      ...RUN_OPTIONS,
      first: "boolean",
      random: "boolean",
      seed: "value",
      timeMs: "value",
      threads: "value",
    }),
  );
  if (result.status !== "solved") return result;
  // Several times as fast as Array.from, which matters for millions.
  const columns = new Array<number>(result.n);
  for (let row = 0; row < result.n; row++) columns[row] = result.columns[row];
  return { ...result, columns };
}

export interface SolveFlatOptions extends SolveOptions {
  /** Works on the caller's thread, and awaits this between turns. A command needs no worker. */
  betweenTurns?: (() => Promise<void>) | undefined;
  /** With `betweenTurns`: hears the steps so far after every turn, the last included. */
  onSteps?: ((steps: number) => void) | undefined;
}

/** As {@link solve}, with the solution in a typed array. */
export async function solveFlat(
  board: BoardInput,
  options: SolveFlatOptions = {},
): Promise<FlatResult> {
  const { signal, onProgress, timeMs, betweenTurns } = options;
  const started = performance.now();
  const deadline = started + (timeMs === undefined ? Infinity : requirePositive("timeMs", timeMs));
  const request = checkRequest(board, options);
  const threads = resolveThreads(options.threads ?? 1);
  signal?.throwIfAborted();
  if (!betweenTurns && request.board.n <= LARGEST_IN_PLACE) {
    const solver = new Solver(request);
    const result = solver.runFor(Math.min(IN_PLACE_MS, timeMs ?? Infinity));
    if (result) return result;
    solver.close();
  }

  const isShared = threads > 1 && request.board.rules === "classic" && !request.first;
  const group = isShared
    ? new Team(request, { threads, signal, betweenTurns })
    : openWorkerGroup(solveJob, request, { threads: betweenTurns ? 0 : 1, signal });
  try {
    for (let now = performance.now(); now < deadline; now = performance.now()) {
      const { result, ...effort } = await group.run(Math.min(TURN_MS, deadline - now));
      options.onSteps?.(effort.steps);
      if (result) return result;
      onProgress?.({ elapsedMs: performance.now() - started, ...effort });
      await betweenTurns?.();
    }
    signal?.throwIfAborted();
    return { ...aboutBoard(request.board), status: "stopped" };
  } finally {
    group.close();
  }
}

function checkRequest(
  board: BoardInput,
  { first = false, random, seed }: SolveOptions,
): SolveRequest {
  const isRandom = random ?? seed !== undefined;
  if (first && isRandom) {
    throw new QueensideError(
      "invalid-option",
      "There is only one first solution, so first cannot go with random or a seed.",
    );
  }
  return { board: flattenBoard(board), first, seed: isRandom ? resolveSeed(seed) : undefined };
}
