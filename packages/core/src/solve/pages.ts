import type { BoardInput } from "../board/board.js";
import { type FlatBoard, flattenBoard } from "../board/flat-board.js";
import { openWorkerGroup } from "../parallel/worker-group.js";
import type { Job } from "../parallel/job.js";
import { type SolutionsOptions, listSolutions } from "./solutions.js";

export interface Page {
  /** The solutions that follow those of the page before. */
  solutions: number[][];
  /** Whether it is known that no more follow. */
  done: boolean;
}

/** A board's solutions in lexicographic order, found on a worker. It must be closed. */
export interface SolutionPager {
  /** Up to `most` more. When they come slowly it gives fewer, but none only at the end. */
  next(most: number): Promise<Page>;
  /** Stops the worker. A page that is still awaited rejects. */
  close(): void;
}

export interface PagerOptions extends SolutionsOptions {
  signal?: AbortSignal | undefined;
}

/** How long a page that has a solution waits for more. */
const PATIENCE_MS = 100;

export const pagesJob: Job<{ board: FlatBoard; options: SolutionsOptions }, number, Page> = {
  name: "solution-pages",
  prepare({ board, options }) {
    const listing = listSolutions(board, options);
    return (most) => {
      const solutions: number[][] = [];
      const deadline = performance.now() + PATIENCE_MS;
      while (solutions.length < most && (solutions.length === 0 || performance.now() < deadline)) {
        const next = listing.next();
        if (next.done) return { solutions, done: true };
        if (typeof next.value !== "number") solutions.push(next.value);
      }
      return { solutions, done: false };
    };
  },
};

export function openSolutionPager(
  board: BoardInput,
  { signal, limit, fundamental }: PagerOptions = {},
): SolutionPager {
  const setup = { board: flattenBoard(board), options: { limit, fundamental } };
  const group = openWorkerGroup(pagesJob, setup, { threads: 1, signal });
  return { next: (most) => group.run(most), close: () => group.close() };
}
