import { coprimeStep } from "../../base/coprime.js";
import { canRunKernel, growMemory, instantiateKernel } from "../../base/webassembly.js";
import type { Square } from "../../board/board.js";
import { base64 } from "../../generated/belief-kernel.js";
import { type FreeSquares, linesOfSquares } from "../free-squares.js";
import type { Remainder } from "../open-board.js";
import type { Pausable } from "../pausable.js";

/**
 * Everything that belief propagation knows of a board, as views of one buffer. Lines are numbered
 * as `FreeSquares` numbers them. The squares that are still free come first in their arrays.
 */
export interface BeliefState {
  /** At `SQUARES_LEFT` and `QUEENS_PLACED`. */
  readonly tallies: Int32Array;
  /** Four for each square: its row, column, falling diagonal and rising diagonal. */
  readonly lines: Int32Array;
  /** Four for each square: its odds of a queen, were it not on that line. */
  readonly messages: Float64Array;
  /** For each square, as of the last sweep: its odds of a queen. */
  readonly odds: Float64Array;
  /** For each line: its squares' messages added, and 1 more on a diagonal, which may stay empty. */
  readonly sums: Float64Array;
  /** For each line: its free squares, or a negative number once it has a queen. */
  readonly counts: Int32Array;
  /** Two for each queen, in the order of placing: her row and her column. */
  readonly queens: Int32Array;
}

export const SQUARES_LEFT = 0;
export const QUEENS_PLACED = 1;
/** This keeps a line's sum, which is changed by differences, far above its rounding errors. */
export const LEAST_REST = 1e-6;

const GOLDEN_SECTION = 0.618;
const FIRST_SWEEPS = 20;

/** The exports of kernel/belief: the inner loops over a state. */
interface Kernel {
  readonly memory: WebAssembly.Memory;
  setUp(...addresses: number[]): void;
  sweep(): void;
  place(square: number): void;
  propagate(): number;
}

export function canPropagateBeliefs(): boolean {
  return canRunKernel(base64);
}

/** Makes a state in a kernel's memory, and tells the kernel where its parts are. */
function layOut(kernel: Kernel, { count, onLine }: FreeSquares, size: number): BeliefState {
  const buffer = growMemory(kernel.memory, 56 * count + 12 * onLine.length + 8 * size + 8);
  let offset = 0;
  const next = <View extends ArrayBufferView>(
    kind: new (buffer: ArrayBuffer, offset: number, length: number) => View,
    length: number,
  ): View => {
    const view = new kind(buffer, offset, length);
    offset += view.byteLength;
    return view;
  };
  // The widest entries come first, which keeps every view aligned.
  const messages = next(Float64Array, 4 * count);
  const lines = next(Int32Array, 4 * count);
  const odds = next(Float64Array, count);
  const sums = next(Float64Array, onLine.length);
  const queens = next(Int32Array, 2 * size);
  const counts = next(Int32Array, onLine.length);
  const tallies = next(Int32Array, 2);
  const state = { tallies, lines, messages, odds, sums, counts, queens };
  kernel.setUp(...Object.values(state).map(({ byteOffset }) => byteOffset));
  return state;
}

/** A copy of the part of a state that is in use. */
export type Snapshot = readonly (Int32Array | Float64Array)[];

/**
 * Belief propagation on a remainder under the classic rules: for each free square, a guess at the
 * odds that a solution has a queen there, which follows the queens as they are placed.
 */
export class Beliefs {
  readonly state: BeliefState;
  private readonly kernel = instantiateKernel<Kernel>(base64)!;

  /** `settle` must come next. */
  constructor(
    private readonly remainder: Remainder,
    squares: FreeSquares,
  ) {
    const { count, onLine } = squares;
    this.state = layOut(this.kernel, squares, remainder.size);
    const { tallies, lines, messages, sums, counts } = this.state;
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
    return this.state.tallies[SQUARES_LEFT];
  }

  get rowsLeft(): number {
    return this.remainder.size - this.state.tallies[QUEENS_PLACED];
  }

  /** Places the forced queens, and finds the first beliefs. False at a dead end. */
  *settle(): Pausable<boolean> {
    if (this.state.counts.includes(0) || !this.propagate()) return false;
    for (let sweep = 0; sweep < FIRST_SWEEPS; sweep++) {
      this.kernel.sweep();
      yield 0;
    }
    return true;
  }

  /** Brings each square's messages and odds up to date, in turn. */
  sweep(times: number): void {
    for (let time = 0; time < times; time++) this.kernel.sweep();
  }

  /** Puts a queen on a square that no queen attacks. `propagate` must follow before a sweep. */
  place(square: number): void {
    this.kernel.place(square);
  }

  /** Drops the attacked squares, and fills each row or column with one left. False at a dead end. */
  propagate(): boolean {
    return this.kernel.propagate() !== 0;
  }

  /** Whether a queen that was placed since the last `propagate` attacks the square. */
  isAttacked(square: number): boolean {
    const { lines, counts } = this.state;
    const at = 4 * square;
    return (
      (counts[lines[at]] | counts[lines[at + 1]] | counts[lines[at + 2]] | counts[lines[at + 3]]) <
      0
    );
  }

  /** The earliest queens, as squares of the whole board, down to so many rows left. */
  queensUntil(rowsLeft: number): Square[] {
    const { rows, columns, size } = this.remainder;
    const { queens } = this.state;
    return Array.from({ length: size - rowsLeft }, (_, queen) => [
      rows[queens[2 * queen]],
      columns[queens[2 * queen + 1] - size],
    ]);
  }

  /** The Bethe approximation to the logarithm of the number of solutions from here. */
  guessLnSolutions(): number {
    const { lines, messages, sums, counts } = this.state;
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
    const { tallies, lines, messages, sums, counts, queens } = this.state;
    const inUse = 4 * this.squaresLeft;
    const whole = [tallies, sums, counts, queens].map((view) => view.slice());
    return [lines.slice(0, inUse), messages.slice(0, inUse), ...whole];
  }

  restore(snapshot: Snapshot): void {
    const { tallies, lines, messages, sums, counts, queens } = this.state;
    [lines, messages, tallies, sums, counts, queens].forEach((view, at) => view.set(snapshot[at]));
  }
}
