// Estimates a tree from runs that keep only some calls at each depth, and let each stand for those
// skipped. It is Knuth's method with many paths at once, as in Purdom's partial backtracking.
import { studentQuantile } from "@queenside/core/estimating";
import { Random } from "@queenside/core/search";
import type { Program, RunOptions } from "../program.js";
import { type Outcome, RUN_START_MS } from "../run/session.js";
import { type Figure, around, sum } from "./figures.js";

export interface Sample {
  nodes: Figure;
  solutions: Figure;
  levels: Figure[];
  /** The calls kept at a depth, over all runs. */
  trials: number;
  isTooDeep: boolean;
}

export const MAX_DEPTH = 1000;
const RUNS = 12;
const PILOT_WIDTH = 12;
/** Sampling goes on for up to this many budgets, until the interval is within `GOOD_SPREAD`. */
const OVERTIME = 2.5;
const GOOD_SPREAD = 0.05;
/** Near the limit of what is reliable it goes on longer, so that luck does not decide that. */
const BORDERLINE = { above: 0.1, below: 0.3, overtime: 6 };
/** Runs that differ more than this are of a lopsided tree, whose rare large parts they may all have missed. */
const RELIABLE_SPREAD = 0.15;
const USUAL_PATH_ERROR = 1.5;
const WARMING_SHARE = 0.3;
const BURST_MS = { least: 3, most: 15 };

export class Thinning {
  /** The best guess so far at the calls at each depth. */
  private levels: number[] = [];
  private pooledWidth = 0;
  private cutDepth = MAX_DEPTH;
  private readonly random: Random;

  constructor(
    private readonly program: Program,
    private readonly size: number | undefined,
    private readonly budgetMs: number,
  ) {
    this.random = new Random(program.seed, size);
  }

  /** There is no sample if the program does not survive thinning, or takes too long over it. */
  async sample(stopsByState: boolean, trials: number | undefined): Promise<Sample | undefined> {
    const scout = (): Promise<Outcome> => this.run({ weights: [1], crowd: 4 });
    let first = await scout();
    if (stopsByState && isWhole(first)) {
      // A call at the deepest level could be a solution, which would end the run. It is only counted.
      this.cutDepth = Math.max(1, first.levels.length - 1);
      first = await scout();
    }
    const isTooDeep = first.failure?.kind === "overflow" || first.levels.length > MAX_DEPTH;
    if (!isWhole(first) && !isTooDeep) return undefined;
    // The scout's weights are too wild to use, but not the branching that it saw.
    first.seen.forEach(
      (seen, depth) =>
        (this.levels[depth] = depth
          ? (this.levels[depth - 1] * seen) / first.kept[depth - 1]
          : seen),
    );
    if (isTooDeep) return summarise([first], 0, true);

    let width = PILOT_WIDTH;
    for (let pilot = 0; ; pilot++) {
      const run = await this.thinned(width);
      if (!isWhole(run)) return undefined;
      const room = this.budgetMs / RUNS / Math.max(run.ms, 0.1);
      if (pilot > 0 && (trials !== undefined || room < 4 || width > Math.max(...this.levels))) {
        width = trials === undefined ? Math.max(PILOT_WIDTH, width * room) : trials / RUNS;
        break;
      }
      if (trials === undefined) width *= Math.min(4, Math.max(1, room / 2));
    }
    const runs: Outcome[] = [];
    for (let spent = 0; ;) {
      const run = await this.thinned(width);
      if (!isWhole(run)) return undefined;
      runs.push(run);
      spent += run.ms + RUN_START_MS;
      const sample = summarise(runs, trials ?? Math.round(width * runs.length), false);
      const spread = Math.log(sample.nodes.high / sample.nodes.value);
      const isBorderline = spread > BORDERLINE.above && spread < BORDERLINE.below;
      const mostMs = (isBorderline ? BORDERLINE.overtime : OVERTIME) * this.budgetMs;
      const isLate = trials === undefined && spent > mostMs && runs.length >= RUNS / 2;
      const isGood = trials !== undefined || spread < GOOD_SPREAD;
      if (isLate || (runs.length >= RUNS && isGood) || runs.length >= 8 * RUNS) return sample;
    }
  }

