import { lowestBitIndex } from "../../base/bits.js";
import type { Candidates, Remnant } from "./candidates.js";
import { pigeonhole } from "./pigeonhole.js";
import { has } from "./square-set.js";
import { type DeadEnd, type Step, type Technique, apply } from "./step.js";

/** The easiest deduction that supposes nothing, and is no harder than `hardest`. */
export function directStep(
  candidates: Candidates,
  hardest: Technique = "pigeonhole",
): Step | DeadEnd | undefined {
  if (candidates.isSolved) return undefined;
  const last = lastSquare(candidates);
  if (last || hardest === "last-square") return last;
  const remnants = candidates.remnants();
  const confined = confinement(candidates, remnants);
  if (confined || hardest === "confinement") return confined;
  const attacked = commonAttack(candidates, remnants);
  if (attacked || hardest === "common-attack") return attacked;
  return pigeonhole(candidates, remnants);
}

/** Makes every direct deduction. Returns the dead end, if they lead to one. */
export function propagate(
  candidates: Candidates,
  hardest?: Technique,
  onStep?: (step: Step) => void,
): DeadEnd | undefined {
  for (let step; (step = directStep(candidates, hardest));) {
    if (step.technique === "dead-end") return step;
    apply(candidates, step);
    onStep?.(step);
  }
  return undefined;
}

function lastSquare(candidates: Candidates): Step | DeadEnd | undefined {
  const group = candidates.tightestGroup();
  const left = candidates.leftOf(group);
  if (left.length > 1) return undefined;
  if (left.length === 0) return { technique: "dead-end", groups: [group], within: [] };
  const [queen] = left;
  const exclude = candidates.attackedFrom(queen);
  return { technique: "last-square", groups: [group], within: [], queen, exclude };
}

function confinement(candidates: Candidates, remnants: readonly Remnant[]): Step | undefined {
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

function commonAttack(candidates: Candidates, remnants: readonly Remnant[]): Step | undefined {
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
