import { mix } from "./probe.js";
import { type Call, fingerprint } from "./rerunner.js";

/** A running mean of the sizes of subtrees that look alike. */
interface Guess {
  size: number;
  updates: number;
}

/** What is known of a subtree: a key in each table, and the guess that it found there. */
export interface Likeness {
  readonly children: number;
  readonly keys: readonly number[];
  readonly guesses: (Guess | undefined)[];
}

/** More than this no longer fit the cache, and are then dearer than the calls that they steer. */
const MOST_GUESSES = 50_000;
/** Sizes stay within a double. They only steer. */
const LARGEST = 1e300;
/** Keys this small are stored without being boxed. */
const KEY_MASK = 2 ** 30 - 1;
/** About this many of the latest updates decide how far a table is believed. */
const ERROR_MEMORY = 200;
const LEAST_ERROR = 1e-4;

/**
 * Learns from the paths so far how large subtrees are, so that the next path can favour the large
 * ones. Choosing evenly fails on the lopsided trees that `for (i = start; …)` makes. A wrong guess
 * widens the interval, and biases nothing.
 *
 * One table knows a call by its depth and its number of children, and the other by its arguments.
 * Which tells more depends on the program, so each counts for less the more it has erred.
 */
export class SizeGuesses {
  private readonly tables = [0, 1].map(() => ({ guesses: new Map<number, Guess>(), error: 1 }));

  /** The part of a call's likeness that its arguments give. Take it before its body can change them. */
  static keyOf(call: Call): number {
    let key = fingerprint(call);
    for (const value of call.args) if (Array.isArray(value)) key = mix(key, value.length);
    return key;
  }

  likeness(argumentsKey: number, depth: number, children: number): Likeness {
    const { tables } = this;
    const byDepth = mix(depth, children) & KEY_MASK;
    const byArguments = mix(argumentsKey, children) & KEY_MASK;
    return {
      children,
      keys: [byDepth, byArguments],
      guesses: [tables[0].guesses.get(byDepth), tables[1].guesses.get(byArguments)],
    };
  }

  /** Guesses for siblings. One of a kind not yet seen is taken to be as large as any, and so is tried. */
  sizesOf(siblings: readonly Likeness[]): number[] {
    let largest = 0;
    const sizes = siblings.map(({ guesses }) => {
      let sum = 0;
      let weights = 0;
      for (let table = 0; table < guesses.length; table++) {
        const guess = guesses[table];
        if (!guess) continue;
        const weight = 1 / (this.tables[table].error + LEAST_ERROR);
        sum += weight * guess.size;
        weights += weight;
      }
      const size = weights && sum / weights;
      largest = Math.max(largest, size);
      return size;
    });
    return sizes.map((size, index) => size || Math.max(largest, 1 + siblings[index].children));
  }

  /** Takes in a better guess at a subtree, made from the guesses at its children. */
  learn({ keys, guesses }: Likeness, size: number): void {
    size = Math.min(size, LARGEST);
    this.tables.forEach((table, index) => {
      const guess = guesses[index];
      if (guess) {
        table.error += (Math.log(size / guess.size) ** 2 - table.error) / ERROR_MEMORY;
        // Later sizes weigh more, since they rest on better guesses.
        guess.size += (size - guess.size) / Math.sqrt(++guess.updates);
      } else if (table.guesses.size < MOST_GUESSES) {
        table.guesses.set(keys[index], (guesses[index] = { size, updates: 1 }));
      }
    });
  }
}
