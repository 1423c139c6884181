import type { FlatBoard } from "@queenside/core/board";

/** What each file should hold: a solution, every solution once, or their number. */
export type Expectation = "one" | "all" | "count";

/** The likely mistake behind a failure. With `other`, the message gives the facts alone. */
export interface Diagnosis {
  /** More may be added. */
  code:
    | "missed-diagonal"
    | "missed-column"
    | "no-test"
    | "missing-undo"
    | "shared-board"
    | "stops-at-first"
    | "off-by-one"
    | "lost-solutions"
    | "other-rules"
    | "timeout"
    | "crash"
    | "floods-output"
    | "does-not-compile"
    | "other";
  /** In a student's words. */
  message: string;
}

/** Where a board is in its file. */
export interface Place {
  /** From 1. */
  line: number;
  /** Among the file's boards, from 1. */
  number: number;
}

/** An answer that is no solution. */
export interface WrongBoard extends Place {
  /** Such as `a4 and b3 share a diagonal`. */
  problem: string;
  /** The answer's queens, on the board that was set if they are of its size. */
  board: FlatBoard;
}

/** The verdict on one file. Each of its boards is correct, wrong or a duplicate. */
export interface Mark {
  /** Its name, as given. */
  file: string;
  /** Whether it answers the question rightly. */
  passed: boolean;
  /** The size that it was marked against. */
  n: number;
  /** How many were read. */
  boards: number;
  /** Different solutions. */
  correct: number;
  /** Boards that are no solution. */
  wrong: number;
  /** Solutions that the file has already given. */
  duplicates: number;
  /** How many solutions it lacks, in decimal, or `null` where that is not known. */
  missingCount: string | null;
  /** The first few of those, in lexicographic order, as `columns`. */
  missing: number[][];
  /** The first few. */
  wrongBoards: WrongBoard[];
  /** The first few duplicates, and the board that each repeats. */
  repeats: (Place & { firstLine: number; firstNumber: number })[];
  /** How many solutions it says there are, where that was taken as its answer. */
  claim?: string;
  /** The number that it gives to the first column, if it numbers them. */
  base?: 0 | 1 | undefined;
  /** Whether several boards are on one line, so that a line does not name one. */
  sharesLines?: boolean;
  /** How its boards were read, as a sentence, since a misreading would make them wrong. */
  reading?: string;
  /** Why it fails, where that is no one board's fault. */
  error?: string | undefined;
  /** Where the answer shows the likely mistake. */
  diagnosis?: Diagnosis | undefined;
}

/** The mark of a file in which nothing has been found. */
export function unreadMark(file: string, n: number, error?: string): Mark {
  return {
    file,
    passed: false,
    n,
    boards: 0,
    correct: 0,
    wrong: 0,
    duplicates: 0,
    missingCount: null,
    missing: [],
    wrongBoards: [],
    repeats: [],
    error,
  };
}
