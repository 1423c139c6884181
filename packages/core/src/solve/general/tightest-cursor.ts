import type { Random } from "../../base/random.js";
import type { Cursor } from "../../search/cursor.js";
import type { Candidates } from "./candidates.js";

/**
 * The search for any rules. A node's children are the candidates of the tightest group that needs a
 * queen, be it a row, a column, a region or a diagonal of a torus. Its root is wherever the
 * candidates stand when it is made.
 */
export class TightestCursor implements Cursor {
  private readonly candidates: Candidates;
  private readonly random: Random | undefined;
  /** The children of each node from the root to this one. */
  private readonly children: number[][];

  /** With `random`, each node's children start from a random one, and wrap round. */
  constructor(candidates: Candidates, random?: Random) {
    this.candidates = candidates;
    this.random = random;
    this.children = [this.findChildren()];
  }

  childCount(): number {
    return this.children[this.children.length - 1].length;
  }

  enter(child: number): void {
    this.candidates.place(this.children[this.children.length - 1][child]);
    this.children.push(this.findChildren());
  }

  leave(): void {
    this.children.pop();
    this.candidates.lift();
  }

  isSolution(): boolean {
    return this.candidates.missing === 0;
  }

  private findChildren(): number[] {
    if (this.isSolution()) return [];
    const squares = this.candidates.squaresIn(this.candidates.tightestGroup());
    if (!this.random || squares.length < 2) return squares;
    return squares.splice(this.random.below(squares.length)).concat(squares);
  }
}

/**
 * The solutions at and below a cursor's node. `report` hears the share done after each of its
 * children. `onFound` is called while the cursor stands on each lower node that has solutions.
 */
export function countBelow(
  cursor: Cursor,
  report?: (share: number) => void,
  onFound?: (solutions: number) => void,
): number {
  let found = cursor.isSolution() ? 1 : 0;
  for (let child = 0, children = cursor.childCount(); child < children; child++) {
    cursor.enter(child);
    const below = countBelow(cursor, undefined, onFound);
    if (below > 0) onFound?.(below);
    found += below;
    cursor.leave();
    report?.((child + 1) / children);
  }
  return found;
}
