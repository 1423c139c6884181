import { attackBetween } from "../../rules/attacks.js";
import { queensAttack } from "../../solve/reasons.js";
import type { Candidates } from "./candidates.js";
import type { Layout } from "./layout.js";
import { capitalised, nameGroups, nameSquares } from "./names.js";
import { type Budget, findSolutions } from "./search.js";
import { has, placesInBoth } from "./square-set.js";
import type { Mistake } from "./types.js";

/** A queen or a cross of the player's. */
export interface Mark {
  readonly place: number;
  readonly isQueen: boolean;
}

/** The puzzle with the marks on it, unless a queen stands on a square that is not open. */
export function withMarks(puzzle: Candidates, marks: readonly Mark[]): Candidates | undefined {
  const marked = puzzle.copy();
  for (const { place, isQueen } of marks) {
    if (!isQueen) marked.exclude([place]);
    else if (has(marked.open, place)) marked.placeQueen(place);
    else return undefined;
  }
  return marked;
}

/** Says which marks to take back, given one or two of the puzzle's solutions. None keeps them all. */
export function explainMistake(
  puzzle: Candidates,
  marks: readonly Mark[],
  solutions: readonly number[][],
  budget: Budget,
): Mistake {
  const { layout } = puzzle;
  const isUnique = solutions.length === 1;
  const solution = isUnique ? solutions[0] : closestSolution(puzzle, marks, solutions[0], budget);
  const wrong = marks.filter(({ place, isQueen }) => solution.includes(place) !== isQueen);
  const names = nameMarks(layout, wrong);
  const clash = findClash(layout, [...puzzle.queens, ...placesOf(marks, true)]);
  const row = layout.groupsOf[wrong[0].place][0];
  const verdict = isUnique
    ? `${capitalised(names)} ${wrong.length === 1 ? "is" : "are"} wrong.`
    : `No solution fits the board as it is. There is one without ${names}.`;
  return {
    status: "mistake",
    message: clash ? `${clash.message} ${verdict}` : verdict,
    takeBack: wrong.map(({ place }) => layout.square(place)),
    area: (clash?.places ?? placesInBoth(row.squares, row.squares)).map((at) => layout.square(at)),
    stages: {
      where: clash?.message ?? `Something has gone wrong. Look at ${nameGroups(layout, [row])}.`,
      why: verdict,
      move: `Take back ${names}.`,
    },
  };
}

/** Two queens that attack each other, and a sentence that says so. */
export function findClash(
  layout: Layout,
  queens: readonly number[],
): { places: number[]; message: string } | undefined {
  for (const [index, second] of queens.entries()) {
    for (const first of queens.slice(0, index)) {
      const squares = [layout.square(first), layout.square(second)] as const;
      const kind = attackBetween(layout.rules, ...squares);
      if (!kind) continue;
      return { places: [first, second], message: queensAttack(layout.n, ...squares, kind).message };
    }
  }
  return undefined;
}

/** A solution that keeps each mark if it can, the earlier ones first. */
function closestSolution(
  puzzle: Candidates,
  marks: readonly Mark[],
  start: number[],
  budget: Budget,
): number[] {
  let solution = start;
  const kept: Mark[] = [];
  for (const mark of marks) {
    if (solution.includes(mark.place) !== mark.isQueen) {
      const marked = withMarks(puzzle, [...kept, mark]);
      const better = marked && findSolutions(marked, 1, budget)?.[0];
      if (!better) continue;
      solution = better;
    }
    kept.push(mark);
  }
  return solution;
}

function placesOf(marks: readonly Mark[], isQueen: boolean): number[] {
  return marks.filter((mark) => mark.isQueen === isQueen).map(({ place }) => place);
}

/** "the queen on a1 and the crosses on b2 and c3". */
function nameMarks(layout: Layout, marks: readonly Mark[]): string {
  const name = (places: number[], one: string, many: string): string[] =>
    places.length === 0
      ? []
      : [`the ${places.length === 1 ? one : many} on ${nameSquares(layout, places)}`];
  return [
    ...name(placesOf(marks, true), "queen", "queens"),
    ...name(placesOf(marks, false), "cross", "crosses"),
  ].join(" and ");
}
