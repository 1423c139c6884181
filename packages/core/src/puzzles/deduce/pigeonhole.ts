// k groups that lie within k others are a tight set in the sense of Hall's marriage theorem. A
// matching between the two kinds of group finds the smallest without trying every subset.
import { bitCount, lowestBitIndex } from "../../base/bits.js";
import type { Candidates, Remnant } from "./candidates.js";
import type { Group } from "./layout.js";
import { has } from "./square-set.js";
import type { DeadEnd, Step } from "./step.js";

/** Two masks of group numbers: some groups of one partition, and all they meet in another. */
interface Cover {
  readonly groups: number;
  readonly within: number;
}

/** The smallest pigeonhole that excludes something, unless some groups have too little room. */
export function pigeonhole(
  candidates: Candidates,
  remnants: readonly Remnant[],
): Step | DeadEnd | undefined {
  const { filled } = candidates.layout;
  const rank = ({ technique, groups }: Step | DeadEnd): number =>
    groups.length - (technique === "dead-end" ? candidates.layout.n : 0);
  let best: Step | DeadEnd | undefined;
  // Regions come last among the partitions, and "regions within rows" is the easier way to see it.
  for (const from of filled.toReversed()) {
    for (const to of filled) {
      const found = from === to ? undefined : pigeonholeBetween(candidates, remnants, from, to);
      if (found && (!best || rank(found) < rank(best))) best = found;
    }
  }
  return best;
}

/** Any pigeonhole. Where k rows lie within k regions, the other regions lie within the other rows. */
export function anyPigeonhole(
  candidates: Candidates,
  remnants: readonly Remnant[],
): Step | DeadEnd | undefined {
  const { filled } = candidates.layout;
  for (let from = filled.length - 1; from > 0; from--) {
    for (let to = 0; to < from; to++) {
      const found = pigeonholeBetween(candidates, remnants, filled[from], filled[to]);
      if (found) return found;
    }
  }
  return undefined;
}

function pigeonholeBetween(
  candidates: Candidates,
  remnants: readonly Remnant[],
  from: number,
  to: number,
): Step | DeadEnd | undefined {
  const cover = smallestCover(meetings(candidates, remnants, from, to));
  if (!cover) return undefined;
  const groups = pick(candidates.layout.partitions[from], cover.groups);
  const within = pick(candidates.layout.partitions[to], cover.within);
  if (within.length < groups.length) return { technique: "dead-end", groups, within };
  const exclude = within
    .flatMap((group) => candidates.leftOf(group))
    .filter((place) => !groups.some(({ squares }) => has(squares, place)))
    .sort((first, second) => first - second);
  return { technique: "pigeonhole", groups, within, exclude };
}

/** For each group of one partition, the mask of the other's groups in which it has a square left. */
function meetings(
  { layout }: Candidates,
  remnants: readonly Remnant[],
  from: number,
  to: number,
): number[] {
  const meets = new Array<number>(layout.n).fill(0);
  for (const { group, left } of remnants) {
    if (group.partition !== from) continue;
    for (const place of left) meets[group.index] |= 1 << layout.groupsOf[place][to].index;
  }
  return meets;
}

function smallestCover(meets: readonly number[]): Cover | undefined {
  const partnerOf = new Array<number>(meets.length).fill(-1);
  let visited = 0;
  const augment = (group: number): boolean => {
    for (let rest; (rest = meets[group] & ~visited) !== 0;) {
      const other = lowestBitIndex(rest);
      visited |= 1 << other;
      if (partnerOf[other] >= 0 && !augment(partnerOf[other])) continue;
      partnerOf[other] = group;
      return true;
    }
    return false;
  };
  for (let group = 0; group < meets.length; group++) {
    visited = 0;
    if (meets[group] !== 0 && !augment(group)) return closure(group, meets, partnerOf);
  }

  let smallest: Cover | undefined;
  for (let group = 0; group < meets.length; group++) {
    if (meets[group] === 0) continue;
    const cover = closure(group, meets, partnerOf);
    if (smallest && bitCount(cover.groups) >= bitCount(smallest.groups)) continue;
    const excludes = (met: number, other: number): boolean =>
      (cover.groups & (1 << other)) === 0 && (met & cover.within) !== 0;
    if (meets.some(excludes)) smallest = cover;
  }
  return smallest;
}

/** Grows a group into a cover, by adding the partner of everything that it meets. */
function closure(start: number, meets: readonly number[], partnerOf: readonly number[]): Cover {
  let groups = 1 << start;
  let within = meets[start];
  for (let followed = 0; followed !== within;) {
    const other = lowestBitIndex(within & ~followed);
    followed |= 1 << other;
    groups |= 1 << partnerOf[other];
    within |= meets[partnerOf[other]];
  }
  return { groups, within };
}

function pick(groups: readonly Group[], mask: number): Group[] {
  return groups.filter(({ index }) => (mask & (1 << index)) !== 0);
}
