import type { CountPlan } from "../plan.js";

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

/** The units that are done, and what they add up to. */
export class Tally {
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

  /** Those of the units that are not done, lazily. */
  *missing(units: Iterable<number>): Generator<number> {
    for (const unit of units) if (!this.done.has(unit)) yield unit;
  }
}
