import { QueensideError } from "../../base/errors.js";
import { RUN_OPTIONS, type RunOptions, requireOneOf, requireOptions } from "../../base/options.js";
import { Random, resolveSeed } from "../../base/random.js";
import type { Board } from "../../board/board.js";
import { requireSize } from "../../board/size.js";
import type { Job } from "../../parallel/job.js";
import { runOne } from "../../parallel/run.js";
import { attemptClassic } from "./classic.js";
import { DIFFICULTIES, type Difficulty } from "./difficulty.js";
import { attemptRegions } from "./regions.js";

/** Coloured regions, or a chessboard with some queens given. */
export type PuzzleKind = "regions" | "classic";

/** A board with exactly one solution, which `deduce` reaches. */
export type Puzzle = Board &
  Required<Pick<Board, "queens" | "blocked">> & {
    /** The hardest deduction that it needs. */
    difficulty: Difficulty;
    /** With its kind, size and difficulty, this gives the same puzzle again on any machine. */
    seed: number;
  };

/** How far the making of a puzzle has come. */
export interface PuzzleProgress {
  /** The draft in hand, from 1. One that cannot be finished, or is too easy, is dropped. */
  readonly attempt: number;
}

/** The options of {@link generatePuzzle}. */
export interface PuzzleOptions extends RunOptions<PuzzleProgress> {
  /** The default is `medium`. */
  difficulty?: Difficulty | undefined;
  /** The default is a new one, which the result gives. */
  seed?: number | undefined;
}

interface Request {
  readonly kind: PuzzleKind;
  readonly n: number;
  readonly difficulty: Difficulty;
  readonly seed: number;
}

const KINDS = {
  regions: { attempt: attemptRegions, least: { easy: 4, medium: 4, hard: 5 }, most: 15 },
  classic: { attempt: attemptClassic, least: { easy: 4, medium: 5, hard: 6 }, most: 20 },
} as const;

/** Dozens of times the average for the rarest puzzles. It only makes sure of an end. */
const MOST_ATTEMPTS = 1000;

/** The smallest and the largest n at which a kind of puzzle is made. */
export function puzzleSizes(
  kind: PuzzleKind,
  difficulty: Difficulty,
): [least: number, most: number] {
  return [KINDS[kind].least[difficulty], KINDS[kind].most];
}

export const puzzleJob: Job<undefined, Request, Puzzle, PuzzleProgress> = {
  name: "puzzle",
  prepare:
    () =>
    ({ kind, n, difficulty, seed }, report) => {
      const random = new Random(seed);
      for (let attempt = 1; attempt <= MOST_ATTEMPTS; attempt++) {
        report({ attempt });
        const board = KINDS[kind].attempt(n, difficulty, random);
        if (board) return { ...board, difficulty, seed };
      }
      throw new QueensideError(
        "unsupported",
        `The seed ${seed} gave no ${difficulty} puzzle of size ${n}. Try another seed.`,
      );
    },
};

/** Makes a puzzle, on a worker. */
export async function generatePuzzle(
  kind: PuzzleKind,
  n: number,
  options: PuzzleOptions = {},
): Promise<Puzzle> {
  const given = requireOptions(options, { ...RUN_OPTIONS, difficulty: "value", seed: "value" });
  requireOneOf("kind", kind, ["regions", "classic"]);
  const difficulty = requireOneOf("difficulty", given.difficulty ?? "medium", DIFFICULTIES);
  const [least, most] = puzzleSizes(kind, difficulty);
  const operation = `Making a ${kind} puzzle`;
  requireSize(n, { most, operation, instead: "Use a smaller board." });
  if (n < least) {
    const message = `A board of size ${n} is too small: ${difficulty} ${kind} puzzles start at n = ${least}.`;
    throw new QueensideError("unsupported", message);
  }
  const request = { kind, n, difficulty, seed: resolveSeed(given.seed) };
  const { signal, onProgress: onReport } = given;
  return runOne(puzzleJob, undefined, request, { threads: 1, signal, onReport });
}
