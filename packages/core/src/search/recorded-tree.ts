import type { Board, Square } from "../board/board.js";

/** One node of a recorded tree. */
export interface RecordedNode {
  /** Plain text, such as `b4` or `solve(2, [1, 3])`. A drawing escapes it. */
  readonly label: string;
  /** In the search of a board: where it places its queen. */
  readonly square?: Square | undefined;
  /** 0 for a root. A node's parent is the nearest earlier node that is one less deep. */
  readonly depth: number;
  /** Whether it counts as a solution. */
  readonly isSolution: boolean;
  /** Whether the recording stopped before all of its children were seen. */
  readonly isUnfinished?: boolean;
}

/** A tree as a search met it, ready to draw. It is flat, so no depth can overflow a stack. */
export interface RecordedTree {
  /** Each node before its children, in the order of the search. There may be several roots. */
  readonly nodes: readonly RecordedNode[];
  /** Whether a limit stopped the recording, so that these are only the first nodes. */
  readonly cut: boolean;
  /** In the search of a board: the root's. */
  readonly board?: Board;
}
