import type { Square } from "@queenside/core";
import { type Deduction, MOST_DEDUCED, deduce } from "@queenside/core/puzzles";
import type { Position } from "./position.js";

/** What one press of Hint shows. */
export interface LessonStep {
  readonly stage: "where" | "why";
  readonly text: string;
  /** The rows, columns or regions to look at. */
  readonly area: readonly Square[];
  /** The squares that show why. */
  readonly evidence: readonly Square[];
  /** The squares that this step and those before it have shown to be empty. */
  readonly ruledOut: readonly Square[];
  /** On the last step: the queen to place. */
  readonly place?: Square | undefined;
}

/** A longer way to one queen would try anyone's patience. */
const MOST_DEDUCTIONS = 20;

/**
 * The deductions that lead to the next queen, each as where to look and then why. It is empty if
 * none do. `ruledOut` is what earlier lessons showed, which is not taught again.
 */
export async function findLesson(
  { n, board }: Position,
  ruledOut: readonly Square[],
  signal: AbortSignal,
): Promise<LessonStep[]> {
  if (n > MOST_DEDUCED) return [];
  const marks = { queens: board.queens, crosses: ruledOut };
  const { deductions } = await deduce(
    { ...board, queens: [] },
    { marks, limit: MOST_DEDUCTIONS, signal },
  );
  signal.throwIfAborted();
  const last = deductions.findIndex(({ place }) => place.length > 0);
  const steps: LessonStep[] = [];
  for (const deduction of deductions.slice(0, last + 1)) {
    steps.push(...stepsOf(deduction, steps.at(-1)?.ruledOut ?? ruledOut));
  }
  return steps;
}

function stepsOf(deduction: Deduction, ruledOut: readonly Square[]): LessonStep[] {
  const { stages, area, evidence, exclude, place } = deduction;
  return [
    { stage: "where", text: stages.where, area, evidence: [], ruledOut },
    {
      stage: "why",
      text: `${stages.why} ${stages.move}`,
      area,
      evidence,
      ruledOut: place.length > 0 ? ruledOut : [...ruledOut, ...exclude],
      place: place[0],
    },
  ];
}
