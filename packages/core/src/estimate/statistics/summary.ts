import type { Estimated, EstimateWarning } from "../types.js";
import { relativeInterval } from "./interval.js";
import { USUAL_DIGITS, scientificFromLn } from "./scientific.js";
import { type Tally, effectiveTrials, lnMean } from "./tally.js";

/** The fewest trials whose spread is taken at face value. */
export const LEAST_TRIALS = 30;
const MOST_DIGITS = 10;

/** Turns a tally into what callers see. It is reliable from `leastEffective` effective trials. */
export function summarise(tally: Tally, leastEffective: number): Estimated {
  const ln = lnMean(tally);
  const interval = relativeInterval(tally);
  const warning = warningFor(tally, leastEffective);
  const digits = digitsFor(interval?.error ?? 0);
  return {
    estimate: scientificFromLn(ln, digits),
    low: interval ? scientificFromLn(ln + Math.log(interval.low), digits) : "0",
    high: interval ? scientificFromLn(ln + Math.log(interval.high), digits) : "Infinity",
    ln: tally.hits > 0 ? ln : null,
    relativeError: interval?.error ?? null,
    reliable: warning === undefined,
    ...(warning && { warning }),
  };
}

/** How far the interval reaches from the estimate, as a share of it. Infinity if not reliable. */
export function precisionOf(tally: Tally, leastEffective: number): number {
  const interval = relativeInterval(tally);
  if (!interval || warningFor(tally, leastEffective)) return Infinity;
  return Math.max(1 - interval.low, interval.high - 1);
}

function warningFor(tally: Tally, leastEffective: number): EstimateWarning | undefined {
  if (tally.hits === 0) return "nothing-found";
  if (tally.trials < Math.max(LEAST_TRIALS, leastEffective)) return "few-trials";
  return effectiveTrials(tally) < leastEffective ? "uneven-trials" : undefined;
}

/** Enough that rounding does not move the interval's ends by much of its width. */
function digitsFor(error: number): number {
  if (error === 0) return USUAL_DIGITS;
  return Math.max(USUAL_DIGITS, Math.min(MOST_DIGITS, 2 - Math.floor(Math.log10(error))));
}
