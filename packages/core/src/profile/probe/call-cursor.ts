import type { Random } from "../../base/random.js";
import type { LevelEstimate } from "../../estimate/tree/tree-totals.js";
import type { Cursor } from "../../search/cursor.js";
import { randomPath } from "../../search/random-path.js";
import { type Call, type Calls, fingerprint } from "./rerunner.js";
import { type Likeness, SizeGuesses } from "./size-guesses.js";

/** A call on the path, and what running its body showed. */
interface Stop {
  call: Call;
  /** The fingerprint of each call that it made. */
  children: number[];
  /** Those of them that make calls in turn, and their places among all. */
  branches: Likeness[];
  places: number[];
  taken: number;
}

/**
 * A program as a cursor. To count a call's children it runs the body with them skipped, and to enter
 * one it runs the body again and lets that one through. The cursor can stand on a call only while
 * the calls above it are on the stack, so `enter` just notes the child, `followPath` goes there, and
 * leaving is returning.
 *
 * It looks one call ahead. Leaves are then counted where they are seen, and a path never ends in one
 * while a sibling goes on.
 */
export class CallCursor implements Cursor {
  /** Whether two runs of one call differed. */
  hasChanged = false;
  wasCut = false;
  private readonly runner: Calls;
  private readonly maxDepth: number;
  private readonly guesses = new SizeGuesses();
  private paths = 0;
  private stop!: Stop;
  private levels: LevelEstimate[] = [];
  /** The logarithm of one over the chance of the path so far. */
  private lnWeight = 0;

  constructor(runner: Calls, maxDepth: number) {
    this.runner = runner;
    this.maxDepth = maxDepth;
  }

  childCount(): number {
    const { runner, guesses, lnWeight } = this;
    const { call, children, branches, places } = this.stop;
    const depth = this.levels.length;
    let solutions = 0;
    const restore = runner.saveArguments(call);
    runner.run(call, (child, place) => {
      const key = SizeGuesses.keyOf(child);
      children.push(fingerprint(child));
      if (runner.solves(child)) solutions++;
      const restoreChild = runner.saveArguments(child);
      const count = runner.run(child);
      restoreChild();
      if (count === 0) return;
      branches.push(guesses.likeness(key, depth, count));
      places.push(place);
    });
    restore();
    if (children.length === 0) return 0;
    this.levels.push({
      lnNodes: lnWeight + Math.log(children.length),
      lnSolutions: lnWeight + Math.log(solutions),
    });
    if (depth < this.maxDepth) return branches.length;
    this.wasCut ||= branches.length > 0;
    return 0;
  }

  enter(child: number): void {
    this.stop.taken = child;
  }

  leave(): void {}

  isSolution(): boolean {
    return this.runner.solves(this.stop.call);
  }

  /** Takes one random path from `root`, and gives its estimate of each level. */
  followPath(root: Call, random: Random): LevelEstimate[] {
    const { runner, guesses } = this;
    const path = randomPath(this, random, () => this.choose(random));
    const visit = (call: Call, likeness?: Likeness): void => {
      const stop: Stop = (this.stop = { call, children: [], branches: [], places: [], taken: 0 });
      const { children, branches, places } = stop;
      if (!likeness) this.levels = [{ lnNodes: 0, lnSolutions: this.isSolution() ? 0 : -Infinity }];
      if (!path.next().done) {
        const restore = runner.saveArguments(call);
        const count = runner.run(call, (child, place) => {
          if (fingerprint(child) !== children[place]) this.hasChanged = true;
          else if (place === places[stop.taken]) visit(child, branches[stop.taken]);
        });
        restore();
        if (count !== children.length) this.hasChanged = true;
      }
      if (!likeness) return;
      if (likeness.children !== children.length) this.hasChanged = true;
      guesses.learn(
        likeness,
        1 + children.length - branches.length + sum(guesses.sizesOf(branches)),
      );
    };
    this.paths++;
    this.lnWeight = 0;
    path.next();
    visit(root);
    return this.levels;
  }

  /** Picks a branch by its guessed size. A share of the chance, which shrinks, is spread evenly. */
  private choose(random: Random): number {
    const { branches } = this.stop;
    if (branches.length === 1) return 0;
    const sizes = this.guesses.sizesOf(branches);
    const even = Math.min(0.5, 6 / Math.sqrt(this.paths));
    const scale = (1 - even) / sum(sizes);
    let left = random.fraction();
    for (let index = 0; ; index++) {
      const chance = sizes[index] * scale + even / sizes.length;
      left -= chance;
      if (left >= 0 && index < sizes.length - 1) continue;
      this.lnWeight -= Math.log(chance);
      return index;
    }
  }
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
