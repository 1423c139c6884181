import type { Candidates } from "./candidates.js";
import { directStep, propagate } from "./direct.js";
import { DEAD_END, settle } from "./settle.js";
import { has, placesInBoth } from "./square-set.js";
import type { DeadEnd, Premise, Step } from "./step.js";

/** A chain never branches. One with more links than this is too long to follow in one's head. */
const MOST_LINKS = 7;

/** The easiest deduction of all. */
export function easiestStep(
  candidates: Candidates,
  mostLinks: number = MOST_LINKS,
): Step | DeadEnd | undefined {
  return directStep(candidates) ?? shortestChain(candidates, mostLinks);
}

function shortestChain(candidates: Candidates, mostLinks: number): Step | undefined {
  let best: Step | undefined;
  let bestEffort = Infinity;
  for (const place of placesInBoth(candidates.open, candidates.open)) {
    if (settle(candidates.withQueen(place)) !== DEAD_END) continue;
    const steps: Step[] = [];
    const supposed = candidates.withQueen(place);
    const afterQueen = supposed.copy();
    const end = propagate(supposed, undefined, (step) => steps.push(step));
    if (!end) continue;
    const links = neededLinks(afterQueen, steps, end);
    const effort = [...links, end].reduce((sum, { groups }) => sum + groups.length, 0);
    if (links.length > mostLinks || effort >= bestEffort) continue;
    best = { ...end, technique: "chain", exclude: [place], links };
    bestEffort = effort;
    if (effort <= 2) break;
  }
  return best;
}

/** Works back from the dead end, and keeps only the steps and exclusions that it rests on. */
function neededLinks(start: Candidates, steps: readonly Step[], end: DeadEnd): Step[] {
  const outside = ({ groups, within }: Premise): number[] =>
    groups
      .flatMap((group) => start.leftOf(group))
      .filter((place) => !within.some(({ squares }) => has(squares, place)));
  const needed = new Set(outside(end));
  const links: Step[] = [];
  for (const step of steps.toReversed()) {
    const exclude = step.exclude.filter((place) => needed.has(place));
    if (exclude.length === 0) continue;
    links.unshift(step.queen === undefined ? { ...step, exclude } : step);
    for (const place of outside(step)) {
      const attacks = start.layout.attacks[place];
      const harmless =
        step.technique === "common-attack"
          ? exclude.every((excluded) => has(attacks, excluded))
          : place === step.queen;
      if (!harmless) needed.add(place);
    }
  }
  return links;
}
