// A count cut into units: their numbers, their shards, and which of them are done.
import { coprimeStep } from "../base/coprime.js";
import type { FlatBoard } from "../board/flat-board.js";

/**
 * A way to cut a count into numbered units. Stored sums outlive the code that made them, so a
 * scheme is defined by mathematics alone (docs/counting.md), and never changes under its name.
 */
export interface Scheme {
  /** Such as `colour-split/1`. */
  readonly name: string;
  /** Whether the scheme can count this board at all. */
  covers(board: FlatBoard): boolean;
  /** How many units there are, without listing them. Any number from 0 to one less is a unit. */
  unitCount(board: FlatBoard): number;
  /** The count is the sum of all units divided by this. */
  divisor(board: FlatBoard): bigint;
  /** Sums units as fast as this machine can. It calls `report` with the share of a long one done. */
  fastSummer(board: FlatBoard): UnitSummer;
  /** Sums units by plain code that shares no inner loop with the fast one. */
  plainSummer(board: FlatBoard): UnitSummer;
}

export type UnitSummer = (unit: number, report?: (share: number) => void) => bigint;

/** One board's count under one scheme. It is plain data. */
export interface CountPlan {
  readonly board: FlatBoard;
  readonly scheme: string;
  readonly units: number;
  readonly divisor: bigint;
}

/** One of `of` equal parts of a count. */
export interface Shard {
  /** Which part it is, counted from 1. */
  readonly index: number;
  /** How many parts there are. */
  readonly of: number;
}

export const WHOLE: Shard = { index: 1, of: 1 };
const GOLDEN_SECTION = (Math.sqrt(5) - 1) / 2;

/** A shard as people write it, such as `3/7`. */
export function shardName({ index, of }: Shard): string {
  return `${index}/${of}`;
}

/** The shard that holds a unit. Units are dealt round, since neighbours cost about the same. */
export function shardOf(unit: number, of: number): number {
  return (unit % of) + 1;
}

export function shardSize(plan: CountPlan, { index, of }: Shard = WHOLE): number {
  return Math.max(0, Math.ceil((plan.units - index + 1) / of));
}

/** A shard's units, in golden-section strides: any stretch of them is a fair sample of the work. */
export function* unitOrder(plan: CountPlan, shard: Shard = WHOLE): Generator<number> {
  const size = shardSize(plan, shard);
  if (size === 0) return;
  const stride = coprimeStep(Math.round(size * GOLDEN_SECTION), size);
  for (let taken = 0, place = 0; taken < size; taken++, place = (place + stride) % size) {
    yield place * shard.of + shard.index - 1;
  }
}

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
