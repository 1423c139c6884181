import { QueensideError, describeValue } from "../base/errors.js";
import type { BoardInput } from "../board/board.js";
import { type FlatBoard, flattenBoard, isEmptyBoard } from "../board/flat-board.js";
import { type SizeLimit, requireSize } from "../board/size.js";
import type { Job } from "../parallel/job.js";
import { resolveThreads } from "../parallel/pool.js";
import { runOne } from "../parallel/run.js";
import { polyaReason } from "../solve/toroidal.js";
import { measureSplitSeconds } from "./colour-split/forecast.js";
import { MOST_FOR_COLOUR_SPLIT } from "./colour-split/lines.js";
import { colourSplitScheme } from "./colour-split/scheme.js";
import { centreScheme } from "./general/centre-scheme.js";
import type { CountPlan, Scheme } from "./plan.js";
import { fastestScheme } from "./scheme-choice/choose.js";
import { measureSearchSeconds } from "./search-forecast.js";
import { searchScheme } from "./search-scheme.js";

export const EMPTY_COUNT_LIMIT: SizeLimit = {
  most: MOST_FOR_COLOUR_SPLIT,
  operation: "An exact count of an empty board",
  instead: "Use estimate, which takes n up to 10,000.",
};

const SCHEMES: readonly Scheme[] = [colourSplitScheme, centreScheme, searchScheme];

/** Up to this size any board takes a few milliseconds: less than starting a worker. */
export const MOST_COUNTED_IN_PLACE = 13;
/** Numbering the units of a larger empty board takes long enough to drop a frame. */
const MOST_PLANNED_IN_PLACE = 24;

export interface WorkOptions {
  threads?: number | undefined;
  signal?: AbortSignal | undefined;
}

/** A caller's board, checked against the limits of counting. */
export function countableBoard(given: BoardInput): FlatBoard {
  // A bare size is held to this limit first, however far past every other limit it is.
  const board = flattenBoard(given, typeof given === "number" ? EMPTY_COUNT_LIMIT : undefined);
  if (isEmptyBoard(board) && !board.regions && !polyaReason(board))
    requireSize(board.n, EMPTY_COUNT_LIMIT);
  return board;
}

/** Cuts a count into units: by the named scheme to go on with stored work, else by the fastest. */
export async function planCount(
  given: BoardInput,
  scheme?: string,
  signal?: AbortSignal,
): Promise<CountPlan> {
  return planBoard(countableBoard(given), scheme, signal);
}

export function planBoard(
  board: FlatBoard,
  scheme: string | undefined,
  signal: AbortSignal | undefined,
): Promise<CountPlan> {
  const isPlain = isEmptyBoard(board) && board.rules === "classic";
  const inPlace = board.n <= (isPlain ? MOST_PLANNED_IN_PLACE : MOST_COUNTED_IN_PLACE);
  return runOne(planJob, board, scheme, { threads: inPlace ? 0 : 1, signal });
}

/**
 * The milliseconds that a whole count takes here, to the right order, found in about a second. It is
 * `Infinity` for a count too large to put a figure on, and `undefined` when it cannot be told.
 */
export async function forecastCount(
  plan: CountPlan,
  { threads, signal }: WorkOptions = {},
): Promise<number | undefined> {
  const cores = Math.min(resolveThreads(threads), resolveThreads(undefined));
  const seconds = await runOne(forecastJob, plan, undefined, { threads: 1, signal });
  return seconds === undefined ? undefined : (1000 * seconds) / cores;
}

export function schemeNamed(name: string): Scheme {
  const scheme = SCHEMES.find((known) => known.name === name);
  if (scheme) return scheme;
  throw new QueensideError(
    "unsupported",
    `The counting scheme ${describeValue(name)} is unknown to this version of Queenside. A later version may have it.`,
  );
}

export function makePlan(board: FlatBoard, name: string | undefined): CountPlan {
  const scheme = name === undefined ? fastestScheme(board) : schemeNamed(name);
  if (!scheme.covers(board)) {
    throw new QueensideError(
      "unsupported",
      `The counting scheme ${scheme.name} does not cover this board of size ${board.n} under the rules ${board.rules}.`,
    );
  }
  return {
    board,
    scheme: scheme.name,
    units: scheme.unitCount(board),
    divisor: scheme.divisor(board),
  };
}

export const planJob: Job<FlatBoard, string | undefined, CountPlan> = {
  name: "plan a count",
  prepare: (board) => (scheme) => makePlan(board, scheme),
};

/** Gives the seconds that one thread of this machine takes, where that can be told beforehand. */
export const forecastJob: Job<CountPlan, undefined, number | undefined> = {
  name: "forecast a count",
  prepare: (plan) => () =>
    plan.scheme === colourSplitScheme.name
      ? measureSplitSeconds(plan.board)
      : measureSearchSeconds(plan),
};
