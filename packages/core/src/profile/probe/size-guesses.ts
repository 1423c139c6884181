import { mix } from "./probe.js";
import { type Call, fingerprint } from "./rerunner.js";

/** A running mean of the sizes of subtrees that look alike. */
interface Guess {
  size: number;
  updates: number;
}

/** How a subtree is known: roughly, by its depth and children, and finely, by its arguments too. */
export interface Likeness {
  readonly children: number;
  readonly rough: Guess;
  readonly fineKey: number;
  fine: Guess | undefined;
}

/** More than this no longer fit the cache, and are then dearer than the calls that they steer. */
const MOST_FINE_GUESSES = 50_000;
/** Sizes stay within a double. They only steer. */
const LARGEST = 1e300;
/** Keys this small are stored without being boxed. */
const KEY_MASK = 2 ** 30 - 1;
/** About this many of the latest updates decide which kind of guess is believed. */
const ERROR_MEMORY = 1000;

/**
 * Learns from the paths so far how large subtrees are, so that the next path can favour the large
 * ones. Choosing evenly fails on the lopsided trees that `for (i = start; …)` makes. A wrong guess
 * widens the interval, and biases nothing.
 */
export class SizeGuesses {
  private readonly rough = new Map<number, Guess>();
  private readonly fine = new Map<number, Guess>();
  private roughError = 1;
  private fineError = 1;

  /** The part of a call's likeness that its arguments give. Take it before its body can change them. */
  static keyOf(call: Call): number {
    let key = fingerprint(call);
    for (const value of call.args)
      if (Array.isArray(value)) key = mix(key, Math.min(value.length, 256));
    return key;
  }

  likeness(argumentsKey: number, depth: number, children: number): Likeness {
    const roughKey = mix(depth, children) & KEY_MASK;
    const fineKey = mix(argumentsKey, roughKey) & KEY_MASK;
    let rough = this.rough.get(roughKey);
    if (!rough) this.rough.set(roughKey, (rough = { size: 0, updates: 0 }));
    return { children, rough, fineKey, fine: this.fine.get(fineKey) };
  }

  /** Guesses for siblings. One of a kind not yet seen is taken to be as large as any, and so is tried. */
  sizesOf(siblings: readonly Likeness[]): number[] {
    const belief = this.roughError / (this.roughError + this.fineError + Number.MIN_VALUE);
    let largest = 0;
    const sizes = siblings.map(({ rough, fine }) => {
      const size =
        fine && rough.size ? rough.size * (fine.size / rough.size) ** belief : rough.size;
      largest = Math.max(largest, size);
      return size;
    });
    return sizes.map((size, index) => size || Math.max(largest, 1 + siblings[index].children));
  }

  /** Takes in a better guess at a subtree, made from the guesses at its children. */
  learn(likeness: Likeness, size: number): void {
    const { rough, fine, fineKey } = likeness;
    size = Math.min(size, LARGEST);
    if (fine && rough.size) {
      this.roughError += (Math.log(size / rough.size) ** 2 - this.roughError) / ERROR_MEMORY;
      this.fineError += (Math.log(size / fine.size) ** 2 - this.fineError) / ERROR_MEMORY;
    }
    if (!fine && this.fine.size < MOST_FINE_GUESSES) {
      this.fine.set(fineKey, (likeness.fine = { size, updates: 0 }));
    }
    update(rough, size);
    if (likeness.fine) update(likeness.fine, size);
  }
}

/** Later sizes weigh more, since they rest on better guesses. */
function update(guess: Guess, size: number): void {
  guess.size += (size - guess.size) / Math.sqrt(++guess.updates);
}
