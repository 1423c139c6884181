import { type Missing, shardName } from "@queenside/core/checkpoint";
import { plural, withCommas } from "@queenside/studio/wording";

const LISTED_SHARDS = 40;

/** `12 of 40 units are missing, from shards 2/7, 5/7.` */
export function describeMissing({ units, ranges, shards }: Missing, outOf: number): string {
  const amount = `${withCommas(units)} of ${plural(outOf, "unit")} ${units === 1 ? "is" : "are"} missing`;
  if (shards.length > 0) {
    const names = shards.slice(0, LISTED_SHARDS).map(shardName);
    return `${amount}, from ${shards.length === 1 ? "shard" : "shards"} ${listSome(names, shards.length)}.`;
  }
  const names = ranges.map(([first, last]) => (first === last ? first : `${first}-${last}`));
  const listed = ranges.reduce((sum, [first, last]) => sum + last - first + 1, 0);
  return `${amount}: ${listSome(names, names.length + units - listed)}.`;
}

export function missingAsJson({ units, ranges, shards }: Missing): object {
  return { units, ranges, shards: shards.map(shardName) };
}

function listSome(first: readonly (string | number)[], inAll: number): string {
  const more = inAll - first.length;
  return first.join(", ") + (more > 0 ? ` and ${withCommas(more)} more` : "");
}
