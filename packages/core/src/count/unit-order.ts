import type { CountPlan } from "./plan.js";

/** One of `of` equal parts of a count. `index` counts from 1. */
export interface Shard {
  readonly index: number;
  readonly of: number;
}

const WHOLE: Shard = { index: 1, of: 1 };
const GOLDEN_SECTION = (Math.sqrt(5) - 1) / 2;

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
  let stride = Math.round(size * GOLDEN_SECTION);
  while (greatestCommonDivisor(stride, size) > 1) stride++;
  for (let taken = 0, place = 0; taken < size; taken++, place = (place + stride) % size) {
    yield place * shard.of + shard.index - 1;
  }
}

function greatestCommonDivisor(first: number, second: number): number {
  return second === 0 ? first : greatestCommonDivisor(second, first % second);
}
