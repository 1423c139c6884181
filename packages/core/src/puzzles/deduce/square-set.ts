import { bitCount, lowestBitIndex } from "../../base/bits.js";

/** A set of squares, as one bit for each place in reading order. */
export type SquareSet = Int32Array;

export function emptySet(n: number): SquareSet {
  return new Int32Array(Math.ceil((n * n) / 32));
}

export function has(set: SquareSet, place: number): boolean {
  return (set[place >>> 5] & (1 << place)) !== 0;
}

export function add(set: SquareSet, place: number): void {
  set[place >>> 5] |= 1 << place;
}

export function remove(set: SquareSet, place: number): void {
  set[place >>> 5] &= ~(1 << place);
}

export function addAll(set: SquareSet, others: SquareSet): void {
  for (let word = 0; word < set.length; word++) set[word] |= others[word];
}

/** The places that are in both sets, in reading order. */
export function placesInBoth(first: SquareSet, second: SquareSet): number[] {
  const places: number[] = [];
  for (let word = 0; word < first.length; word++) {
    for (let bits = first[word] & second[word]; bits !== 0; bits &= bits - 1) {
      places.push(32 * word + lowestBitIndex(bits));
    }
  }
  return places;
}

export function countInBoth(first: SquareSet, second: SquareSet): number {
  let count = 0;
  for (let word = 0; word < first.length; word++) count += bitCount(first[word] & second[word]);
  return count;
}
