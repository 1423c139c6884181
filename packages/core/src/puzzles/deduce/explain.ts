import type { Candidates } from "./candidates.js";
import type { Layout } from "./layout.js";
import { capitalised, nameGroups, nameSquares } from "./names.js";
import { placesInBoth } from "./square-set.js";
import type { Premise, Step } from "./step.js";
import type { Deduction } from "./types.js";

/** Puts a step into words, before it is applied. */
export function explain(candidates: Candidates, step: Step): Deduction {
  const { layout } = candidates;
  const { technique, queen, exclude, links } = step;
  const [groups, excluded] = [nameGroups(layout, step.groups), nameSquares(layout, exclude)];
  const [message, why] = sentencesOf(layout, step);
  const evidence = links
    ? [...exclude, ...links.flatMap((link) => link.queen ?? [])]
    : step.groups.flatMap((group) => candidates.leftOf(group));
  const area = step.groups.flatMap(({ squares }) => placesInBoth(squares, squares));
  const squares = (places: readonly number[]): Deduction["area"] =>
    [...new Set(places)].map((place) => layout.square(place));
  return {
    technique,
    message: capitalised(message),
    place: squares(queen === undefined ? [] : [queen]),
    exclude: squares(exclude),
    evidence: squares(evidence),
    area: squares(links ? [...exclude, ...area] : area),
    stages: {
      where: links ? `Imagine a queen on ${excluded}, and watch ${groups}.` : `Look at ${groups}.`,
      why: capitalised(why),
      move:
        queen === undefined
          ? `Cross out ${excluded}.`
          : `Put a queen on ${nameSquares(layout, [queen])}.`,
    },
  };
}

/** The whole step, and as much of it as shows why. */
function sentencesOf(layout: Layout, step: Step): [message: string, why: string] {
  const { exclude } = step;
  const [groups, excluded] = [nameGroups(layout, step.groups), nameSquares(layout, exclude)];
  const within = step.within.length > 0 ? nameGroups(layout, step.within) : "";
  const areEmpty = `${excluded} ${exclude.length === 1 ? "is" : "are"} empty`;
  switch (step.technique) {
    case "last-square":
      return [
        `${groups} has only one square left, so its queen goes on ${nameSquares(layout, [step.queen!])}.`,
        `${groups} needs a queen, and has only one square left.`,
      ];
    case "confinement":
      return [
        `All that is left of ${groups} lies in ${within}, so ${areEmpty}.`,
        `All that is left of ${groups} lies in ${within}, so no other queen can stand in ${within}.`,
      ];
    case "common-attack":
      return [
        `A queen on ${nameSquares(layout, exclude, "or")} would attack all that is left of ${groups}, so ${exclude.length === 1 ? "that square is" : "those squares are"} empty.`,
        `${groups} needs a queen, so no queen may attack all the squares that it has left.`,
      ];
    case "pigeonhole":
      return [
        `All that is left of ${groups} lies in ${within}, so their ${step.groups.length} queens use up those ${step.within[0].kind}s, and ${areEmpty}.`,
        `${groups} need ${step.groups.length} queens, and have room only in ${within}. No other queen fits there.`,
      ];
    case "chain": {
      const story = `A queen on ${excluded} would ${storyOf(layout, step)}`;
      return [`${story}, so ${areEmpty}.`, `${story}.`];
    }
  }
}

/** What a chain's queen leads to, to follow "would". */
export function storyOf(layout: Layout, chain: Step): string {
  const effects = [...chain.links!.map((link) => effectOf(layout, link)), deadEnd(layout, chain)];
  const withoutRepeat = (effect: string, at: number): string =>
    effects[at - 1]?.startsWith("leave ") ? effect.replace(/^leave /, "") : effect;
  return effects.map(withoutRepeat).join(", then ");
}

function effectOf(layout: Layout, link: Step): string {
  const groups = nameGroups(layout, link.groups);
  if (link.queen !== undefined)
    return `leave only ${nameSquares(layout, [link.queen])} in ${groups}`;
  if (link.within.length > 0) return `confine ${groups} to ${nameGroups(layout, link.within)}`;
  return `rule out ${nameSquares(layout, link.exclude)} for attacking all the rest of ${groups}`;
}

function deadEnd(layout: Layout, { groups, within }: Premise): string {
  const names = nameGroups(layout, groups);
  if (within.length === 0) return `leave no square in ${names}`;
  return `squeeze the ${groups.length} queens of ${names} into ${nameGroups(layout, within)}`;
}
