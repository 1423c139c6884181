import { type FreeSquares, linesOfSquares } from "./free-squares.js";
import type { Remainder } from "./open-board.js";
import { LOOKS_PER_SLICE, type Pausable } from "./pausable.js";
import type { LineWeights } from "./reasons.js";

const MOST_SWEEPS = 512;
/** Overshooting each step by this much saves up to half of the sweeps. From 1.6 it costs more. */
const OVER_RELAXATION = 1.3;
/** A sweep reads each square four times. Large boards get fewer sweeps, to stay within this. */
const MOST_SQUARES_SWEPT = 1 << 24;
/**
 * Once a whole sweep changes the factors by less than this, the scaling is taken to settle. On the
 * boards tried that have weights, the change stays above it.
 */
const SETTLED = 0.65;
/** Before this, the factors are still finding their level. */
const FIRST_SWEEP_TRIED = 4;
/** Keeps a line's sum from underflowing to 0. */
const LEAST_SHARE = 1e-200;
/** The largest weight is rounded to each of these in turn, so that people get small numbers. */
const SCALES = [1, 2, 3, 4, 6, 8, 12, 20, 50, 100, 1e3, 1e4, 1e5, 1e6];

/**
 * Looks for weights that show, by Farkas's lemma, that not even fractions of queens can fill the
 * board. Sinkhorn scaling seeks such fractions. Where there are none, the logarithms of its factors
 * drift without end, and the direction of that drift is the weights. For the classic rules.
 */
export function* findLineWeights(
  remainder: Remainder,
  squares: FreeSquares,
): Pausable<LineWeights | undefined> {
  const counted = countDiagonals(squares, remainder.size);
  if (counted) return spreadOverBoard(counted, squares, remainder);
  const scaling = new Scaling(squares, 2 * remainder.size);
  const mostSweeps = Math.min(MOST_SWEEPS, MOST_SQUARES_SWEPT / squares.count);
  let before = scaling.logFactors.slice();
  let looks = 0;
  for (let sweep = 1; sweep <= mostSweeps; sweep++) {
    if (scaling.sweep() < SETTLED) return undefined;
    const isPowerOfTwo = (sweep & (sweep - 1)) === 0;
    if (isPowerOfTwo) {
      const drift = before.map((log, line) => log - scaling.logFactors[line]);
      const weights = sweep >= FIRST_SWEEP_TRIED && roundToProof(drift, squares, remainder.size);
      if (weights) return spreadOverBoard(weights, squares, remainder);
      before = scaling.logFactors.slice();
    }
    looks += squares.count;
    if (looks < LOOKS_PER_SLICE) continue;
    yield (looks = 0);
  }
  return undefined;
}

/** The plainest proof, where it holds: fewer diagonals of one kind are left than queens. */
function countDiagonals(squares: FreeSquares, size: number): Float64Array | undefined {
  for (const lineOf of [squares.falling, squares.rising]) {
    const weights = new Float64Array(squares.onLine.length).fill(-1, 0, size);
    for (const line of lineOf) weights[line] = 1;
    if (weights.reduce((total, weight) => total + weight, 0) < 0) return weights;
  }
  return undefined;
}

/** Shares of a queen on the free squares, each the product of its four lines' factors. */
class Scaling {
  readonly logFactors: Float64Array;
  /** For each kind of line: the line through each square, and each line once. */
  private readonly families: readonly { lineOf: number[]; lines: number[] }[];
  private readonly shares: Float64Array;
  /** Each line's sum of shares, gathered just before its turn. */
  private readonly sums: Float64Array;
  /** What each line's shares were multiplied by in its last turn. */
  private readonly factors: Float64Array;

  constructor(
    squares: FreeSquares,
    private readonly firstDiagonal: number,
  ) {
    this.families = linesOfSquares(squares).map((lineOf) => ({
      lineOf,
      lines: [...new Set(lineOf)],
    }));
    this.logFactors = new Float64Array(squares.onLine.length);
    this.factors = new Float64Array(squares.onLine.length);
    // Every share starts at 1, and the rows have the first turn.
    this.sums = new Float64Array(squares.onLine.length);
    for (const row of this.families[0].lines) this.sums[row] = squares.onLine[row];
    this.shares = new Float64Array(squares.count).fill(1);
  }

