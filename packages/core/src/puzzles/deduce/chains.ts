import type { Candidates } from "./candidates.js";
import { directStep, propagate } from "./direct.js";
import { DEAD_END, settle } from "./settle.js";
import { has, placesInBoth } from "./square-set.js";
import type { DeadEnd, Premise, Step } from "./step.js";

/** A chain never branches. One with more links than this is too long to follow in one's head. */
const MOST_LINKS = 7;

export interface Chain extends Step {
  readonly links: readonly Step[];
  /** How many groups it speaks of. */
  readonly effort: number;
}

/** The easiest deduction of all. */
export function easiestStep(candidates: Candidates): Step | DeadEnd | undefined {
  return directStep(candidates) ?? shortestChain(candidates);
}

function shortestChain(candidates: Candidates): Chain | undefined {
  let best: Chain | undefined;
  for (const place of placesInBoth(candidates.open, candidates.open)) {
    const chain = chainFrom(candidates, place);
    if (!chain || chain.links.length > MOST_LINKS) continue;
    if (chain.effort < (best?.effort ?? Infinity)) best = chain;
    if (chain.effort <= 2) break;
  }
  return best;
}

/** How a queen on an open square leads to a dead end, if she does. */
export function chainFrom(candidates: Candidates, place: number): Chain | undefined {
  const supposed = candidates.withQueen(place);
  if (settle(supposed.copy()) !== DEAD_END) return undefined;
  const steps: Step[] = [];
  const end = propagate(supposed.copy(), undefined, (step) => steps.push(step));
  if (!end) return undefined;
  const links = neededLinks(supposed, steps, end);
  const effort = [...links, end].reduce((sum, { groups }) => sum + groups.length, 0);
  return { ...end, technique: "chain", exclude: [place], links, effort };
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
