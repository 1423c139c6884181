// The attacks among queens under any rules. classic-attacks.ts is the fast path for the classic ones.
import { attackBetween } from "../rules/attacks.js";
import type { AttackKind, Partition, Rules } from "../rules/rules.js";
import type { Square } from "./board.js";
import { hasSquare } from "./flat-board.js";

/** Distinct queens in reading order. Without `rows`, there is one in each row. */
export interface Placement {
  readonly n: number;
  readonly rows: Int32Array | undefined;
  readonly columns: Int32Array;
}

export interface Attack {
  kind: AttackKind;
  squares: Square[];
}

/** The number of pairs of queens that attack each other. A pair counts once, however it does. */
export function countAttacks(rules: Rules, queens: Placement): number {
  const all = queens.columns.map((_, index) => index);
  let pairs = pairsSharingGroups(queens, all, rules.partitions);
  for (let index = 0; rules.leaps.length > 0 && index < all.length; index++) {
    pairs += leapsFromAbove(rules, queens, squareOf(queens, index)).length;
  }
  return pairs;
}

/** The first `limit` attacking pairs that are complete from the top down. */
export function listAttacks(rules: Rules, queens: Placement, limit: number): Attack[] {
  const attacks: Attack[] = [];
  const chains = rules.partitions.map((partition) => ({
    partition,
    lastIn: new Int32Array(partition.groups).fill(-1),
    before: new Int32Array(queens.columns.length),
  }));
  for (let index = 0; index < queens.columns.length && attacks.length < limit; index++) {
    const queen = squareOf(queens, index);
    const earlier = new Set<number>();
    for (const { partition, lastIn, before } of chains) {
      const group = partition.groupOf(...queen);
      for (let other = lastIn[group]; other >= 0; other = before[other]) earlier.add(other);
      before[index] = lastIn[group];
      lastIn[group] = index;
    }
    const sharing = Array.from(earlier, (other) => squareOf(queens, other));
    for (const other of [...sharing, ...leapsFromAbove(rules, queens, queen)]) {
      attacks.push({ kind: attackBetween(rules, other, queen)!, squares: [other, queen] });
    }
  }
  return attacks;
}

function squareOf({ rows, columns }: Placement, index: number): Square {
  return [rows ? rows[index] : index, columns[index]];
}

/** Inclusion and exclusion: a group's pairs count there unless a later partition joins them too. */
function pairsSharingGroups(
  queens: Placement,
  members: Int32Array,
  partitions: readonly Partition[],
): number {
  let pairs = 0;
  partitions.forEach((partition, index) => {
    for (const group of sharedGroups(queens, members, partition)) {
      const later = pairsSharingGroups(queens, group, partitions.slice(index + 1));
      pairs += (group.length * (group.length - 1)) / 2 - later;
    }
  });
  return pairs;
}

/** The members of each group that has more than one. */
function* sharedGroups(
  { rows, columns }: Placement,
  members: Int32Array,
  partition: Partition,
): Generator<Int32Array> {
  const groups = members.map((at) => partition.groupOf(rows ? rows[at] : at, columns[at]));
  if (members.length === columns.length && !hasRepeat(groups, partition.groups)) return;
  // A group and a queen make one exact double, which sorts far faster than with a comparison.
  const size = columns.length;
  const keys = Float64Array.from(groups, (group, at) => group * size + members[at]).sort();
  for (let start = 0, end = 0; start < keys.length; start = end) {
    const base = Math.floor(keys[start] / size) * size;
    while (end < keys.length && keys[end] < base + size) end++;
    if (end - start > 1) yield Int32Array.from(keys.subarray(start, end), (key) => key - base);
  }
}

function hasRepeat(groups: Int32Array, bound: number): boolean {
  const seen = new Uint8Array(bound);
  return groups.some((group) => seen[group]++ > 0);
}

/** The earlier queens that attack this one by a leap alone. */
function leapsFromAbove(rules: Rules, { rows, columns }: Placement, queen: Square): Square[] {
  const attackers: Square[] = [];
  for (const leap of rules.leaps) {
    if ((leap.rows || leap.columns) > 0) continue;
    const row = queen[0] + leap.rows;
    const column = queen[1] + leap.columns;
    const isThere = rows ? hasSquare({ rows, columns }, row, column) : columns[row] === column;
    if (isThere && attackBetween(rules, [row, column], queen) === leap.kind) {
      attackers.push([row, column]);
    }
  }
  return attackers;
}
