import { requirePositive, requireWholeNumber } from "@queenside/core/messages";
import { type Program, SMALL_SIZE } from "../program.js";
import type { Outcome } from "../run/session.js";
import type { Doubt, MeasureOptions, ProfileProgress, ProfileResult } from "../types.js";
import { TIMED_MS, extend, extendTime } from "./curve.js";
import { type Findings, TRACED_CALLS, doubtAt, examine } from "./examine.js";
import { type Figure, TIME_NOISE, around, atLeast, exactly, scaled } from "./figures.js";
import { Ladder } from "./ladder.js";
import { type Answer, resultOf } from "./result.js";
import { type Sample, Thinning } from "./thinning.js";

/** The CPU time for a size alone, and for each of many. */
const BUDGET_MS = { one: 2000, many: 700 };
/** Each stage's share of it. A size needs only some of them. */
const SHARES = {
  glance: 0.12,
  merging: 0.1,
  sampling: 0.4,
  timing: 0.15,
  finishing: 0.7,
  waiting: 1.25,
  climbing: 1,
  chain: 4,
};

/** What a compiler that works while the program runs needs, to bring it up to speed. */
const WARM_MS = 100;

/** The calls and the time of the run that a program really makes, at one size or as it stands. */
export async function measure(
  program: Program,
  options: MeasureOptions & { size?: number | undefined } = {},
): Promise<ProfileResult> {
  return new Measurer(program, options, BUDGET_MS.one).measure(options.size);
}

/** The same for each of some sizes, in rising order. Each profits from those before it. */
export async function* measureSizes(
  program: Program,
  sizes: readonly number[],
  options: MeasureOptions = {},
): AsyncGenerator<ProfileResult> {
  const measurer = new Measurer(program, options, BUDGET_MS[sizes.length > 2 ? "many" : "one"]);
  for (const size of sizes.toSorted((one, other) => one - other)) yield measurer.measure(size);
}

class Measurer {
  private readonly budgetMs: number;
  private readonly ladder: Ladder;
  private findings!: Findings;
  private size: number | undefined;
  private canMerge = true;
  private isFixed = false;
  private isExamined = false;
  /** Whether a smaller size has already outlasted a long real run. */
  private isOutgrown = false;

  constructor(
    private readonly program: Program,
    private readonly options: MeasureOptions,
    budgetMs: number,
  ) {
    if (options.trials !== undefined) requireWholeNumber("trials", options.trials, 1);
    this.budgetMs = requirePositive("timeMs", options.timeMs ?? budgetMs);
    this.ladder = new Ladder(program);
  }

  async measure(wanted: number | undefined): Promise<ProfileResult> {
    const { program } = this;
    this.size = wanted === undefined ? wanted : requireWholeNumber("size", wanted, 0);
    this.begin("preparing");
    const size = (this.size = await program.prepare(wanted));
    this.findings ??= await examine(program, size && SMALL_SIZE);
    const answer = await this.answer();
    const own = await this.ladder.ownShare(size, answer.nodes.value, answer.ms.value);
    return resultOf(program, size, answer, own, this.findings.stopsEarly);
  }

  private async answer(): Promise<Answer> {
    const { program, size, findings } = this;
    // A chain of calls can do all its work on the way up, where no limit would stop it. Its calls
    // say nothing of its time, which is hard to foretell, so it is worth a longer wait.
    const foreseen = findings.isChain ? await this.extrapolate(undefined) : undefined;
    const waitMs = this.share("chain");
    if (foreseen && (this.isOutgrown || foreseen.ms.low > waitMs)) return foreseen;
    const patienceMs =
      foreseen && Math.max(program.patienceMs, Math.min(waitMs, 5 * foreseen.ms.high));
    const real = await this.runFor("glance", patienceMs);
    if (real.ending === "stalled" || real.failure?.kind === "memory") {
      const slow = foreseen ?? (await this.extrapolate(undefined));
      this.isOutgrown ||= !!foreseen;
      if (slow && slow.ms.high > this.share("glance")) return slow;
    }
    program.check(real);
    if (real.calls === 0 && size === undefined) throw program.neverRecursed();
    const isQuick = real.ending === "limit" || real.ms < 20;
    if (!findings.doubt && !this.isExamined && size !== undefined && size > SMALL_SIZE && isQuick) {
      this.isExamined = real.calls > TRACED_CALLS;
      const { doubt, stopsEarly, stopsByState } = await examine(program, size);
      Object.assign(findings, { doubt }, stopsEarly && { stopsEarly, stopsByState });
    }
    return findings.stopsEarly ? this.firstSolution(real) : this.wholeSearch(real);
  }

