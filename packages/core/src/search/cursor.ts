/**
 * The one way to move through a search tree. A cursor stands on one node, at first the root, and
 * may change its state in place as it moves.
 */
export interface Cursor {
  /** How many children the node has. None makes it a leaf. */
  childCount(): number;
  /** Moves to a child. They count from 0, in the order of the search. */
  enter(child: number): void;
  /** Moves back to the parent. */
  leave(): void;
  /** Whether the node counts as a solution. */
  isSolution(): boolean;
}
