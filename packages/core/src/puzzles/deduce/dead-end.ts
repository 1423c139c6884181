import type { BoardInput, Square } from "../../board/board.js";
import type { Candidates } from "./candidates.js";
import { type Chain, chainFrom } from "./chains.js";
import { directStep } from "./direct.js";
import { storyOf } from "./explain.js";
import type { Group } from "./layout.js";
import { capitalised, nameGroups, nameSquares } from "./names.js";
import { startOf } from "./walk.js";

/** Why a board cannot be completed, as a puzzler would put it. */
export interface DeadEndStory {
  /** The argument, in a few sentences. */
  readonly message: string;
  /** The free squares that it starts from, one of which would need a queen. */
  readonly squares: Square[];
}

/** Beyond these, an argument is too long to follow. A case costs one more than its chain's effort. */
const MOST_CASES = 4;
const MOST_EFFORT = 16;

/**
 * Takes the row, column or region with the shortest argument that none of its squares can hold its
 * queen. There is no story for a board that needs a longer one. n may be up to `MOST_DEDUCED`.
 */
export function explainDeadEnd(board: BoardInput): DeadEndStory | undefined {
  const start = startOf(board);
  if (!start || start.isSolved) return undefined;
  const { layout } = start;
  const end = directStep(start);
  if (end?.technique === "dead-end") {
    const [groups, count] = [capitalised(nameGroups(layout, end.groups)), end.groups.length];
    const message =
      end.within.length === 0
        ? `${groups} needs a queen, and has no square left.`
        : `${groups} need ${count} queens, but have room only in ${nameGroups(layout, end.within)}.`;
    const left = end.groups.flatMap((group) => start.leftOf(group));
    return { message, squares: left.map((place) => layout.square(place)) };
  }
  const shortest = shortestCases(start);
  if (!shortest) return undefined;
  const { group, chains } = shortest;
  const places = start.leftOf(group);
  const stories = chains.map((chain, at) => {
    const where = places.length === 1 ? "there" : `on ${nameSquares(layout, [places[at]])}`;
    return `${at === 0 ? "A queen" : "One"} ${where} would ${storyOf(layout, chain)}.`;
  });
  const opening = `${capitalised(nameGroups(layout, [group]))} has only ${nameSquares(layout, places)} left.`;
  return {
    message: [opening, ...stories].join(" "),
    squares: places.map((place) => layout.square(place)),
  };
}

function shortestCases(start: Candidates): { group: Group; chains: Chain[] } | undefined {
  let shortest;
  let least = MOST_EFFORT + 1;
  for (const group of start.waiting.filter((group) => start.countLeft(group) <= MOST_CASES)) {
    const chains: Chain[] = [];
    let effort = 0;
    for (const place of start.leftOf(group)) {
      const chain = effort < least ? chainFrom(start, place) : undefined;
      effort += chain ? chain.effort + 1 : Infinity;
      if (chain) chains.push(chain);
    }
    if (effort < least) [shortest, least] = [{ group, chains }, effort];
  }
  return shortest;
}
