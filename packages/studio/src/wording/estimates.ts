import type { EstimateResult, EstimateWarning, Estimated } from "@queenside/core";
import { lnFromScientific, scientificFromLn, type TableCell } from "@queenside/core/estimating";
import { formatPercent, plural, withCommas } from "./quantities.js";

export const METHOD_NAMES = { knuth: "Knuth's method", guided: "Guided sampler" } as const;

const USUAL_FIGURES = 4;
/** From here up, a value is written with a power of ten. */
const LN_LARGE = Math.log(1e10);
/** An interval's ends are written to five figures. */
const LN_ROUNDING = 5e-5;

/** An estimate in words, a line at a time. */
export interface EstimateWording {
  /** `About 2.349 × 10^17 solutions`, or `No solution found`. */
  headline: string;
  /** `95% interval: 2.328 × 10^17 to 2.371 × 10^17 (±0.92%)`, where there is one. */
  interval: string | undefined;
  /** `Guided sampler, 2,000 replicates, seed 1`. */
  basis: string;
  /** Why it is not reliable, and what to do; or why it may be less sure than it looks. */
  warning: string | undefined;
}

export function describeEstimate(result: EstimateResult): EstimateWording {
  const { method, trials, seed, deadShare, ln, warning } = result;
  const value = formatEstimate(result.estimate, figuresFor(result));
  const died = method === "knuth" ? ` (${formatDeadShare(deadShare)} died)` : "";
  const name = METHOD_NAMES[method];
  return {
    headline:
      ln === null ? "No solution found" : `About ${value} solution${value === "1" ? "" : "s"}`,
    interval: describeInterval(result),
    basis: `${name}, ${plural(trials, trialName(result))}${died}, seed ${seed}`,
    warning: warning
      ? describeWarning(warning, result)
      : result.caveat && describeAgreement(trials, trialName(result)),
  };
}

/** What to say of a sound interval that leaves out the true count, as some must. */
export function describeMissedCount(
  { low, high, reliable }: EstimateResult,
  count: bigint,
): string | undefined {
  const ln = Math.log(Number(count));
  const isMissed =
    ln < lnFromScientific(low) - LN_ROUNDING || ln > lnFromScientific(high) + LN_ROUNDING;
  return reliable && isMissed
    ? `The true count, ${withCommas(count)}, is outside this interval. One 95% interval in twenty misses, by chance alone.`
    : undefined;
}

/** One of an estimate's values, such as `"1.4213e+4"`, for people: `14,210` or `2.349 × 10^17`. */
export function formatEstimate(value: string, figures: number = USUAL_FIGURES): string {
  const ln = lnFromScientific(value);
  if (ln === Infinity) return "∞";
  if (ln >= LN_LARGE) return scientificFromLn(ln, figures).replace("e+", " × 10^");
  const [whole, fraction] = String(Number(Number(value).toPrecision(figures))).split(".");
  return fraction ? `${withCommas(Number(whole))}.${fraction}` : withCommas(Number(whole));
}

/** How far the interval reaches on each side: `±0.92%`, or `-31%, +74%` where they differ. */
export function formatMargin({ low, high, ln }: Estimated): string | undefined {
  if (ln === null || high === "Infinity") return undefined;
  const below = 1 - Math.exp(lnFromScientific(low) - ln);
  const above = Math.exp(lnFromScientific(high) - ln) - 1;
  if (low === high) return "every trial agreed";
  return Math.abs(above - below) < 0.15 * (above + below)
    ? `±${formatPercent(Math.max(above, below))}`
    : `-${formatPercent(below)}, +${formatPercent(above)}`;
}

/** A table cell's error with its sign: `+2.4%`. It is empty where there is nothing to compare. */
export function formatTableError({ error }: TableCell): string {
  if (error === null) return "";
  const percent = (100 * Math.abs(error)).toFixed(1);
  return `${percent === "0.0" ? "" : error < 0 ? "-" : "+"}${percent}%`;
}

/** The figures that mean something: down to the second of the standard error's. */
function figuresFor({ relativeError }: Estimated): number {
  return relativeError ? Math.max(2, 1 - Math.floor(Math.log10(relativeError))) : USUAL_FIGURES + 1;
}

function describeInterval(result: EstimateResult): string | undefined {
  const margin = formatMargin(result);
  const [low, high] = [result.low, result.high].map((end) =>
    formatEstimate(end, figuresFor(result)),
  );
  return margin && `95% interval: ${low} to ${high} (${margin})`;
}

/** 99.98% must not be rounded to 100%, which would say that no path got through. */
function formatDeadShare(share: number): string {
  const decimals = share < 1 ? Math.max(1, -Math.floor(Math.log10(100 * (1 - share)))) : 0;
  return `${Number((100 * share).toFixed(decimals))}%`;
}

/** The caveat on an interval that has no width. */
export function describeAgreement(trials: number, trial: string): string {
  const odds = withCommas(Math.max(1, Math.round(trials / 3)));
  return `Every ${trial} agreed, which is no proof: a branch taken less than one time in ${odds} could have been missed.`;
}

function trialName({ method }: EstimateResult): string {
  return method === "knuth" ? "path" : "replicate";
}

function describeWarning(warning: EstimateWarning, result: EstimateResult): string {
  const trial = trialName(result);
  const advice = result.method === "knuth" ? "Run more, or use the guided sampler." : "Run more.";
  switch (warning) {
    case "nothing-found":
      return `Every ${trial} hit a dead end. That does not show that there is no solution: solving the board settles it.`;
    case "few-trials":
      return `Not reliable: too few ${trial}s to judge their spread. ${advice}`;
    case "uneven-trials":
      return `Not reliable: a few ${trial}s carry most of the sum, so the truth may be well outside the interval. ${advice}`;
  }
}
