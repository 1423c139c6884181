/**
 * The power sums of some trials' values. Each value is divided by e^lnUnit, the largest so far, so
 * that the sums fit a double however large the values are. It is plain data, and crosses threads.
 */
export interface Moments {
  trials: number;
  /** How many values were above 0. */
  hits: number;
  lnUnit: number;
  sum: number;
  squares: number;
  cubes: number;
}

export function emptyMoments(): Moments {
  return { trials: 0, hits: 0, lnUnit: -Infinity, sum: 0, squares: 0, cubes: 0 };
}

/** Adds one trial, given as its value's logarithm: -Infinity for 0. */
export function addTrial(moments: Moments, ln: number): void {
  moments.trials++;
  if (ln === -Infinity) return;
  moments.hits++;
  addPowers(moments, ln, 1, 1, 1);
}

export function mergeMoments(into: Moments, from: Moments): void {
  into.trials += from.trials;
  into.hits += from.hits;
  if (from.hits > 0) addPowers(into, from.lnUnit, from.sum, from.squares, from.cubes);
}

export function lnMean({ trials, lnUnit, sum }: Moments): number {
  return lnUnit + Math.log(sum / trials);
}

/** How many equal trials would be as informative as these. */
export function effectiveTrials({ hits, sum, squares }: Moments): number {
  return hits === 0 ? 0 : (sum * sum) / squares;
}

function addPowers(
  moments: Moments,
  ln: number,
  sum: number,
  squares: number,
  cubes: number,
): void {
  if (ln > moments.lnUnit) {
    const shrink = Math.exp(moments.lnUnit - ln);
    moments.sum *= shrink;
    moments.squares *= shrink * shrink;
    moments.cubes *= shrink * shrink * shrink;
    moments.lnUnit = ln;
  }
  const scale = Math.exp(ln - moments.lnUnit);
  moments.sum += sum * scale;
  moments.squares += squares * scale * scale;
  moments.cubes += cubes * scale * scale * scale;
}

/** ln(e^first + e^second). */
export function lnAdd(first: number, second: number): number {
  const larger = Math.max(first, second);
  return larger === -Infinity ? larger : larger + Math.log1p(Math.exp(-Math.abs(first - second)));
}
