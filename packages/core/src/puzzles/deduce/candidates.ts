import type { Group, Layout } from "./layout.js";
import { type SquareSet, add, countInBoth, emptySet, placesInBoth, remove } from "./square-set.js";

/** A waiting group, and its open squares. */
export interface Remnant {
  readonly group: Group;
  readonly left: readonly number[];
}

/** A puzzle partly solved: its queens, and the squares on which another may yet stand. */
export class Candidates {
  readonly layout: Layout;
  readonly open: SquareSet;
  readonly queens: number[];
  /** The groups that need a queen and have none yet. */
  waiting: readonly Group[];

  private constructor(
    layout: Layout,
    open: SquareSet,
    queens: number[],
    waiting: readonly Group[],
  ) {
    this.layout = layout;
    this.open = open;
    this.queens = queens;
    this.waiting = waiting;
  }

  /** A board with no queens, on which these squares are open, or else all of them. */
  static of(layout: Layout, open?: SquareSet): Candidates {
    const squares = open?.slice() ?? emptySet(layout.n);
    if (!open) for (let place = 0; place < layout.n ** 2; place++) add(squares, place);
    return new Candidates(layout, squares, [], layout.filledGroups);
  }

  get isSolved(): boolean {
    return this.waiting.length === 0;
  }

  copy(): Candidates {
    return new Candidates(this.layout, this.open.slice(), this.queens.slice(), this.waiting);
  }

  /** A copy with one more queen, on an open square. */
  withQueen(place: number): Candidates {
    const next = this.copy();
    next.placeQueen(place);
    return next;
  }

  /** The open squares of a group. */
  leftOf(group: Group): number[] {
    return placesInBoth(this.open, group.squares);
  }

  countLeft(group: Group): number {
    return countInBoth(this.open, group.squares);
  }

  /** The smallest first, since a player sees those first. */
  remnants(): Remnant[] {
    return this.waiting
      .map((group) => ({ group, left: this.leftOf(group) }))
      .sort((first, second) => first.left.length - second.left.length);
  }

  /** The waiting group with the fewest open squares. The board must not be solved. */
  tightestGroup(): Group {
    let [tightest] = this.waiting;
    let fewest = Infinity;
    for (const group of this.waiting) {
      const count = this.countLeft(group);
      if (count < fewest) [tightest, fewest] = [group, count];
    }
    return tightest;
  }

  /** The open squares that a queen here would attack. */
  attackedFrom(place: number): number[] {
    return placesInBoth(this.open, this.layout.attacks[place]);
  }

  placeQueen(place: number): void {
    this.excludeAll(this.layout.attacks[place]);
    remove(this.open, place);
    this.queens.push(place);
    const groups = this.layout.groupsOf[place];
    this.waiting = this.waiting.filter((group) => groups[group.partition] !== group);
  }

  /** Returns whether any of them was open. */
  excludeAll(squares: SquareSet): boolean {
    let closed = 0;
    for (let word = 0; word < squares.length; word++) {
      closed |= this.open[word] & squares[word];
      this.open[word] &= ~squares[word];
    }
    return closed !== 0;
  }

  exclude(places: readonly number[]): void {
    for (const place of places) remove(this.open, place);
  }
}