  /** Scales rows and columns to 1, and diagonals to at most 1. Returns how much that changed. */
  sweep(): number {
    const { families } = this;
    let change = 0;
    for (let kind = 0; kind < families.length; kind++) {
      change += this.chooseFactors(families[kind].lines);
      this.multiplyAndSum(families[kind].lineOf, families[(kind + 1) % families.length].lineOf);
    }
    return change;
  }

  // On a small board most sweeps run before V8 optimises them, where for…of and calls are dear.
  private chooseFactors(lines: number[]): number {
    const { sums, factors, logFactors, firstDiagonal } = this;
    let change = 0;
    for (let at = 0; at < lines.length; at++) {
      const line = lines[at];
      const sum = sums[line];
      sums[line] = 0;
      const most = line < firstDiagonal ? Infinity : -logFactors[line];
      // Most diagonals are unscaled and not over-full, and need no logarithm.
      if (most === 0 && sum <= 1) {
        factors[line] = 1;
        continue;
      }
      const step = Math.min(most, -OVER_RELAXATION * Math.log(sum));
      logFactors[line] += step;
      change += Math.abs(step);
      factors[line] = Math.exp(step);
    }
    return change;
  }

  /** One pass over the squares scales one kind of line, and adds up the next kind. */
  private multiplyAndSum(scaledLineOf: number[], summedLineOf: number[]): void {
    const { shares, sums, factors } = this;
    for (let square = 0; square < shares.length; square++) {
      const scaled = shares[square] * factors[scaledLineOf[square]];
      const share = scaled < LEAST_SHARE ? LEAST_SHARE : scaled;
      shares[square] = share;
      sums[summedLineOf[square]] += share;
    }
  }
}

/** The smallest whole weights near `drift` that make a proof, if any do. */
function roundToProof(
  drift: Float64Array,
  squares: FreeSquares,
  size: number,
): Float64Array | undefined {
  const weights = drift.map((weight, line) => (line < 2 * size ? weight : Math.max(0, weight)));
  if (tighten(weights, squares, size) >= 0) return undefined;
  // Weight can move freely between all the rows and all the columns, so most columns can have none.
  const usual = weights.slice(size, 2 * size).sort()[size >> 1];
  for (let line = 0; line < 2 * size; line++) weights[line] += line < size ? usual : -usual;
  const largest = weights.reduce((most, weight) => Math.max(most, Math.abs(weight)), 0);
  for (const scale of largest > 0 ? SCALES : []) {
    const whole = weights.map((weight) => Math.round((weight * scale) / largest));
    if (tighten(whole, squares, size) < 0) return whole;
  }
  return undefined;
}

/** Gives each line in turn the least weight that its squares allow, and returns the total. */
function tighten(weights: Float64Array, squares: FreeSquares, size: number): number {
  const spare = new Float64Array(weights.length);
  for (const lineOf of linesOfSquares(squares)) {
    findLeastSums(weights, squares, lineOf, spare.fill(Infinity));
    for (let line = 0; line < weights.length; line++) {
      if (spare[line] === Infinity) continue;
      weights[line] -= line < 2 * size ? spare[line] : Math.min(spare[line], weights[line]);
    }
  }
  return weights.reduce((total, weight) => total + weight, 0);
}

/** Lowers each line's `least` to the smallest sum of four weights among its squares. */
function findLeastSums(
  weights: Float64Array,
  { count, row, column, falling, rising }: FreeSquares,
  lineOf: number[],
  least: Float64Array,
): void {
  for (let at = 0; at < count; at++) {
    const sum = weights[row[at]] + weights[column[at]] + weights[falling[at]] + weights[rising[at]];
    if (sum < least[lineOf[at]]) least[lineOf[at]] = sum;
  }
}

function spreadOverBoard(
  weights: Float64Array,
  squares: FreeSquares,
  { board: { n }, size, rows, columns }: Remainder,
): LineWeights {
  const zeros = (length: number): number[] => new Array<number>(length).fill(0);
  const spread = {
    rows: zeros(n),
    columns: zeros(n),
    rising: zeros(2 * n - 1),
    falling: zeros(2 * n - 1),
  };
  for (let at = 0; at < squares.count; at++) {
    const [row, column] = [rows[squares.row[at]], columns[squares.column[at] - size]];
    // Adding 0 turns −0 into 0.
    spread.rows[row] = weights[squares.row[at]] + 0;
    spread.columns[column] = weights[squares.column[at]] + 0;
    spread.rising[row + column] = weights[squares.rising[at]] + 0;
    spread.falling[row - column + n - 1] = weights[squares.falling[at]] + 0;
  }
  return spread;
}
