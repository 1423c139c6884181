import type { Moments } from "./moments.js";

/** A 95% interval and the standard error, each as a multiple of the mean. */
interface RelativeInterval {
  low: number;
  high: number;
  error: number;
}

const NORMAL_QUANTILE = 1.959964;
/** Student's quantile for 1 to 4 degrees of freedom, where the series below is too rough. */
const FIRST_STUDENT_QUANTILES = [12.7062, 4.3027, 3.1824, 2.7764];
/** A variance below this share of the squared mean is rounding error in the power sums. */
const ROUNDING_NOISE = 1e-12;

/**
 * Hall's interval (1992), which corrects Student's for skewness: a mean of mostly small values is
 * more often too low than too high. There is none without two trials and a value above 0.
 */
export function relativeInterval(moments: Moments): RelativeInterval | undefined {
  const { trials, hits, sum, squares, cubes } = moments;
  if (trials < 2 || hits === 0) return undefined;
  const mean = sum / trials;
  const variance = squares / trials / mean ** 2 - 1;
  if (variance < ROUNDING_NOISE) return { low: 1, high: 1, error: 0 };
  const thirdMoment = cubes / trials / mean ** 3 - 3 * variance - 1;
  // No sample's skewness exceeds √trials, but rounding error can.
  const skew = Math.max(-1, Math.min(1, thirdMoment / variance ** 1.5 / Math.sqrt(trials)));
  const error = Math.sqrt(variance / (trials - 1));
  const quantile = studentQuantile(trials - 1);
  return {
    low: Math.max(0, 1 - error * unskew(quantile, skew)),
    high: 1 - error * unskew(-quantile, skew),
    error,
  };
}

/** The 97.5% point of Student's t, by Fisher's expansion about the normal's. */
export function studentQuantile(degrees: number): number {
  if (degrees <= FIRST_STUDENT_QUANTILES.length) return FIRST_STUDENT_QUANTILES[degrees - 1];
  const terms = [NORMAL_QUANTILE, 2.372271, 2.822499, 2.55585, 1.589534];
  return terms.reduce((total, term, power) => total + term / degrees ** power, 0);
}

/** (3/g)(∛(1 + g(z − g/6)) − 1), written so that g = 0 gives z. */
function unskew(quantile: number, skew: number): number {
  const shifted = quantile - skew / 6;
  const root = Math.cbrt(1 + skew * shifted);
  return (3 * shifted) / (root * root + root + 1);
}
