import type { Candidates } from "./candidates.js";
import type { Layout } from "./layout.js";
import { capitalised, nameGroups, nameSquares } from "./names.js";
import { placesInBoth } from "./square-set.js";
import type { Premise, Step, Technique } from "./step.js";
import type { Deduction } from "./types.js";

/** What a step's sentences are made of. */
interface Words {
  readonly step: Step;
  readonly layout: Layout;
  readonly groups: string;
  readonly within: string;
  readonly excluded: string;
  /** "a1 and b1 are empty". */
  readonly areEmpty: string;
}

interface Wording {
  readonly message: string;
  readonly why: string;
}

const WORDINGS: Readonly<Record<Technique, (words: Words) => Wording>> = {
  "last-square": ({ step, layout, groups }) => ({
    message: `${groups} has only one square left, so its queen goes on ${nameSquares(layout, [step.queen!])}.`,
    why: `${groups} needs a queen, and has only one square left.`,
  }),
  confinement: ({ groups, within, areEmpty }) => ({
    message: `All that is left of ${groups} lies in ${within}, so ${areEmpty}.`,
    why: `All that is left of ${groups} lies in ${within}, so no other queen can stand in ${within}.`,
  }),
  "common-attack": ({ step, layout, groups }) => ({
    message: `A queen on ${nameSquares(layout, step.exclude, "or")} would attack all that is left of ${groups}, so ${step.exclude.length === 1 ? "that square is" : "those squares are"} empty.`,
    why: `${groups} needs a queen, so no queen may attack all the squares that it has left.`,
  }),
  pigeonhole: ({ step, groups, within, areEmpty }) => ({
    message: `All that is left of ${groups} lies in ${within}, so their ${step.groups.length} queens use up those ${step.within[0].kind}s, and ${areEmpty}.`,
    why: `${groups} need ${step.groups.length} queens, and have room only in ${within}. No other queen fits there.`,
  }),
  chain: ({ step, layout, excluded, areEmpty }) => {
    const story = `A queen on ${excluded} would ${storyOf(layout, step)}`;
    return { message: `${story}, so ${areEmpty}.`, why: `${story}.` };
  },
};

/** Puts a step into words, before it is applied. */
export function explain(candidates: Candidates, step: Step): Deduction {
  const { layout } = candidates;
  const { technique, queen, exclude, links } = step;
  const groups = nameGroups(layout, step.groups);
  const within = step.within.length > 0 ? nameGroups(layout, step.within) : "";
  const excluded = nameSquares(layout, exclude);
  const areEmpty = `${excluded} ${exclude.length === 1 ? "is" : "are"} empty`;
  const { message, why } = WORDINGS[technique]({
    step,
    layout,
    groups,
    within,
    excluded,
    areEmpty,
  });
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
