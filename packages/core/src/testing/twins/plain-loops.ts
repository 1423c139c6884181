import {
  type BeliefState,
  LEAST_REST,
  QUEENS_PLACED,
  SQUARES_LEFT,
} from "../../solve/belief/beliefs.js";

const MOST_MESSAGE = 1e6;

/** The belief kernel's plain twin: its reference in tests. */
export class PlainLoops {
  constructor(readonly state: BeliefState) {}

  /**
   * The *rest* of a line is its sum without this square: the weight of all other ways to settle it.
   * The square's odds are 1 over its four rests multiplied. Its message to a line leaves that line's
   * rest out.
   */
  sweep(): void {
    const { tallies, lines, messages, odds, sums } = this.state;
    const rests = new Float64Array(4);
    for (let square = 0; square < tallies[SQUARES_LEFT]; square++) {
      const at = 4 * square;
      for (let kind = 0; kind < 4; kind++) {
        rests[kind] = Math.max(sums[lines[at + kind]] - messages[at + kind], LEAST_REST);
      }
      odds[square] = 1 / (rests[0] * rests[2] * (rests[1] * rests[3]));
      for (let kind = 0; kind < 4; kind++) {
        messages[at + kind] = Math.min(odds[square] * rests[kind], MOST_MESSAGE);
        sums[lines[at + kind]] = rests[kind] + messages[at + kind];
      }
    }
  }

  place(square: number): void {
    const { tallies, lines, counts, queens } = this.state;
    queens.set(lines.subarray(4 * square, 4 * square + 2), 2 * tallies[QUEENS_PLACED]++);
    for (let kind = 0; kind < 4; kind++) counts[lines[4 * square + kind]] = -1;
  }

  propagate(): number {
    const { tallies, lines, counts } = this.state;
    for (let isSettled = false; !isSettled;) {
      isSettled = true;
      let kept = 0;
      for (let square = 0; square < tallies[SQUARES_LEFT]; square++) {
        const at = 4 * square;
        const [inRow, inColumn] = [counts[lines[at]], counts[lines[at + 1]]];
        const isAttacked = (inRow | inColumn | counts[lines[at + 2]] | counts[lines[at + 3]]) < 0;
        const isLast = inRow === 1 || inColumn === 1;
        if (isAttacked) {
          if (isLast) return 0;
          if (inRow === 2 || inColumn === 2) isSettled = false;
          this.drop(square);
        } else if (isLast) {
          this.place(square);
          isSettled = false;
        } else {
          this.move(square, kept++);
        }
      }
      tallies[SQUARES_LEFT] = kept;
    }
    return 1;
  }

  private drop(square: number): void {
    const { lines, messages, sums, counts } = this.state;
    for (let at = 4 * square; at < 4 * square + 4; at++) {
      counts[lines[at]]--;
      sums[lines[at]] -= messages[at];
    }
  }

  private move(from: number, to: number): void {
    const { lines, messages } = this.state;
    for (let kind = 0; kind < 4; kind++) {
      lines[4 * to + kind] = lines[4 * from + kind];
      messages[4 * to + kind] = messages[4 * from + kind];
    }
  }
}
