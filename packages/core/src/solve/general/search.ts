import type { Random } from "../../base/random.js";
import type { Cursor } from "../../search/cursor.js";
import { depthFirst } from "../../search/depth-first.js";
import { LOOKS_PER_SLICE, type Pausable } from "../pausable.js";
import type { Candidates } from "./candidates.js";

const FIRST_BUDGET = 2048;
const LOOKS_PER_STEP_AND_ROW = 8;

/**
 * The search for any rules. A node's children are the candidates of the tightest group that needs a
 * queen, be it a row, a column, a region or a diagonal of a torus. Its root is wherever the
 * candidates stand when it is made.
 */
export class TightestCursor implements Cursor {
  /** The children of each node from the root to this one. */
  private readonly children: number[][];

  /** With `random`, each node's children start from a random one, and wrap round. */
  constructor(
    private readonly candidates: Candidates,
    private readonly random?: Random,
  ) {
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

/**
 * A solution that keeps the queens placed so far, as the board's `columns`, or `undefined` if there
 * is none. One search can get lost on an easy board, so it starts again in another order, with a
 * budget that doubles. The candidates are left as they were found.
 */
export function* findSolution(
  candidates: Candidates,
  random: Random,
): Pausable<Int32Array | undefined> {
  const slice = Math.ceil(LOOKS_PER_SLICE / (LOOKS_PER_STEP_AND_ROW * (candidates.open.size + 1)));
  for (let budget = FIRST_BUDGET + candidates.missing; ; budget *= 2) {
    const cursor = new TightestCursor(candidates, random);
    const walk = depthFirst(cursor);
    let steps = 0;
    while (steps < budget && !walk.next().done && !cursor.isSolution()) {
      if (++steps % slice === 0) yield slice;
    }
    const columns = cursor.isSolution() ? candidates.columns() : undefined;
    walk.return();
    yield steps % slice;
    if (steps < budget) return columns;
  }
}
