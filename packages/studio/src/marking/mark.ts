import type { FlatBoard } from "@queenside/core/board";

/** What each file should hold: a solution, or every solution once. */
export type Expectation = "one" | "all";

export interface WrongBoard {
  line: number;
  /** Such as `a4 and b3 share a diagonal`. */
  problem: string;
  /** The answer's queens, on the board that was set if they are of its size. */
  board: FlatBoard;
}

/** The verdict on one file. Each of its boards is correct, wrong or a duplicate. */
export interface Mark {
  file: string;
  passed: boolean;
  /** The size that it was marked against, unless nothing told. */
  n: number | undefined;
  boards: number;
  /** Different solutions. */
  correct: number;
  wrong: number;
  /** Solutions that the file has already given. */
  duplicates: number;
  /** How many solutions it lacks, in decimal, or `null` where that is not known. */
  missingCount: string | null;
  /** The first few of those, in lexicographic order, as `columns`. */
  missing: number[][];
  /** The first few. */
  wrongBoards: WrongBoard[];
  /** The first few duplicates: each one's line, and the line that it repeats. */
  repeats: { line: number; firstLine: number }[];
  /** How its boards were read, as a sentence, since a misreading would make them wrong. */
  reading?: string;
  /** Why the file, or a part of it, could not be read or marked. */
  error?: string | undefined;
}

/** The mark of a file in which nothing has been found. */
export function unreadMark(file: string, error?: string): Mark {
  return {
    file,
    passed: false,
    n: undefined,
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