  private async wholeSearch(glance: Outcome): Promise<Answer> {
    const merged = await this.merge();
    const isRepeating = merged && this.findings.isPure && merged.distinct * 2 <= merged.total;
    const found = {
      distinct: isRepeating ? merged.distinct : undefined,
      // Results may steer calls that depend on their arguments alone. Nothing is wrong with such a tree.
      doubt: this.isFixed ? undefined : this.findings.doubt,
    };
    if (this.options.trials !== undefined && !this.findings.doubt && !merged) {
      return (await this.sample(glance, 1)) ?? this.unknown(glance, undefined);
    }
    const answer = glance.ending === "finished" ? undefined : await this.predict(glance, merged);
    const isInReach =
      !answer || answer.ms.low < this.share("finishing") || answer.nodes.high === Infinity;
    const waits = glance.ending !== "finished" && isInReach && !this.isOutgrown;
    const real = waits ? this.program.check(await this.runFor("waiting")) : glance;
    if (real.ending === "finished") return { ...(await this.counted(real)), ...found };
    this.isOutgrown ||= waits;
    const doubt = found.doubt ?? answer?.doubt;
    if (!answer || answer.nodes.high < real.calls) return this.unknown(real, doubt);
    return {
      ...answer,
      ...found,
      doubt,
      real,
      nodes: atLeast(answer.nodes, real.calls),
      ms: atLeast(answer.ms, real.ms),
    };
  }

  /** By the count of distinct calls if the sample bears it out, else by the sample, else by smaller sizes. */
  private async predict(real: Outcome, merged: Outcome | undefined): Promise<Answer | undefined> {
    const sampled = this.findings.doubt ? undefined : await this.sample(real, merged ? 0.3 : 1);
    const trusted = sampled?.nodes.warning ? undefined : sampled;
    if (merged && (!trusted || Math.abs(Math.log(merged.total / trusted.nodes.value)) < 0.3)) {
      // Where results steer, they are as large as the tree, and so is the work of a call.
      const grown = this.findings.doubt && (await this.extrapolate(real));
      const perCall = sampled ? sampled.ms.value / sampled.nodes.value : real.ms / real.calls;
      const [nodes, solutions] = [merged.total, merged.solutions].map(exactly);
      const ms = grown?.ms ?? scaled(nodes, perCall);
      return { basis: "counted", nodes, solutions, ms, real, levels: trusted?.levels };
    }
    if (trusted) return trusted;
    const grown = await this.extrapolate(real);
    const isBetter = grown && (!sampled || sampled.doubt || !grown.nodes.warning);
    return isBetter ? { ...grown, doubt: sampled?.doubt } : sampled;
  }

  /** Nothing foretells where the first solution lies, so the real run gets its chance at every size. */
  private async firstSolution(glance: Outcome): Promise<Answer> {
    const real =
      glance.ending === "finished" ? glance : this.program.check(await this.runFor("waiting"));
    const isOver = real.ending === "finished";
    const whole =
      this.findings.doubt || (isOver && this.budgetMs < BUDGET_MS.one)
        ? undefined
        : await this.sample(real, isOver ? 0.2 : 0.6);
    // A bound need not be a close one.
    const isBound =
      whole && whole.nodes.high < 3 * whole.nodes.value && whole.nodes.high > real.calls;
    const wholeTree = isBound ? whole : undefined;
    if (isOver) return { ...(await this.counted(real)), wholeTree };
    if (!wholeTree) return this.unknown(real, this.findings.doubt ?? whole?.doubt);
    const upTo = (figure: Figure, low: number): Figure => ({
      ...atLeast(figure, low),
      low,
      warning: undefined,
    });
    return {
      ...wholeTree,
      basis: "at-most",
      nodes: upTo(wholeTree.nodes, real.calls),
      ms: upTo(wholeTree.ms, real.ms / Math.exp(TIME_NOISE.below)),
      wholeTree,
    };
  }

  private async counted(real: Outcome): Promise<Answer> {
    const isTested = this.program.options.solution !== undefined;
    const limitMs = isTested ? 30 * real.ms + 1000 : this.share("glance");
    const watched =
      real.ms < limitMs / 2
        ? await this.program.run({ size: this.size, mode: "watch", limitMs })
        : undefined;
    const isKnown = watched && this.program.check(watched).ending === "finished";
    return {
      ...{
        basis: "counted",
        nodes: exactly(real.calls),
        ms: exactly(real.ms),
        real,
        doubt: this.findings.doubt,
      },
      ...(isKnown && {
        levels: watched.levels.map(exactly),
        solutions: exactly(watched.solutions),
      }),
    };
  }

  private unknown(real: Outcome, doubt: Doubt | undefined): Answer {
    const over = (value: number): Figure => ({
      value,
      low: value,
      high: Infinity,
      warning: doubt?.code ?? "few-trials",
    });
    return { basis: "at-most", nodes: over(real.calls), ms: over(real.ms), real, doubt };
  }

