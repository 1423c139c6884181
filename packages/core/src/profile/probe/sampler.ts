import { Random } from "../../base/random.js";
import { LEAST_EFFECTIVE_PATHS } from "../../estimate/knuth/method.js";
import { precisionOf } from "../../estimate/statistics/summary.js";
import { type TreeTotals, addPath, emptyTreeTotals } from "../../estimate/tree/tree-totals.js";
import { CallCursor } from "./call-cursor.js";
import { ForestTotals } from "./forest-totals.js";
import { describeThrow } from "./probe.js";
import type { Plan, Port, RootTrace, Sample, Tally } from "./protocol.js";
import { type Call, Rerunner } from "./rerunner.js";
import { MOST_FINGERPRINTS, type Walk, walk } from "./walk.js";

/** How long a walk may go on past the real run's calls, in the hope of ending. */
const EXTRA_WALK_MS = 200;
/** A tree that was walked whole needs paths only to show that it keeps still. */
const CHECKING_PATHS = 200;
const LEAST_PATHS_OF_EACH_ROOT = 4;
const WANTED_PRECISION = 0.03;
const PATHS_BETWEEN_PRECISION_CHECKS = 64;
/** From here on, each doubling of the paths drops the earliest, which were steered worst. */
const FIRST_RESTART = 512;

/**
 * Measures the tree under each outermost call: walks its start and compares that with the real run,
 * takes random paths, and walks the start again to see that nothing has changed.
 */
export class Sampler extends Rerunner<Sample> {
  private readonly plan: Plan<"sampling">;
  private readonly cursor: CallCursor;
  private readonly forest = new ForestTotals();
  private readonly walked: Tally = { levels: [], solutions: 0 };
  private trials = 0;
  private countedTrials = 0;
  private walkMs = 0;
  private isWhole = true;
  private stopsEarly = false;
  private flaw: Sample["flaw"];
  private nowMs = 0;

  constructor(port: Port, plan: Plan<"sampling">) {
    super(port, plan.seed, plan.survey);
    this.plan = plan;
    this.cursor = new CallCursor(this, plan.maxDepth);
  }

  result(): Sample {
    const { trials, walked, isWhole, usesRandom } = this;
    const isShort = this.rootCount < this.plan.survey.rootCount && !this.plan.hasBound;
    const flaw = this.flaw ?? (isShort ? "roots-differ" : undefined);
    return {
      trials,
      totals: this.forest.asTree(this.countedTrials),
      walked,
      isWhole,
      msPerWalkedCall: this.walkMs / walked.levels.reduce((sum, calls) => sum + calls, 0),
      stopsEarly: this.stopsEarly || this.hasExited,
      truncated: this.cursor.wasCut && !isWhole,
      usesRandom,
      ...(flaw && { flaw }),
    };
  }

  /** After its first search the program works on false results, and its errors are not its own. */
  override crash(error: unknown): never {
    return this.rootCount > 0 ? this.finish() : super.crash(error);
  }

  protected tick(elapsedMs: number): void {
    this.nowMs = elapsedMs;
  }

  protected takeOver(root: Call): unknown {
    const { survey, hasBound } = this.plan;
    const first = this.walkStart(root, survey.roots.at(this.rootCount - 1));
    const result = this.lastResult;
    if (!this.walksAlike(root, first)) this.flaw = "state-changed";
    if (this.flaw || hasBound) this.finish();
    this.sample(root, first);
    if (this.cursor.hasChanged || !this.walksAlike(root, first)) this.flaw = "state-changed";
    return this.flaw || this.rootCount === survey.rootCount ? this.finish() : result;
  }

