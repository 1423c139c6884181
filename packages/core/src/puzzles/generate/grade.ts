import type { Candidates } from "../deduce/candidates.js";
import { easiestStep } from "../deduce/chains.js";
import { propagate } from "../deduce/direct.js";
import { settle } from "../deduce/settle.js";
import { TECHNIQUES, type Technique, apply } from "../deduce/step.js";
import { DIFFICULTIES, type Difficulty } from "./difficulty.js";

/** The hardest technique that each allows. A puzzle needs one beyond the difficulty below. */
const HARDEST: Readonly<Record<Difficulty, Technique>> = {
  easy: "confinement",
  medium: "pigeonhole",
  hard: "chain",
};

/** Fewer than a hint may have, so that a hard puzzle stays fair. */
const MOST_LINKS = 3;

/** Makes all the deductions that a difficulty allows, apart from chains. */
export function deduceDirectly(candidates: Candidates, difficulty: Difficulty): void {
  if (difficulty === "easy") propagate(candidates, HARDEST.easy);
  else settle(candidates);
}

/** Follows the hints. Every deduction is sound, so a puzzle that they finish has one solution. */
export function grade(puzzle: Candidates): Difficulty | undefined {
  const candidates = puzzle.copy();
  let hardest = 0;
  while (!candidates.isSolved) {
    const step = easiestStep(candidates);
    if (!step || step.technique === "dead-end") return undefined;
    if (step.links && step.links.length > MOST_LINKS) return undefined;
    hardest = Math.max(hardest, TECHNIQUES.indexOf(step.technique));
    apply(candidates, step);
  }
  return DIFFICULTIES.find((difficulty) => hardest <= TECHNIQUES.indexOf(HARDEST[difficulty]));
}
