import type { CostsState } from "./costs.js";
import type { FinishLine } from "./finish-line.js";
import type { StrategyName } from "@queenside/core/search";

/** The steps that a slider spans. */
export interface Reach {
  readonly last: number;
  /** `start` is the first part of a run whose end is too far, or not yet measured. */
  readonly to: FinishLine | "start";
}

const LEAST_REACH = 1000;

/** As far as the run's end or a race's finish, if that is known exactly; else to a power of ten. */
export function reachOf(
  step: number,
  strategy: StrategyName,
  costs: CostsState,
  isRace: boolean,
): Reach {
  const whole = costs.whole[strategy];
  if (whole?.exact) return { last: whole.steps, to: "end" };
  const distance = costs.toFinish[strategy];
  if (distance?.exact && (distance.to === "end" || (isRace && step <= distance.steps))) {
    return { last: distance.steps, to: distance.to };
  }
  return { last: Math.max(LEAST_REACH, 10 ** String(step).length), to: "start" };
}
