// The deductions that start from what is left of a single group.
import { lowestBitIndex } from "../../base/bits.js";
import type { Candidates } from "./candidates.js";
import type { Group } from "./layout.js";
import { has } from "./square-set.js";
import type { DeadEnd, Step } from "./step.js";

/** A waiting group, and its open squares. */
export interface Remnant {
  readonly group: Group;
  readonly left: readonly number[];
}

/** The smallest first, since a player sees those first. */
export function remnantsOf(candidates: Candidates): Remnant[] {
  return candidates.waiting
    .map((group) => ({ group, left: candidates.leftOf(group) }))
    .sort((first, second) => first.left.length - second.left.length);
}

export function lastSquare(candidates: Candidates): Step | DeadEnd | undefined {
  const group = candidates.tightestGroup();
  const left = candidates.leftOf(group);
  if (left.length > 1) return undefined;
  if (left.length === 0) return { technique: "dead-end", groups: [group], within: [] };
  const [queen] = left;
  const exclude = candidates.attackedFrom(queen);
  return { technique: "last-square", groups: [group], within: [], queen, exclude };
}

export function confinement(
  candidates: Candidates,
  remnants: readonly Remnant[],
): Step | undefined {
  for (const { group, left } of remnants) {
    for (const other of candidates.layout.groupsOf[left[0]]) {
      if (other === group || !left.every((place) => has(other.squares, place))) continue;
      if (candidates.countLeft(other) === left.length) continue;
      const exclude = candidates.leftOf(other).filter((place) => !has(group.squares, place));
      return { technique: "confinement", groups: [group], within: [other], exclude };
    }
  }
  return undefined;
}

export function commonAttack(
  candidates: Candidates,
  remnants: readonly Remnant[],
): Step | undefined {
  const { open, layout } = candidates;
  for (const { group, left } of remnants) {
    const exclude: number[] = [];
    for (let word = 0; word < open.length; word++) {
      let common = open[word];
      for (let at = 0; at < left.length && common !== 0; at++) {
        common &= layout.attacks[left[at]][word];
      }
      for (; common !== 0; common &= common - 1) exclude.push(32 * word + lowestBitIndex(common));
    }
    if (exclude.length > 0) {
      return { technique: "common-attack", groups: [group], within: [], exclude };
    }
  }
  return undefined;
}
