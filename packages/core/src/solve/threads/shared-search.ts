import type { Square } from "../../board/board.js";
import type { CompletionSearch } from "../completion-search.js";

/** A part of the search tree, as the queens that lead to it. */
export type Subtree = readonly Square[];

/**
 * Gives away parts of a search, always the last that it would come to. The search itself is not
 * touched: its own part is done when it reaches one that was given away.
 */
export class SharedSearch {
  /** For each level, how many of its last choices have been given away. */
  private readonly given: number[] = [];

  constructor(
    readonly search: CompletionSearch,
    private readonly root: Subtree = [],
  ) {}

  get hasDoneOwnPart(): boolean {
    const { search } = this;
    return this.given.some(
      (given, level) => given > 0 && (level >= search.depth || search.untriedAt(level) < given),
    );
  }

  giveAway(): Subtree | undefined {
    const { search, given } = this;
    if (this.hasDoneOwnPart) return undefined;
    const queens = [...this.root];
    for (let level = 0; level < search.depth; level++) {
      const queen = search.queenAt(level);
      if (!queen) break;
      const kept = search.untriedAt(level) - (given[level] ??= 0);
      if (kept > 0) {
        given[level]++;
        return [...queens, search.untriedSquareAt(level, kept - 1)];
      }
      queens.push(queen);
    }
    return undefined;
  }
}
