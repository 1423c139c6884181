import type { RecordedTree } from "@queenside/core/search";

export interface TreeCounts {
  /** The nodes at each depth, from the root's. */
  readonly levels: readonly number[];
  /** Unknown for a program that was not told what a solution is. */
  readonly solutions: number | undefined;
  /** Whether a limit stopped the counting. */
  readonly cut: boolean;
}

/** What `tree` counts and draws: a strategy on a board, or a program's calls. */
export interface TreeSource {
  readonly title: string;
  /** What its nodes are called, in the singular. */
  readonly noun: string;
  /** The fields that start its JSON. */
  readonly about: object;
  /** The first nodes. */
  record(limit: number): RecordedTree;
  count(): Promise<TreeCounts>;
}
