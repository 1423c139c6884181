import { resolveSeed } from "@queenside/core/search";
import { type KnuthPath, knuthPath } from "@queenside/core/estimating";
import type { Position } from "../play/index.js";
import { Store } from "../store/index.js";
import { formatCompact, plural } from "../wording/index.js";

export interface PathWalkState {
  /** The whole path, with its seed and index. */
  readonly path: KnuthPath;
  /** How many of its steps have been taken. */
  readonly shown: number;
  /** The estimates of the paths walked to their ends, in order, this one included once it is. */
  readonly estimates: readonly bigint[];
}

/** Knuth's random paths for one board, a row at a time. */
export class PathWalk extends Store<PathWalkState> {
  readonly position: Position;
  private readonly earlier: bigint[] = [];

  /** Starts at the root of a path. Throws a QueensideError for a board too large to follow. */
  constructor(position: Position, seed?: number, index: number = 0) {
    super(stateOf(knuthPath(position.board, resolveSeed(seed), index), 0, []));
    this.position = position;
  }

  /** Takes one more step, or from the end of a path goes to the root of the next. */
  forward(): void {
    const { path, shown } = this.snapshot();
    if (shown < path.steps.length) this.showSteps(shown + 1);
    else this.turn(1, 0);
  }

  back(): void {
    const { shown } = this.snapshot();
    if (shown > 0) this.showSteps(shown - 1);
    else if (this.earlier.length > 0) this.turn(-1, Infinity);
  }

  /** Walks this path to its end, or if it is there, the next one. */
  finish(): void {
    const { path, shown } = this.snapshot();
    if (shown < path.steps.length) this.showSteps(Infinity);
    else this.turn(1, Infinity);
  }

  showSteps(count: number): void {
    this.update(stateOf(this.snapshot().path, count, this.earlier));
  }

  private turn(by: 1 | -1, shown: number): void {
    const { seed, index, estimate } = this.snapshot().path;
    if (by > 0) this.earlier.push(estimate);
    else this.earlier.pop();
    this.update(stateOf(knuthPath(this.position.board, seed, index + by), shown, this.earlier));
  }
}

/** What the step on show says. */
export function describePathStep({ path, shown }: PathWalkState): string {
  const step = path.steps[shown - 1];
  if (shown === path.steps.length) {
    return path.solved
      ? `The path reached a solution, and its estimate of their number is ${formatCompact(path.estimate)}.`
      : `A dead end at depth ${shown}: with no safe square, this path's estimate is 0.`;
  }
  if (!step) return "Start at the root. That level has 1 node, so the estimate is 1.";
  const [before, choices] = [path.steps[shown - 2]?.nodes ?? 1n, step.safeColumns.length];
  return `${plural(choices, "safe square")}, so guess ${formatCompact(before)} × ${choices} = ${formatCompact(step.nodes)} nodes at depth ${shown}, and pick one at random.`;
}

function stateOf(path: KnuthPath, count: number, earlier: readonly bigint[]): PathWalkState {
  const shown = Math.max(0, Math.min(count, path.steps.length));
  const ended = shown === path.steps.length;
  return { path, shown, estimates: ended ? [...earlier, path.estimate] : [...earlier] };
}
