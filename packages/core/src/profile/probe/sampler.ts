import { Random } from "../../base/random.js";
import { type TreeTotals, addPath, emptyTreeTotals } from "../../estimate/tree/tree-totals.js";
import { CallCursor } from "./call-cursor.js";
import { ForestTotals } from "./forest-totals.js";
import { Paths } from "./paths.js";
import { describeThrow } from "./probe.js";
import type { Plan, Port, RootTrace, Sample, CallCounts } from "./protocol.js";
import { type Call, Rerunner } from "./rerunner.js";
import { MOST_FINGERPRINTS, type Walk, walk } from "./walk.js";

/** How long a walk may go on past the real run's calls, in the hope of ending. */
const EXTRA_WALK_MS = 200;
/** A tree that was walked whole needs paths only to show that it keeps still. */
const CHECKING_PATHS = 200;
const LEAST_PATHS_OF_EACH_ROOT = 4;
const WANTED_PRECISION = 0.03;
/** With no limit given, paths are taken for the first time, and the second is spent if need be. */
const USUAL_MS = 1500;
const MORE_MS = 5000;

/**
 * Measures the tree under each outermost call: walks its start and compares that with the real run,
 * takes random paths, and walks the start again to see that nothing has changed.
 */
export class Sampler extends Rerunner<Sample> {
  private readonly plan: Plan<"sampling">;
  private readonly cursor: CallCursor;
  private readonly forest = new ForestTotals();
  private readonly walked: CallCounts = { levels: [], solutions: 0 };
  private trials = 0;
  private countedTrials = 0;
  private msPerWalkedCall = 0;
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
      msPerWalkedCall: this.msPerWalkedCall,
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
    let walked = first;
    if (!this.flaw && !hasBound) {
      try {
        walked = this.measure(root, first);
      } catch (error) {
        if (!this.cursor.hasChanged) this.fail(describeThrow("threw", error));
      }
      if (this.cursor.hasChanged || !this.walksAlike(root, first)) this.flaw = "state-changed";
    }
    this.keep(walked);
    return this.flaw || hasBound || this.rootCount === survey.rootCount ? this.finish() : result;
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
    this.msPerWalkedCall = (this.elapsedMs - startMs) / first.calls;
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
      const startMs = this.elapsedMs;
      const again = walk(this, root, limits).fingerprints;
      this.msPerWalkedCall = Math.min(
        this.msPerWalkedCall,
        (this.elapsedMs - startMs) / again.length,
      );
      return (
        again.length === fingerprints.length &&
        again.every((hash, index) => hash === fingerprints[index])
      );
    } catch {
      // The first walk did not throw.
      return false;
    }
  }

  /** Adds a root's tree to the forest. Returns a walk of all of it, if there is one, or else `first`. */
  private measure(root: Call, first: Walk): Walk {
    const { trials, timeMs, survey, seed } = this.plan;
    const roots = survey.rootCount;
    const paths = new Paths(() => this.cursor.followPath(root, new Random(seed, this.trials++)));
    const takePaths = (isEnough: () => boolean): void => {
      const least = roots === 1 ? 1 : LEAST_PATHS_OF_EACH_ROOT;
      while (!this.cursor.hasChanged && (paths.count < least || !isEnough())) paths.takeOne();
    };
    // The outermost calls share the trials or the time evenly.
    const after = (ms: number): (() => boolean) => {
      const endMs = this.elapsedMs + ms / roots;
      return () => this.nowMs >= endMs;
    };
    const isPrecise = (): boolean => paths.precision <= WANTED_PRECISION * Math.sqrt(roots);

    let walked = first;
    if (trials !== undefined) {
      takePaths(() => paths.count >= Math.floor((trials + roots - this.rootCount) / roots));
    } else {
      const isLate = after(timeMs ?? USUAL_MS);
      takePaths(() => isLate() || (first.isWhole && paths.count >= CHECKING_PATHS / roots));
    }
    if (trials === undefined && timeMs === undefined && !first.isWhole && !isPrecise()) {
      // Paths do worst on a deep, ragged tree, which may be quicker to count than to sample well.
      if (paths.estimate * this.msPerWalkedCall < MORE_MS / roots && !this.cursor.hasChanged) {
        const isLate = after(1.5 * MORE_MS);
        walked = walk(this, root, {
          shapeCalls: 0,
          maxDepth: this.plan.maxDepth,
          goesOn: () => !isLate(),
        });
      }
      const isLate = after(walked === first ? MORE_MS : USUAL_MS);
      takePaths(() => walked.isWhole || isLate() || isPrecise());
    }
    this.countedTrials += paths.totals.nodes.trials;
    this.forest.add(walked.isWhole && trials === undefined ? asOnePath(walked) : paths.totals);
    return walked;
  }

  private keep({ levels, solutions, isWhole }: Walk): void {
    const { walked } = this;
    this.isWhole &&= isWhole;
    walked.solutions += solutions;
    levels.forEach((calls, depth) => (walked.levels[depth] = (walked.levels[depth] ?? 0) + calls));
  }
}

/** Exact counts, as totals with no spread. */
function asOnePath({ levels, solutions }: CallCounts): TreeTotals {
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
