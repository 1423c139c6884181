import type { TreeEstimate } from "@queenside/core/counting";
import type { RecordedTree } from "@queenside/core/search";

/** How much of a tree is wanted. */
export interface Wanted {
  /** The nodes to keep for a drawing. */
  readonly drawn: number;
  /** The nodes to count. It is no less than `drawn`. */
  readonly counted: number;
}

export interface TreeCounts {
  /** The nodes at each depth, from the root's. */
  readonly levels: readonly number[];
  /** Unknown for a program that was not told what a solution is. */
  readonly solutions: number | undefined;
  /** Whether a limit stopped the counting. */
  readonly cut?: boolean;
}

/** What `tree` shows: a strategy's search of a board, or a program's calls. */
export interface FoundTree {
  readonly title: string;
  /** What its nodes are called, in the singular. */
  readonly noun: string;
  /** The fields that start its JSON. */
  readonly about: object;
  readonly drawn: RecordedTree;
  readonly counts: TreeCounts | TreeEstimate;
}