  /** Counts each distinct call once, if that gives the truth at a size where the truth is known. */
  private async merge(): Promise<Outcome | undefined> {
    const { program, size } = this;
    const { doubt, isChain } = this.findings;
    if (!this.canMerge || isChain || (doubt && doubt.code !== "results-steer")) return undefined;
    const limitMs = this.share("merging") * (this.findings.isPure ? 2 : 1);
    const merge = (at: number | undefined): Promise<Outcome> =>
      program.run({ size: at, mode: "merge", limitMs, patienceMs: 1000 });
    const [known, truth] = this.ladder.latest ?? [
      size && SMALL_SIZE,
      size && (await program.run({ size: SMALL_SIZE, limitMs })),
    ];
    const tried = await merge(known);
    const isTrue =
      tried.ending === "finished" &&
      (!truth || truth.ending !== "finished" || tried.total === truth.calls);
    const merged = isTrue && known !== size ? await merge(size) : tried;
    this.isFixed = isTrue;
    this.canMerge = isTrue && merged.ending === "finished" && merged.total < 1e299;
    return this.canMerge ? merged : undefined;
  }

  private async sample(real: Outcome, effort: number): Promise<Answer | undefined> {
    const { stopsEarly, stopsByState } = this.findings;
    this.begin("sampling");
    const thinning = new Thinning(this.program, this.size, effort * this.share("sampling"));
    const sample = await thinning.sample(stopsByState, this.options.trials);
    if (!sample) return undefined;
    const doubt = this.doubtOf(sample, real);
    if (doubt) return this.unknown(real, doubt);
    this.begin("timing");
    const roughMs = Math.max(real.ms, 0.01) / real.calls;
    // A burst that met a solution would not undo what it had done.
    const timed =
      stopsEarly || real.ending === "finished"
        ? undefined
        : await thinning.msPerCall(roughMs, Math.max(WARM_MS, this.share("timing")));
    const perCall = timed ?? (stopsEarly ? await this.warmRate(real) : roughMs);
    return { ...sample, basis: "sampled", ms: scaled(sample.nodes, perCall), real };
  }

  /** A run that found its solution at once is too short to time. With results hidden, it goes on. */
  private async warmRate(real: Outcome): Promise<number> {
    const rate = ({ ms, calls }: Outcome): number => Math.max(ms, 0.01) / calls;
    if (real.ms > 10 * TIMED_MS || this.size === undefined) return rate(real);
    const larger = await this.program.run({
      size: this.size + 2 - (this.size % 2),
      limitMs: this.share("glance"),
    });
    return larger.calls > real.calls && !larger.failure ? rate(larger) : rate(real);
  }

  private doubtOf({ nodes, isTooDeep }: Sample, real: Outcome): Doubt | undefined {
    const [{ file, node }] = this.program.recursion;
    const at = { file: file.name, line: node.line };
    if (isTooDeep)
      return doubtAt(
        "too-deep",
        at,
        "The tree goes deeper than it can be sampled, and may have no end.",
      );
    if (real.calls < 1.5 * nodes.high) return undefined;
    return doubtAt(
      "lopsided",
      at,
      "The real run made far more calls than sampling found. Most of the tree lies where samples seldom go.",
    );
  }

  /** Extends the curve of the smaller sizes. */
  private async extrapolate(real: Outcome | undefined): Promise<Answer | undefined> {
    const target = this.size;
    if (target === undefined) return undefined;
    this.begin("extrapolating");
    const budgetMs = this.isOutgrown ? 0 : this.share("climbing");
    const { calls, times } = await this.ladder.climb(target, budgetMs);
    // How much a bound prunes is a matter of luck at each size, however smooth the last few were.
    const isRough = /bound|results-steer/.test(this.findings.doubt?.code ?? "") && !this.isFixed;
    const nodes = extend(calls, target, isRough ? 0.15 : 0);
    if (!nodes) return undefined;
    const { value, high, warning } = extendTime(calls, times, target, nodes);
    const growth = Math.log(value / times.at(-1)![1] + 1);
    const ms = { ...around(value, Math.hypot(Math.log(high / value), 0.12 * growth)), warning };
    // A memo may yet outgrow the caches, which the smaller sizes cannot show.
    if (this.findings.doubt?.code === "memo") ms.high *= Math.exp(0.3 * growth);
    return { basis: "extrapolated", nodes, ms, real };
  }

  private runFor(stage: keyof typeof SHARES, patienceMs?: number): Promise<Outcome> {
    this.begin("running");
    return this.ladder.run(this.size, this.share(stage), patienceMs);
  }

  private share(stage: keyof typeof SHARES): number {
    return SHARES[stage] * this.budgetMs;
  }

  private begin(stage: ProfileProgress["stage"]): void {
    this.options.onProgress?.({ stage, size: this.size });
  }
}
