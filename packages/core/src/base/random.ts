import { requireWholeNumber } from "./options.js";

const TWO_TO_32 = 2 ** 32;
const WARM_UP_ROUNDS = 15;

/**
 * Chris Doty-Humphrey's sfc32 generator. Each (seed, stream) is a sequence of its own, so work can
 * be dealt to any number of threads without changing the result.
 *
 * Links and lessons rely on the numbers that a seed gives: they must never change.
 */
export class Random {
  // A typed array, because V8 boxes 32-bit integers in fields where pointers are compressed.
  private readonly state = new Int32Array(4);

  constructor(seed: number, stream: number = 0) {
    this.state.set([seed, stream, seed / TWO_TO_32, stream / TWO_TO_32 + 1]);
    for (let round = 0; round < WARM_UP_ROUNDS; round++) this.int32();
  }

  /** 32 random bits, as a signed integer. */
  int32(): number {
    const { state } = this;
    const b = state[1];
    const c = state[2];
    const result = (state[0] + b + state[3]++) | 0;
    state[0] = b ^ (b >>> 9);
    state[1] = c + (c << 3);
    state[2] = ((c << 21) | (c >>> 11)) + result;
    return result;
  }

  /** A number in [0, 1). */
  fraction(): number {
    return (this.int32() >>> 0) / TWO_TO_32;
  }

  /** A whole number in [0, bound). */
  below(bound: number): number {
    return Math.floor(this.fraction() * bound);
  }
}

/** The caller's seed, checked, or a newly drawn one. */
export function resolveSeed(seed: number | undefined): number {
  return seed === undefined
    ? Math.floor(Math.random() * TWO_TO_32)
    : requireWholeNumber("seed", seed, 0);
}
