import type { BoardInput } from "../../board/board.js";
import { type FlatBoard, type Squares, flattenBoard } from "../../board/flat-board.js";
import type { SizeLimit } from "../../board/size.js";
import { rulesOf } from "../../rules/rules-of.js";
import { Candidates } from "./candidates.js";
import { easiestStep } from "./chains.js";
import { explain } from "./explain.js";
import { Layout } from "./layout.js";
import { type Mark, explainMistake, findClash, withMarks } from "./mistakes.js";
import { findSolutions } from "./search.js";
import { apply } from "./step.js";
import type { Deduction, Ending, Walkthrough } from "./types.js";

/** A puzzle, a player's marks as a board of the same size, and how many deductions to make. */
export interface WalkRequest {
  readonly puzzle: FlatBoard;
  readonly marks: Pick<FlatBoard, "queens" | "blocked">;
  readonly limit: number;
}

/** The largest n that deductions take: a set of rows is one 32-bit number. */
export const MOST_DEDUCED = 32;

export const DEDUCE_LIMIT: SizeLimit = {
  most: MOST_DEDUCED,
  operation: "A hint",
  instead: "Use solve for a larger board.",
};

/** Hundreds of times what the puzzles that people publish need. */
const SEARCH_NODES = 20_000;

/** For a search on the caller's thread. */
const QUICK_NODES = 500;

const IMPOSSIBLE: Ending = { status: "impossible", message: "This puzzle has no solution." };
const NO_DEDUCTION = "No deduction applies.";

export function walk({ puzzle, marks: given, limit }: WalkRequest): Walkthrough {
  const layout = new Layout(rulesOf(puzzle));
  const fixed = marksOn(puzzle.n, puzzle);
  const start = withMarks(Candidates.of(layout), fixed);
  if (!start) return { deductions: [], ending: whyImpossible(layout, fixed) };

  const isNew = (mark: Mark): boolean => !(mark.isQueen && start.queens.includes(mark.place));
  const marks = marksOn(puzzle.n, given).filter(isNew);
  const candidates = withMarks(start, marks);
  const solutions = candidates ? findSolutions(candidates, 2, { nodes: SEARCH_NODES }) : [];
  if (!candidates || solutions?.length === 0)
    return { deductions: [], ending: blame(start, marks) };

  const deductions: Deduction[] = [];
  while (!candidates.isSolved && deductions.length < limit) {
    const step = easiestStep(candidates);
    if (!step) return { deductions, ending: stuck(solutions?.length) };
    // Only a search that ran out of budget lets a board with no solution get this far.
    if (step.technique === "dead-end") return { deductions: [], ending: blame(start, marks) };
    deductions.push(explain(candidates, step));
    apply(candidates, step);
  }
  const ending: Ending = candidates.isSolved
    ? { status: "solved", message: "The puzzle is solved." }
    : { status: "limit", message: "There is more to do." };
  return { deductions, ending };
}

/** A board's open squares, unless one of its queens cannot stand. */
export function startOf(board: BoardInput): Candidates | undefined {
  const flat = flattenBoard(board, DEDUCE_LIMIT);
  return withMarks(Candidates.of(new Layout(rulesOf(flat))), marksOn(flat.n, flat));
}

/** A sentence on a puzzle that does not have exactly one solution, by a short search. */
export function flawOf(puzzle: BoardInput): string | undefined {
  const start = startOf(puzzle);
  const solutions = start ? findSolutions(start, 2, { nodes: QUICK_NODES }) : [];
  if (!solutions)
    return "This puzzle may not have exactly one solution: a short search cannot tell.";
  return [IMPOSSIBLE.message, undefined, "This puzzle has more than one solution."][
    solutions.length
  ];
}

/** Crosses first, so that a queen on a crossed square is noticed. */
function marksOn(n: number, { queens, blocked }: WalkRequest["marks"]): Mark[] {
  const list = ({ rows, columns }: Squares, isQueen: boolean): Mark[] =>
    Array.from(rows, (row, index) => ({ place: row * n + columns[index], isQueen }));
  return [...list(blocked, false), ...list(queens, true)];
}

function whyImpossible(layout: Layout, fixed: readonly Mark[]): Ending {
  const queens = fixed.filter(({ isQueen }) => isQueen).map(({ place }) => place);
  const cause = findClash(layout, queens)?.message ?? "A queen stands on a blocked square.";
  return { ...IMPOSSIBLE, message: `${IMPOSSIBLE.message} ${cause}` };
}

/** No solution keeps the marks: either the puzzle is at fault, or the player. */
function blame(start: Candidates, marks: readonly Mark[]): Ending {
  if (marks.length === 0) return IMPOSSIBLE;
  const solutions = findSolutions(start, 2, { nodes: SEARCH_NODES });
  if (!solutions) return { ...IMPOSSIBLE, message: "No solution fits the board as it is." };
  if (solutions.length === 0) return IMPOSSIBLE;
  return explainMistake(start, marks, solutions, { nodes: SEARCH_NODES });
}

function stuck(solutions: number | undefined): Ending {
  const cause =
    solutions === 2
      ? "There is more than one solution from here, so the next queen is a choice."
      : "Going on takes a search, or a longer chain than a hint may be.";
  return { status: "stuck", message: `${NO_DEDUCTION} ${cause}` };
}
