import { coprimeStep } from "../../base/coprime.js";
import type { Square } from "../../board/board.js";
import { type FreeSquares, linesOfSquares } from "../free-squares.js";
import type { Pausable } from "../pausable.js";
import type { Remainder } from "../remainder.js";
import { kernelLoops } from "./kernel-loops.js";
import {
  type BeliefLoops,
  LEAST_REST,
  QUEENS_PLACED,
  SQUARES_LEFT,
  type StateSize,
} from "./state.js";

const GOLDEN_SECTION = 0.618;
const FIRST_SWEEPS = 20;

/** A copy of the part of a state that is in use. */
export type Snapshot = readonly (Int32Array | Float64Array)[];

/**
 * Belief propagation on a remainder under the classic rules: for each free square, a guess at the
 * odds that a solution has a queen there, which follows the queens as they are placed.
 */
export class Beliefs {
  readonly loops: BeliefLoops;
  private readonly remainder: Remainder;

  /** `settle` must come next. */
  constructor(
    remainder: Remainder,
    squares: FreeSquares,
    makeLoops: (size: StateSize) => BeliefLoops = kernelLoops,
  ) {
    const { count, onLine } = squares;
    this.remainder = remainder;
    this.loops = makeLoops({ squares: count, lines: onLine.length, queens: remainder.size });
    const { tallies, lines, messages, sums, counts } = this.loops.state;
    tallies[SQUARES_LEFT] = count;
    counts.set(onLine);
    sums.fill(1, 2 * remainder.size);
    // In reading order, each square of a sweep would wait for the last one's change to their row.
    const step = coprimeStep(Math.ceil(GOLDEN_SECTION * count), count);
    linesOfSquares(squares).forEach((lineOf, kind) => {
      const message = (remainder.size / count) ** (kind < 2 ? 0.5 : 1);
      for (let at = kind, square = 0; at < 4 * count; at += 4, square = (square + step) % count) {
        lines[at] = lineOf[square];
        sums[lines[at]] += messages[at] = message;
      }
    });
  }

  get squaresLeft(): number {
    return this.loops.state.tallies[SQUARES_LEFT];
  }

  get rowsLeft(): number {
    return this.remainder.size - this.loops.state.tallies[QUEENS_PLACED];
  }

  /** Places the forced queens, and finds the first beliefs. False at a dead end. */
  *settle(): Pausable<boolean> {
    if (this.loops.state.counts.includes(0) || !this.loops.propagate()) return false;
    for (let sweep = 0; sweep < FIRST_SWEEPS; sweep++) {
      this.loops.sweep();
      yield 0;
    }
    return true;
  }

  sweep(times: number): void {
    for (let time = 0; time < times; time++) this.loops.sweep();
  }

  /** Whether a queen that was placed since the last `propagate` attacks the square. */
  isAttacked(square: number): boolean {
    const { lines, counts } = this.loops.state;
    const at = 4 * square;
    return (
      (counts[lines[at]] | counts[lines[at + 1]] | counts[lines[at + 2]] | counts[lines[at + 3]]) <
      0
    );
  }

  /** The earliest queens, as squares of the whole board, down to so many rows left. */
  queensUntil(rowsLeft: number): Square[] {
    const { rows, columns, size } = this.remainder;
    const { queens } = this.loops.state;
    return Array.from({ length: size - rowsLeft }, (_, queen) => [
      rows[queens[2 * queen]],
      columns[queens[2 * queen + 1] - size],
    ]);
  }

  /** The Bethe approximation to the logarithm of the number of solutions from here. */
  guessLnSolutions(): number {
    const { lines, messages, sums, counts } = this.loops.state;
    let ln = 0;
    for (let line = 0; line < sums.length; line++) {
      if (counts[line] > 0) ln += Math.log(Math.max(sums[line], LEAST_REST));
    }
    for (let first = 0, end = 4 * this.squaresLeft; first < end; first += 4) {
      let [rests, wholes] = [1, 1];
      for (let at = first; at < first + 4; at++) {
        const rest = Math.max(sums[lines[at]] - messages[at], LEAST_REST);
        rests *= rest;
        wholes *= rest + messages[at];
      }
      ln += Math.log((1 + rests) / wholes);
    }
    return ln;
  }

  save(): Snapshot {
    const { tallies, lines, messages, sums, counts, queens } = this.loops.state;
    const inUse = 4 * this.squaresLeft;
    const whole = [tallies, sums, counts, queens].map((view) => view.slice());
    return [lines.slice(0, inUse), messages.slice(0, inUse), ...whole];
  }

  restore(snapshot: Snapshot): void {
    const { tallies, lines, messages, sums, counts, queens } = this.loops.state;
    [lines, messages, tallies, sums, counts, queens].forEach((view, at) => view.set(snapshot[at]));
  }
}
