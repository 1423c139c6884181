import { coprimeStep } from "../base/coprime.js";
import type { CountPlan } from "./plan.js";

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