  /** Walks as far as the real run went, and further. Where they part, results steered the real one. */
  private walkStart(root: Call, real: RootTrace | undefined): Walk {
    const { survey, maxDepth, hasStopFlag } = this.plan;
    const shapeCalls = real?.calls ?? 0;
    const startMs = this.elapsedMs;
    let endMs: number | undefined;
    const goesOn = (calls: number): boolean =>
      calls <= shapeCalls ||
      this.nowMs < (endMs ??= this.elapsedMs + EXTRA_WALK_MS / survey.rootCount);
    let first: Walk;
    try {
      first = walk(this, root, { shapeCalls, maxDepth, goesOn });
    } catch (error) {
      return this.fail(describeThrow(endMs === undefined ? "stand-in-threw" : "threw", error));
    }
    this.walkMs += this.elapsedMs - startMs;
    this.isWhole &&= first.isWhole;
    this.walked.solutions += first.solutions;
    first.levels.forEach(
      (calls, depth) => (this.walked.levels[depth] = (this.walked.levels[depth] ?? 0) + calls),
    );
    if (!real) return first;
    const isAlike = first.calls >= real.calls && first.shape === real.shape;
    if (!isAlike && !hasStopFlag) this.flaw = "results-steer";
    else this.stopsEarly ||= real.isComplete && first.calls > real.calls;
    return first;
  }

  private walksAlike(root: Call, { calls, isWhole, fingerprints }: Walk): boolean {
    const most = Math.min(MOST_FINGERPRINTS, isWhole ? calls + 1 : calls);
    try {
      const limits = {
        shapeCalls: 0,
        maxDepth: this.plan.maxDepth,
        goesOn: (done: number) => done < most,
      };
      const again = walk(this, root, limits).fingerprints;
      return (
        again.length === fingerprints.length &&
        again.every((hash, index) => hash === fingerprints[index])
      );
    } catch {
      // The first walk did not throw.
      return false;
    }
  }

  private sample(root: Call, first: Walk): void {
    const { cursor, plan } = this;
    const isCounted = first.isWhole && plan.trials === undefined;
    const isEnough = this.stoppingRule(isCounted);
    let [totals, newer] = [emptyTreeTotals(), emptyTreeTotals()];
    try {
      for (
        let paths = 0, restart = FIRST_RESTART;
        !cursor.hasChanged && !isEnough(paths, totals);
        paths++
      ) {
        if (paths === restart) {
          [totals, newer] = [newer, emptyTreeTotals()];
          restart *= 2;
        }
        const path = cursor.followPath(root, new Random(plan.seed, this.trials++));
        addPath(totals, path);
        addPath(newer, path);
      }
    } catch (error) {
      if (!cursor.hasChanged) this.fail(describeThrow("threw", error));
    }
    this.countedTrials += totals.nodes.trials;
    this.forest.add(isCounted ? asOnePath(first) : totals);
  }

  /** The outermost calls share the trials or the time evenly. */
  private stoppingRule(isCounted: boolean): (paths: number, totals: TreeTotals) => boolean {
    const { survey, trials, timeMs } = this.plan;
    const roots = survey.rootCount;
    const least = roots === 1 ? 1 : LEAST_PATHS_OF_EACH_ROOT;
    if (trials !== undefined) {
      const share = Math.floor((trials + roots - this.rootCount) / roots);
      return (paths) => paths >= Math.max(least, share);
    }
    const [soonestMs, latestMs] = timeMs.map((ms) => this.elapsedMs + ms / roots);
    return (paths, { nodes }) => {
      if (paths < least) return false;
      if (this.nowMs >= latestMs || (isCounted && paths >= CHECKING_PATHS / roots)) return true;
      if (this.nowMs < soonestMs || paths % PATHS_BETWEEN_PRECISION_CHECKS > 0) return false;
      return precisionOf(nodes, LEAST_EFFECTIVE_PATHS) <= WANTED_PRECISION * Math.sqrt(roots);
    };
  }
}

/** Exact counts, as totals with no spread. */
function asOnePath({ levels, solutions }: Tally): TreeTotals {
  const totals = emptyTreeTotals();
  addPath(
    totals,
    levels.map((calls, depth) => ({
      lnNodes: Math.log(calls),
      lnSolutions: Math.log(depth === 0 ? solutions : 0),
    })),
  );
  return totals;
}
