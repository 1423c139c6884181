import { QueensideError } from "../../base/errors.js";
import { type Shard, shardOf } from "../unit-order.js";
import type { CountPlan } from "../plan.js";
import type { Gathered } from "./gather.js";

const LISTED_RANGES = 10;

/** What some checkpoints lack. */
export interface Missing {
  units: number;
  /** The first few runs of missing units, each as its first and last. */
  ranges: [first: number, last: number][];
  /** The unfinished shards, when the files all split the count in the same way. */
  shards: Shard[];
}

export function findMissing({ format: { plan }, tally: { done }, scans }: Gathered): Missing {
  const splits = new Set(scans.flatMap(({ shards }) => shards.map(({ of }) => of)));
  const [of] = splits.size === 1 ? splits : [];
  const ranges: Missing["ranges"] = [];
  const unfinished = new Set<number>();
  for (let unit = 0; unit < plan.units; unit++) {
    if (done.has(unit)) continue;
    const last = ranges.at(-1);
    if (last?.[1] === unit - 1) last[1] = unit;
    else if (ranges.length < LISTED_RANGES) ranges.push([unit, unit]);
    if (of !== undefined) unfinished.add(shardOf(unit, of));
  }
  const shards = [...unfinished].sort((a, b) => a - b).map((index) => ({ index, of }));
  return { units: plan.units - done.size, ranges, shards };
}

/** Whether every unit that is done belongs to the shard. */
export function liesWithin({ tally }: Gathered, shard: Shard): boolean {
  for (const unit of tally.done) if (shardOf(unit, shard.of) !== shard.index) return false;
  return true;
}

/** The count, from the sum of all its units. */
export function totalOf(plan: CountPlan, sum: bigint): bigint {
  if (sum % plan.divisor === 0n) return sum / plan.divisor;
  throw new QueensideError(
    "unreadable",
    `The units add up to ${sum}, which is no multiple of ${plan.divisor}, so one of them is wrong. ` +
      "`queenside audit --sample all` finds it.",
  );
}
