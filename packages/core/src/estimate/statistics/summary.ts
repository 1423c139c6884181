import type { EstimateWarning, Estimated } from "../types.js";
import { relativeInterval } from "./interval.js";
import { type Moments, effectiveTrials, lnMean } from "./moments.js";

/** The fewest trials whose spread is taken at face value. */
export const LEAST_TRIALS = 30;
const USUAL_DIGITS = 5;
const MOST_DIGITS = 10;

/** Turns moments into what callers see. It is reliable from `leastEffective` effective trials. */
export function summarise(moments: Moments, leastEffective: number): Estimated {
  const ln = lnMean(moments);
  const interval = relativeInterval(moments);
  const warning = warningFor(moments, leastEffective);
  const digits = digitsFor(interval?.error ?? 0);
  return {
    estimate: scientificFromLn(ln, digits),
    low: interval ? scientificFromLn(ln + Math.log(interval.low), digits) : "0",
    high: interval ? scientificFromLn(ln + Math.log(interval.high), digits) : "Infinity",
    ln: moments.hits > 0 ? ln : null,
    relativeError: interval?.error ?? null,
    reliable: warning === undefined,
    ...(warning && { warning }),
  };
}

/** How far the interval reaches from the estimate, as a share of it. Infinity if not reliable. */
export function precisionOf(moments: Moments, leastEffective: number): number {
  const interval = relativeInterval(moments);
  if (!interval || warningFor(moments, leastEffective)) return Infinity;
  return Math.max(1 - interval.low, interval.high - 1);
}

/** Whether the trials all came to one value above 0, which leaves the interval with no width. */
export function trialsAgree(moments: Moments): boolean {
  return relativeInterval(moments)?.error === 0;
}

function warningFor(moments: Moments, leastEffective: number): EstimateWarning | undefined {
  if (moments.hits === 0) return "nothing-found";
  if (moments.trials < Math.max(LEAST_TRIALS, leastEffective)) return "few-trials";
  return effectiveTrials(moments) < leastEffective ? "uneven-trials" : undefined;
}

/** Enough that rounding does not move the interval's ends by much of its width. */
function digitsFor(error: number): number {
  if (error === 0) return USUAL_DIGITS;
  return Math.max(USUAL_DIGITS, Math.min(MOST_DIGITS, 2 - Math.floor(Math.log10(error))));
}

/** e^ln as `toExponential` would write it, but at any size. Zero is `0`. */
export function scientificFromLn(ln: number, digits: number = USUAL_DIGITS): string {
  if (ln === -Infinity) return "0";
  if (ln === Infinity) return "Infinity";
  const decades = Math.floor(ln / Math.LN10);
  const [mantissa, carry] = Math.exp(ln - decades * Math.LN10)
    .toExponential(digits - 1)
    .split("e");
  const exponent = decades + Number(carry);
  return `${mantissa}e${exponent < 0 ? "" : "+"}${exponent}`;
}

/** The logarithm of a value that {@link scientificFromLn} wrote, for charts and ratios. */
export function lnFromScientific(text: string): number {
  const [mantissa, exponent = "0"] = text.split("e");
  return Math.log(Number(mantissa)) + Number(exponent) * Math.LN10;
}