  /**
   * The CPU time of a call, from subtrees all over the tree that run at full speed, and from the
   * calls above them. `roughMs` says how deep such a subtree should start.
   */
  async msPerCall(
    roughMs: number,
    budgetMs: number,
    tries: number = 3,
  ): Promise<number | undefined> {
    const below = this.levels.map((_, depth) => sum(this.levels.slice(depth)));
    const burstDepth = below.findLastIndex(
      (calls, depth) => (calls / this.levels[depth]) * roughMs >= BURST_MS.least,
    );
    if (burstDepth < 1) return undefined;
    const burstCalls = Math.ceil(BURST_MS.most / roughMs);
    const burstMs = Math.min(
      BURST_MS.most,
      (below[burstDepth] / this.levels[burstDepth]) * roughMs,
    );
    const limitMs = 2 * budgetMs;
    const run = await this.run({
      ...this.keeping((0.7 * budgetMs) / burstMs),
      burstDepth,
      burstCalls,
      limitMs,
    });
    const msOf = (bursts: Outcome["bursts"]): number => sum(bursts.map(([, ms]) => ms));
    const rateAfter = (share: number): number => {
      const later = run.bursts.slice(run.bursts.length * share);
      return msOf(later) / sum(later.map(([calls]) => calls));
    };
    // The first ones ran while the code was still being compiled.
    const [msBelow, msAtEnd] = [rateAfter(WARMING_SHARE), rateAfter(0.75)];
    if (!(msBelow > 0) || run.failure?.isInside) return undefined;
    // A run that was cut short saw only the start of the tree. A brief one may have got warm late, or never.
    const isCut = run.ending === "limit";
    const isCold = run.ms < budgetMs / 2 || (run.ms < budgetMs && msBelow > 1.5 * msAtEnd);
    if (tries > 1 && (isCut || isCold)) {
      const better = isCut ? Math.max(msBelow, 2 * roughMs) : Math.min(msBelow, roughMs / 2);
      return this.msPerCall(better, budgetMs, tries - 1);
    }
    const msAbove = (run.ms - msOf(run.bursts)) / sum(run.kept.slice(0, burstDepth));
    const share = below[burstDepth] / below[0];
    return share * msBelow + (1 - share) * Math.min(msAbove, 100 * msBelow);
  }

  private async thinned(width: number): Promise<Outcome> {
    const run = await this.run(this.keeping(width));
    const share = width / (this.pooledWidth += width);
    const length = Math.max(this.levels.length, run.levels.length);
    // The scout's guess counts for something, or a depth that one run missed would be kept whole.
    const weight = Math.min(share, 0.8);
    this.levels = Array.from(
      { length },
      (_, depth) => (1 - weight) * (this.levels[depth] ?? 0) + weight * (run.levels[depth] ?? 0),
    );
    return run;
  }

  /** Keeps between `width` and twice as many at each depth. To thin by less than half only adds noise. */
  private keeping(width: number): RunOptions {
    let weight = 1;
    const weights = this.levels.map(
      (calls) => (weight = calls / width >= 2 * weight ? Math.min(1e300, calls / width) : weight),
    );
    return { weights, crowd: Math.ceil(8 * width) + 50 };
  }

  private run(options: RunOptions): Promise<Outcome> {
    const { size, cutDepth } = this;
    const draw = this.random.below(2 ** 31);
    const limitMs = Math.max(1000, this.budgetMs);
    return this.program.run({
      mode: "watch",
      hidesResults: true,
      size,
      cutDepth,
      draw,
      limitMs,
      ...options,
    });
  }
}

/** What follows the search may well fail on made-up results. */
function isWhole({ ending, failure, calls }: Outcome): boolean {
  return calls > 0 && (ending === "finished" || (ending === "failed" && !failure!.isInside));
}

function summarise(runs: readonly Outcome[], trials: number, isTooDeep: boolean): Sample {
  const depths = Math.max(...runs.map(({ levels }) => levels.length));
  const figure = (read: (run: Outcome) => number): Figure => meanOf(runs.map(read), trials);
  const nodes = figure(({ levels }) => sum(levels));
  // Nothing is skipped above the roots' children, so runs that differ there were cut short.
  if (runs.some(({ levels }) => levels[0] === 1 && levels[1] !== runs[0].levels[1]))
    nodes.warning = "uneven-trials";
  const levels = Array.from({ length: depths }, (_, depth) =>
    figure((run) => run.levels[depth] ?? 0),
  );
  return { nodes, levels, solutions: figure(({ solutions }) => solutions), trials, isTooDeep };
}

/** Student's interval, on a scale of logarithms and a little wider, since the runs are skewed. */
function meanOf(values: readonly number[], trials: number): Figure {
  const mean = sum(values) / values.length;
  if (mean === 0) return { value: 0, low: 0, high: Infinity, warning: "nothing-found" };
  if (values.length < 2 || !(mean < 1e299))
    return { value: Math.min(mean, 1e300), low: 0, high: Infinity, warning: "few-trials" };
  const variance = sum(values.map((value) => (value / mean - 1) ** 2)) / (values.length - 1);
  const error = Math.sqrt(variance / values.length);
  // The more that single paths differ, the likelier it is that every run missed something large.
  const caution = 1.25 * Math.min(2, Math.max(1, (error * Math.sqrt(trials)) / USUAL_PATH_ERROR));
  const spread = caution * studentQuantile(values.length - 1) * error;
  const warning =
    trials < 6 * RUNS ? "few-trials" : spread > RELIABLE_SPREAD ? "uneven-trials" : undefined;
  return { ...around(mean, spread < 1e-9 ? 0 : spread), warning };
}
