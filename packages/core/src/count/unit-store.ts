import type { CountPlan } from "./plan.js";

/** A set of units, at one bit each: there are hundreds of millions at n = 32. */
export class UnitSet {
  size = 0;
  private readonly bytes: Uint8Array;

  constructor(units: number) {
    this.bytes = new Uint8Array(Math.ceil(units / 8));
  }

  has(unit: number): boolean {
    return (this.bytes[Math.floor(unit / 8)] & (1 << (unit & 7))) !== 0;
  }

  /** Returns whether the unit is new. */
  add(unit: number): boolean {
    if (this.has(unit)) return false;
    this.bytes[Math.floor(unit / 8)] |= 1 << (unit & 7);
    this.size++;
    return true;
  }

  /** In ascending order. */
  *[Symbol.iterator](): Generator<number> {
    const { bytes } = this;
    for (let index = 0; index < bytes.length; index++) {
      for (let bit = 0; bytes[index] >> bit !== 0; bit++) {
        if ((bytes[index] >> bit) & 1) yield 8 * index + bit;
      }
    }
  }
}

/** Keeps one board's results. Whatever does the work, the store alone says what is done. */
export interface UnitStore {
  /** The work scheme that numbers its units, as `add` gave it. An empty store needs none. */
  readonly scheme: string | undefined;
  /** How many units it holds. */
  readonly size: number;
  /** The sum of their sums. */
  readonly sum: bigint;
  /** Whether it holds the unit. */
  has(unit: number): boolean;
  /** Keeps a unit that it does not yet hold. If it throws, the count stops and rejects. */
  add(unit: number, sum: bigint, scheme: string): void;
}

/** A store that remembers which units are done, and their total, but no single sum. */
export class MemoryStore implements UnitStore {
  readonly scheme: string;
  readonly done: UnitSet;
  sum = 0n;
  /** Called with each new unit before it is counted, to save it. */
  onAdd: ((unit: number, sum: bigint) => void) | undefined;

  constructor({ scheme, units }: CountPlan) {
    this.scheme = scheme;
    this.done = new UnitSet(units);
  }

  get size(): number {
    return this.done.size;
  }

  has(unit: number): boolean {
    return this.done.has(unit);
  }

  /** Returns whether the unit is new. One that is not is left out of the sum. */
  add(unit: number, sum: bigint): boolean {
    if (this.done.has(unit)) return false;
    this.onAdd?.(unit, sum);
    this.sum += sum;
    return this.done.add(unit);
  }
}
