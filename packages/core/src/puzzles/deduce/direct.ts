import type { Candidates } from "./candidates.js";
import { commonAttack, confinement, lastSquare, remnantsOf } from "./one-group.js";
import { pigeonhole } from "./pigeonhole.js";
import { type DeadEnd, type Step, type Technique, apply } from "./step.js";

/** The easiest deduction that supposes nothing, and is no harder than `hardest`. */
export function directStep(
  candidates: Candidates,
  hardest: Technique = "pigeonhole",
): Step | DeadEnd | undefined {
  if (candidates.isSolved) return undefined;
  const last = lastSquare(candidates);
  if (last || hardest === "last-square") return last;
  const remnants = remnantsOf(candidates);
  const confined = confinement(candidates, remnants);
  if (confined || hardest === "confinement") return confined;
  const attacked = commonAttack(candidates, remnants);
  if (attacked || hardest === "common-attack") return attacked;
  return pigeonhole(candidates, remnants);
}

/** Makes every direct deduction. Returns the dead end, if they lead to one. */
export function propagate(
  candidates: Candidates,
  hardest?: Technique,
  onStep?: (step: Step) => void,
): DeadEnd | undefined {
  for (let step; (step = directStep(candidates, hardest));) {
    if (step.technique === "dead-end") return step;
    apply(candidates, step);
    onStep?.(step);
  }
  return undefined;
}
