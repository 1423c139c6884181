import type { Random } from "../../base/random.js";
import { lnAdd } from "../statistics/moments.js";
import type { Engine } from "./engine.js";
import type { Schedule, Stage } from "./schedule.js";
import { Thinning } from "./thinning.js";

/** A product of weights is moved into its logarithm before it can overflow. */
const LARGE = 1e200;
/** More made no difference that could be measured. */
const SWEEPS = 20;

/**
 * Runs a replicate, and returns the logarithm of its estimate. It tells of each share done, and of
 * having searched the whole tree.
 */
export type Replicate = (
  random: Random,
  onShare: (share: number) => void,
  onWhole?: () => void,
) => number;

/**
 * The guided sampler. A path draws each queen about as often as solutions have her, and its weight
 * is 1 over its probability. Late queens are cheaper and less certain than early ones, so the path
 * splits into copies as it goes, which share its weight. The endgame finishes each copy.
 */
export function prepareReplicates(engine: Engine, schedule: Schedule): Replicate {
  const { stages } = schedule;
  if (stages.length > 0) {
    if (!settle(engine) || !engine.planBlock(stages[0].size, stages[0].step))
      return () => -Infinity;
    engine.save(0);
  }
  const thinning = new Thinning(engine, schedule);

  return (random, onShare, onWhole) => {
    const follow = (index: number, lnWeight: number): number => {
      if (index === stages.length) return lnWeight + Math.log(thinning.completions(lnWeight));
      const stage = stages[index];
      if (index === 0) engine.restore(0);
      else if (!(engine.turn() && engine.planBlock(stage.size, stage.step))) return -Infinity;
      else if (stage.copies > 1) engine.save(index);

      let lnSum = -Infinity;
      for (let copy = 0; copy < stage.copies; copy++) {
        if (copy > 0) engine.restore(index);
        const lnCopy = lnWeight + fillBlock(engine, stage, random);
        onShare(stage.share);
        if (lnCopy > -Infinity) lnSum = lnAdd(lnSum, follow(index + 1, lnCopy));
      }
      return lnSum;
    };
    thinning.beginReplicate(random);
    const ln = follow(0, 0);
    if (stages.length === 0 && thinning.keptAll) onWhole?.();
    return ln;
  };
}

/** Finds the start board's factors. */
function settle(engine: Engine): boolean {
  for (let sweep = 1; sweep <= SWEEPS; sweep++) if (!engine.sweep(sweep % 2 === 1)) return false;
  return true;
}

/** Returns the logarithm of what a copy's weight is multiplied by. */
function fillBlock(engine: Engine, { size, copies }: Stage, random: Random): number {
  let ln = 0;
  let product = 1 / copies;
  for (let turn = 0; turn < size && product > 0; turn++) {
    product *= engine.placeQueen(turn, size, random.fraction());
    if (product > LARGE) {
      ln += Math.log(product);
      product = 1;
    }
  }
  return ln + Math.log(product);
}
