import type { Random } from "../../base/random.js";
import type { Board } from "../../board/board.js";
import { settle } from "../deduce/settle.js";
import type { Difficulty } from "./difficulty.js";
import { Draft, NONE } from "./draft.js";
import { grade } from "./grade.js";
import { grow, shapeAppeal, sizeAppeal } from "./grow.js";
import { shuffled } from "./plant.js";

/** How many rival solutions are spoilt for one hole, before giving up. */
const MOST_RIVALS = 30;
/** For each n: how many moves are tried to make a puzzle harder. */
const MOVES = 40;

/**
 * One attempt. Each queen of a planted solution starts a region, and a square joins a region only
 * if it can be shown to be empty there. So the solution is the only one at every stage.
 */
export function attemptRegions(
  n: number,
  difficulty: Difficulty,
  random: Random,
): (Required<Pick<Board, "n" | "queens" | "blocked">> & Board) | undefined {
  const draft = new Draft(n, difficulty, random);
  grow(draft, random);
  if (draft.sizes.some((size) => size < draft.leastSize)) return undefined;
  for (let hole; (hole = draft.firstHole()) !== undefined;) {
    if (!fillHole(draft, hole, random)) return undefined;
  }
  if (!harden(draft, random)) return undefined;
  smooth(draft);
  return { n, queens: [], blocked: [], rules: "regions", regions: draft.regions() };
}

/**
 * A hole is a square that no region would take, mostly because a rival solution would have a queen
 * there. Moving any other square of the rival to another region spoils it.
 */
function fillHole(draft: Draft, hole: number, random: Random): boolean {
  for (let rivals = 0; rivals < MOST_RIVALS; rivals++) {
    const regions = shuffled(draft.regionsBeside(hole), random);
    if (regions.some((region) => draft.tryAssign(hole, region))) return true;
    const suspects = draft.rivalWith(hole, regions[0]) ?? draft.neighbours[hole];
    const moves = shuffled(suspects, random)
      .filter((place) => draft.regionOf(place) !== NONE)
      .flatMap((place) => draft.regionsBeside(place).map((to) => ({ place, to })))
      .map((move) => ({ ...move, gain: gainOf(draft, move.place, move.to) + random.fraction() }))
      .sort((first, second) => second.gain - first.gain);
    moves.some(({ place, to }) => draft.tryAssign(place, to));
  }
  return false;
}

/** Climbs towards deeper deductions until the puzzle is as hard as was asked. Many start easier. */
function harden(draft: Draft, random: Random): boolean {
  let best = depthOf(draft);
  for (let moves = 0; moves < MOVES * draft.n && Number.isFinite(best); moves++) {
    const [place, to] = randomMove(draft, random);
    const from = draft.regionOf(place);
    if (!draft.tryAssign(place, to)) continue;
    const depth = depthOf(draft);
    if (depth >= best) best = depth;
    else draft.assign(place, from);
  }
  return best === Infinity;
}

/** The rounds of deduction that a draft takes: Infinity if it is just right, -Infinity if too hard. */
function depthOf(draft: Draft): number {
  const settled = draft.candidates();
  const rounds = settle(settled);
  if (draft.difficulty === "hard" && settled.isSolved) return rounds;
  const difficulty = grade(draft.candidates());
  if (difficulty === undefined) return -Infinity;
  return difficulty === draft.difficulty ? Infinity : rounds;
}

function randomMove(draft: Draft, random: Random): [place: number, to: number] {
  for (;;) {
    const place = random.below(draft.n ** 2);
    const regions = draft.regionsBeside(place);
    if (regions.length > 0) return [place, regions[random.below(regions.length)]];
  }
}

/** Shortens ragged borders, wherever the puzzle stays as hard as it is. */
function smooth(draft: Draft): void {
  draft.neighbours.forEach((around, place) => {
    const from = draft.regionOf(place);
    const sidesOn = (region: number): number =>
      around.filter((next) => draft.regionOf(next) === region).length;
    const to = draft.regionsBeside(place).find((region) => sidesOn(region) > sidesOn(from));
    if (to === undefined || !draft.tryAssign(place, to)) return;
    if (depthOf(draft) !== Infinity) draft.assign(place, from);
  });
}

function gainOf(draft: Draft, place: number, to: number): number {
  const appeal = (region: number): number =>
    shapeAppeal(draft, place, region) + sizeAppeal(draft, region);
  return appeal(to) - appeal(draft.regionOf(place));
}
