import type { Random } from "../../base/random.js";
import type { Board } from "../../board/board.js";
import { rulesOf } from "../../rules/rules-of.js";
import { Candidates } from "../deduce/candidates.js";
import { Layout } from "../deduce/layout.js";
import { findSolutions } from "../deduce/search.js";
import type { Difficulty } from "./difficulty.js";
import { deduceDirectly, grade } from "./grade.js";
import { plantSolution, shuffled } from "./plant.js";

const SEARCH_NODES = 30;

/** One attempt: takes queens from a solution for as long as it can still be worked out. */
export function attemptClassic(
  n: number,
  difficulty: Difficulty,
  random: Random,
): (Required<Pick<Board, "n" | "queens" | "blocked">> & Board) | undefined {
  const layout = new Layout(rulesOf({ n, rules: "classic" }));
  const withQueens = (queens: readonly number[]): Candidates => {
    const candidates = Candidates.of(layout);
    for (const queen of queens) candidates.placeQueen(queen);
    return candidates;
  };
  const canBeWorkedOut = (puzzle: Candidates): boolean => {
    deduceDirectly(puzzle, difficulty);
    if (puzzle.isSolved || difficulty !== "hard") return puzzle.isSolved;
    return findSolutions(puzzle, 2, { nodes: SEARCH_NODES })?.length === 1 && !!grade(puzzle);
  };

  let given = plantSolution(layout, random);
  for (const queen of shuffled(given, random)) {
    const fewer = given.filter((other) => other !== queen);
    if (canBeWorkedOut(withQueens(fewer))) given = fewer;
  }
  if (grade(withQueens(given)) !== difficulty) return undefined;
  return { n, queens: given.map((place) => layout.square(place)), blocked: [] };
}
