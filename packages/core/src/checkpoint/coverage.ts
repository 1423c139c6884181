import { type Shard, shardOf } from "../count/unit-order.js";
import type { Gathered } from "./gather.js";

const LISTED_RANGES = 10;

/** What some checkpoints lack. */
export interface Missing {
  /** How many units. */
  units: number;
  /** The first few runs of missing units, each as its first and last. */
  ranges: [first: number, last: number][];
  /** The unfinished shards, when the files all split the count in the same way. */
  shards: Shard[];
}

export function findMissing({ format: { plan }, store: { done }, scans }: Gathered): Missing {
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
export function liesWithin({ store }: Gathered, shard: Shard): boolean {
  for (const unit of store.done) if (shardOf(unit, shard.of) !== shard.index) return false;
  return true;
}
